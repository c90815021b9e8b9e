// Builds an `ElementTree` from the events of an XML reader. Elements in other namespaces, comments
// and metadata are dropped and counted.
#pragma once

#include <map>
#include <vector>

#include <linepick/io/svg/dom/element_tree.hpp>
#include <linepick/io/svg/xml/xml.hpp>
#include <linepick/model/error.hpp>

namespace linepick::svg {

// Namespaces are resolved here and not by expat, which refuses a prefix that was never declared.
// Generated files often use `xlink:` and `inkscape:` without declaring them.
class TreeBuilder : public XmlListener {
 public:
  // The text is XML, but its root is not `svg` or it is nested too deeply.
  struct NotSvg : Error {
    using Error::Error;
  };

  explicit TreeBuilder(ElementTreeContent& content) : content_(content) {}

  void open(std::string_view name, std::span<const XmlAttribute> attributes,
            std::size_t begin) override;
  void close(std::size_t end) override;
  void add_text(std::string_view text) override;
  void note_comment(std::string_view text) override;
  void note_instruction(std::string_view target) override;
  void note_encoding(std::string_view declared) override;
  void note_external_entity() override { content_.dropped.add(Loss::references); }

 private:
  // The namespaces that one prefix has been bound to, the innermost last.
  using NamespaceStack = std::vector<std::string_view>;

  struct OpenElement {
    Element* element = nullptr;  // null for one that is not kept
    Element* last_child = nullptr;
    std::size_t declarations_before = 0;  // the size of `declarations_` before its start tag
    bool is_in_a_text = false;
  };

  void declare_prefixes(std::span<const XmlAttribute> attributes);
  // Translates a prefix of the file into the conventional one for its namespace, such as "svg" or
  // "xlink". An undeclared prefix is returned as it is.
  std::string_view resolve(std::string_view prefix) const;
  void note_dropped(std::string_view name_space, std::string_view name, bool is_parent_dropped);
  // Copies the attributes that are in the vocabulary into the tree's arena, and counts the others.
  void pack(std::span<const XmlAttribute> attributes, Element& element);
  std::optional<Attribute> known_attribute(std::string_view name) const;

  ElementTreeContent& content_;
  std::vector<OpenElement> open_;
  std::map<std::string, NamespaceStack, std::less<>> prefixes_;
  NamespaceStack& default_namespaces_ = prefixes_[""] = {"svg"};
  // For each `xmlns` attribute in force, this is the stack to pop when its element closes.
  std::vector<NamespaceStack*> declarations_;
  std::vector<std::pair<Attribute, std::string_view>> kept_;  // scratch space for `pack`
  bool has_a_page_ = false;        // an Inkscape page has been seen, so any more are a loss
  bool has_dropped_text_ = false;  // the text since the last tag has been counted as a loss
};

}  // namespace linepick::svg

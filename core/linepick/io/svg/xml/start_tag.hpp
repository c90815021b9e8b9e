// The text of one start tag, which can be edited an attribute at a time. All other bytes of it,
// with their spacing and their kind of quotes, stay as they were.
#pragma once

#include <optional>
#include <string>

#include <linepick/io/svg/xml/escaping.hpp>

namespace linepick::svg {

class StartTag {
 public:
  // Copies the tag at the start of well-formed XML. Throws an Error if the text does not start with
  // a tag, as for an element that comes from an entity reference.
  explicit StartTag(std::string_view xml);

  // Returns the tag without its closing ">" or "/>".
  const std::string& text() const { return text_; }
  std::string_view name() const;
  bool closes_itself() const { return closes_itself_; }

  // Returns the value as it is written, with no references replaced.
  std::optional<std::string_view> find(std::string_view attribute) const;
  // Returns the prefix that this tag declares for a namespace, which is given by its
  // `usual_prefix`.
  std::optional<std::string_view> prefix_for(std::string_view usual) const;

  void rename(std::string_view name);
  void set(std::string_view attribute, std::string_view value, Escaping how = {});
  void remove(std::string_view attribute);

 private:
  std::size_t offset_of(std::string_view piece) const {
    return static_cast<std::size_t>(piece.data() - text_.data());
  }

  std::string text_;
  bool closes_itself_;
};

}  // namespace linepick::svg

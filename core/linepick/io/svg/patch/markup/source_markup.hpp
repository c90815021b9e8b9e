// A source's text while it is being patched: its elements, what they inherit, and its layout.
#pragma once

#include <map>

#include <linepick/io/patch/patched_text.hpp>
#include <linepick/io/patch/placing.hpp>
#include <linepick/io/svg/reading/context.hpp>
#include <linepick/io/svg/xml/start_tag.hpp>

namespace linepick::svg {

// What a shape takes with it to another group, and what each is where nothing declares it.
inline constexpr auto inherited_properties =
    std::to_array<std::pair<Attribute, std::string_view>>({{Attribute::fill, "black"},
                                                           {Attribute::fill_opacity, "1"},
                                                           {Attribute::fill_rule, "nonzero"},
                                                           {Attribute::color, "black"},
                                                           {Attribute::stroke, "none"},
                                                           {Attribute::stroke_width, "1"},
                                                           {Attribute::stroke_opacity, "1"},
                                                           {Attribute::stroke_linecap, "butt"},
                                                           {Attribute::stroke_linejoin, "miter"},
                                                           {Attribute::stroke_miterlimit, "4"},
                                                           {Attribute::stroke_dasharray, "none"},
                                                           {Attribute::stroke_dashoffset, "0"},
                                                           {Attribute::marker_start, "none"},
                                                           {Attribute::marker_mid, "none"},
                                                           {Attribute::marker_end, "none"}});

// Those with only space between them are given as one.
std::vector<ByteRange> ranges_of_parts(std::string_view text, const Source& source,
                                       const std::function<bool(PartIndex)>& is_wanted);

// The one that wins among an element's own. Null if there is none.
const Declaration* winning_declaration(Attribute property, std::span<const Declaration> declared);

// The inside of an element.
struct ParentScope {
  const Element* parent = nullptr;
  ElementContext context{};
  std::array<std::string, inherited_properties.size()> inherited{};
};

// Each is to have a line to itself, if its neighbours do.
using Fragments = std::vector<std::string>;

class SourceMarkup {
 public:
  // A shape that is not needed is left out of the tree, unless something refers to it. That is what
  // makes a save quick.
  using IsNeeded = std::function<bool(PartIndex)>;
  SourceMarkup(const Source& source, const IsNeeded& is_needed);
  // Keeps every shape in the tree.
  explicit SourceMarkup(const Source& source)
      : SourceMarkup(source, [](PartIndex) { return true; }) {}

  const Source& source() const { return source_; }
  std::string_view text() const { return text_; }
  const ElementTree& tree() const { return tree_; }
  const StartTag& root_tag() const { return root_tag_; }
  const Element& element_at(std::size_t offset) const;
  const Element& element_of(PartIndex part) const;
  auto elements_in(ByteRange range) const {
    return std::ranges::subrange(first_from(range.begin), first_from(range.end));
  }
  // The element, and all that are inside it.
  auto subtree(const Element& element) const { return elements_in(element.bytes); }

  // Those that it is or holds.
  std::ranges::iota_view<PartIndex, PartIndex> parts_in(const Element& element) const;
  // The one that it is or lies in. Null if there is none.
  const SourcePart* part_holding(const Element& element) const;

  // Returns whether a layer's group begins in the range.
  bool holds_a_layer(ByteRange range) const;
  // An element that comes from an XML entity has only the bytes of "&name;", and cannot be patched.
  bool is_from_an_entity(const Element& element) const { return text_[element.bytes.begin] != '<'; }

  const RootSettings& root() const { return root_; }
  // For a root that is being changed. If it `rounds`, what is left as it is will be read a bit off.
  void use_root(const RootSettings& root, bool rounds);
  Placing placing(const Transform& to_drawing) const { return Placing(to_drawing, aim_); }
  ContextResolver& contexts() { return contexts_; }
  // Null gives what is around the root.
  const ParentScope& scope_inside(const Element* container);
  // For one that is not in the tree.
  ParentScope scope_inside(const Element& container, ParentScope outer);

  PatchedText& patches() { return patches_; }
  void replace(const Element& element, const Fragments& fragments);
  void insert_before(const Element& element, const Fragments& fragments);
  void insert_after(const Element& element, const Fragments& fragments);
  void prepend_to(const Element& container, const Fragments& fragments);
  void append_to(const Element& container, const Fragments& fragments);
  // Adds an element to a new `defs`, at the end of the file.
  void define(std::string element) { definitions_.push_back("  " + std::move(element)); }
  // One that no element has, and that has not been given out yet.
  std::string new_id(std::string_view stem);
  // Turns what has been appended into patches.
  void flush();
  // With the patches, and in the file's encoding.
  std::string bytes();

 private:
  std::pmr::deque<Element>::const_iterator first_from(std::size_t offset) const;
  // The line break and the indent before it. Empty if it does not start a line.
  std::string_view indent_before(std::size_t offset) const;

  const Source& source_;
  std::string decoded_;
  std::string_view text_;
  ElementTree tree_;
  mutable std::vector<const Element*> elements_of_parts_;  // once a good many have been asked for
  mutable std::size_t searches_ = 0;
  std::vector<std::size_t> layer_starts_;
  StartTag root_tag_;
  RootSettings root_;
  Placing::Aim aim_ = Placing::Aim::exact;
  LossReport ignored_;
  ContextResolver contexts_{tree_, root_, ignored_};
  std::unordered_map<const Element*, ParentScope> scopes_;
  PatchedText patches_{text_};
  std::map<std::size_t, Fragments> appended_;  // by where the container begins
  Fragments definitions_;
  std::string id_prefix_;
  std::size_t last_id_number_ = 0;
};

}  // namespace linepick::svg

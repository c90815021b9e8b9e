// An SVG source while it is being patched: its text, its tree, what each element inherits, and the
// patches so far.
//
// The text and the tree never change, so offsets stay valid. Edits are collected as replacements of
// byte ranges, and `bytes` applies them. New elements copy the indentation of their neighbours.
//
// The "source" is the file as it was opened, and a "part" is one of its elements that draws lines
// (io/patch/source.hpp).
#pragma once

#include <map>

#include <linepick/io/patch/file_coordinate_mapper.hpp>
#include <linepick/io/patch/patched_text.hpp>
#include <linepick/io/svg/reading/context.hpp>
#include <linepick/io/svg/xml/start_tag.hpp>

namespace linepick::svg {

// These are the properties that a shape must take with it to another group, with their initial
// values.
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
                                                           {Attribute::marker_end, "none"},
                                                           {Attribute::paint_order, "normal"}});

// Returns the tag's name with the namespace prefix of `name`, if that has one.
inline std::string with_prefix_of(std::string_view name, TagName tag) {
  return std::string(name.substr(0, name.find(':') + 1)).append(name_of(tag));
}

// Returns the bytes of the wanted parts. Parts with only white space between them share one range.
std::vector<ByteRange> ranges_of_parts(std::string_view text, const Source& source,
                                       const std::function<bool(PartIndex)>& is_wanted);

// Returns the strongest of the declarations that set the property, or null.
const Declaration* winning_declaration(Attribute property, std::span<const Declaration> declared);

// What the children of an element inherit, both computed and as the file's own text.
struct ParentScope {
  const Element* parent = nullptr;
  ElementContext context{};
  std::array<std::string, inherited_properties.size()> inherited{};
};

// Pieces of XML. Each gets a line of the file to itself, if the elements beside it have theirs.
using Fragments = std::vector<std::string>;

class SourceMarkup {
 public:
  // A shape that is not needed is left out of the tree, unless another element may depend on it.
  // That is what makes a small edit to a large file quick to save.
  using IsNeeded = std::function<bool(PartIndex)>;
  SourceMarkup(const Source& source, const IsNeeded& is_needed);
  // Keeps every shape in the tree.
  explicit SourceMarkup(const Source& source)
      : SourceMarkup(source, [](PartIndex) { return true; }) {}

  const Source& source() const { return source_; }
  std::string_view text() const { return text_; }
  const ElementTree& tree() const { return tree_; }
  const StartTag& root_tag() const { return root_tag_; }
  // An element of the tree must begin at the offset.
  const Element& element_at(std::size_t offset) const;
  const Element& element_of(PartIndex part) const;
  auto elements_in(ByteRange range) const {
    return std::ranges::subrange(first_from(range.begin), first_from(range.end));
  }
  // Returns the element and all of its descendants.
  auto subtree(const Element& element) const { return elements_in(element.bytes); }

  // Returns the parts that the element is or contains.
  std::ranges::iota_view<PartIndex, PartIndex> parts_in(const Element& element) const;
  // Returns the part that the element is or lies in, or null.
  const SourcePart* part_holding(const Element& element) const;

  // Returns whether a layer's group begins in the range.
  bool holds_a_layer(ByteRange range) const;
  // An element that comes from an XML entity has only the bytes of "&name;", and cannot be patched.
  bool is_from_an_entity(const Element& element) const { return text_[element.bytes.begin] != '<'; }

  const RootSettings& root() const { return root_; }
  // Makes every element be interpreted under these root settings, which the file is about to get.
  // `rounds` says that the new scale rounds the coordinates, so new numbers should be short and
  // need not read back exactly.
  void use_root(const RootSettings& root, bool rounds);
  // Returns the mapping from the drawing into the user space that has this transform.
  FileCoordinateMapper placing(const Transform& to_drawing) const {
    return FileCoordinateMapper(to_drawing, rounding_);
  }
  ContextResolver& contexts() { return contexts_; }
  // A null container gives the scope around the root.
  const ParentScope& scope_inside(const Element* container);
  // This form is for a container that is not in the tree, and is not cached.
  ParentScope scope_inside(const Element& container, ParentScope outer);

  PatchedText& patches() { return patches_; }
  void replace(const Element& element, const Fragments& fragments);
  // Text that has a line of the file to itself takes that line with it.
  void remove(ByteRange range);
  void insert_before(const Element& element, const Fragments& fragments);
  void insert_after(const Element& element, const Fragments& fragments);
  void prepend_to(const Element& container, const Fragments& fragments);
  void append_to(const Element& container, const Fragments& fragments);
  // Adds an element to a new `defs`, at the end of the file.
  void define(std::string element) { definitions_.push_back("  " + std::move(element)); }
  // Returns an id that no element has, and that has not been returned before.
  std::string new_id(std::string_view stem);
  // Turns what `append_to` and `define` have collected into patches.
  void flush();
  // Returns the patched file, in its own encoding.
  std::string bytes();

 private:
  std::pmr::deque<Element>::const_iterator first_from(std::size_t offset) const;
  // Returns the line break and the indent before the offset, or nothing if it is not first on a
  // line.
  std::string_view indent_before(std::size_t offset) const;

  const Source& source_;
  std::string decoded_;
  std::string_view text_;
  ElementTree tree_;
  // This lookup table is built once enough binary searches have been made to pay for it.
  mutable std::vector<const Element*> elements_of_parts_;
  mutable std::size_t searches_ = 0;
  std::vector<std::size_t> layer_starts_;
  StartTag root_tag_;
  RootSettings root_;
  FileCoordinateMapper::RoundingGoal rounding_ = FileCoordinateMapper::RoundingGoal::exact;
  LossReport ignored_;  // the losses were reported when the file was read
  ContextResolver contexts_{tree_, root_, ignored_};
  std::unordered_map<const Element*, ParentScope> scopes_;
  PatchedText patches_{text_};
  std::map<std::size_t, Fragments> appended_;  // keyed by the container's offset
  Fragments definitions_;
  // New ids start with this prefix, which occurs nowhere in the text.
  std::string id_prefix_;
  std::size_t last_id_number_ = 0;
};

}  // namespace linepick::svg

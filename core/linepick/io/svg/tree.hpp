// An SVG file's elements, in document order. Only what the vocabulary knows is kept, packed
// tightly: a million lines take about as much memory as their text did.
#pragma once

#include <cstring>
#include <deque>
#include <memory_resource>
#include <string>
#include <unordered_map>

#include <linepick/io/source.hpp>
#include <linepick/io/svg/vocabulary.hpp>
#include <linepick/model/progress.hpp>

namespace linepick::svg {

struct Element {
  const Element* parent = nullptr;
  const Element* first_child = nullptr;
  const Element* next_sibling = nullptr;
  // For each attribute: its number, four bytes of length, and its text.
  const char* packed = nullptr;
  detail::ByteRange bytes{};  // in the tree's text
  std::uint8_t attribute_count = 0;
  Tag tag = Tag::unknown;
  std::uint8_t unknown_attributes = 0;
  // The reader ticks off what it has taken in. All else is a loss: see unread_content.hpp.
  mutable bool reached : 1 = false;
  mutable bool is_layer : 1 = false;
  mutable bool keeps_id : 1 = false;

  // Adds one more to the text that is to be `packed`.
  void pack(Attribute attribute, std::string_view value, std::string& text) {
    const auto size = static_cast<std::uint32_t>(value.size());
    text += static_cast<char>(attribute);
    text.append(reinterpret_cast<const char*>(&size), sizeof size).append(value);
    ++attribute_count;
  }

  template <class Visit>
  void for_each_attribute(Visit visit) const {
    const char* next = packed;
    for (int i = 0; i < attribute_count; ++i) {
      std::uint32_t size = 0;
      std::memcpy(&size, next + 1, sizeof size);
      visit(static_cast<Attribute>(*next), std::string_view(next + 1 + sizeof size, size));
      next += 1 + sizeof size + size;
    }
  }

  std::optional<std::string_view> find(Attribute wanted) const {
    std::optional<std::string_view> found;
    for_each_attribute([&](Attribute attribute, std::string_view value) {
      if (attribute == wanted) found = value;
    });
    return found;
  }

  // Empty when the attribute is absent.
  std::string_view operator[](Attribute attribute) const { return find(attribute).value_or(""); }
};

// A shape whose outline has several styles: see docs/formats.md.
inline bool is_a_filled_shape(const Element& group) {
  return group.tag == Tag::g && group.first_child != nullptr && is_shape(group.first_child->tag) &&
         group[Attribute::own_group] == "filled";
}

class Tree {
 public:
  // Throws an Error unless the text is well-formed XML with `svg` at its root. No other file is
  // ever opened: external entities and DTDs are left unread.
  Tree(std::string_view xml, const Progress& progress);
  // Of a file's text, once it has been decoded, less some of its elements.
  Tree(std::string_view text, std::string encoding, std::span<const detail::ByteRange> left_out);

  // The bytes themselves or, if `encoding` is not empty, what they are in UTF-8.
  std::string_view text() const { return decoded_.empty() ? xml_ : decoded_; }
  const std::string& encoding() const { return encoding_; }
  bool is_in_utf8() const { return is_in_utf8_; }
  std::size_t line_of(const Element& element) const;

  const Element& root() const { return elements_.front(); }
  const std::deque<Element>& elements() const { return elements_; }
  const std::string& style_sheet() const { return style_sheet_; }
  // What the file holds that the tree does not, but for the elements' own attributes.
  const LossReport& dropped() const { return dropped_; }
  bool made_by_illustrator() const { return made_by_illustrator_; }

  // The element that "#id" names. Null if there is none, or if the address is in another file.
  const Element* target_of(std::string_view address) const;

 private:
  friend class TreeParser;

  std::string_view xml_;
  std::string encoding_;
  std::string decoded_;
  bool is_in_utf8_ = true;
  std::pmr::monotonic_buffer_resource packed_;
  std::deque<Element> elements_;
  std::string style_sheet_;
  LossReport dropped_;
  bool made_by_illustrator_ = false;
  // Made on first use: most files give every element an id and never refer to one.
  mutable std::unordered_map<std::string_view, const Element*> by_id_;
};

}  // namespace linepick::svg

// An SVG file's elements, in document order. Only what the vocabulary knows is kept, packed
// tightly: a million lines take about as much memory as their text did.
#pragma once

#include <cstring>
#include <deque>
#include <memory_resource>
#include <string>
#include <unordered_map>

#include <linepick/io/loss_report.hpp>
#include <linepick/io/svg/vocabulary.hpp>
#include <linepick/model/progress.hpp>

namespace linepick::svg {

struct Element {
  const Element* parent = nullptr;
  const Element* first_child = nullptr;
  const Element* next_sibling = nullptr;
  // For each attribute: its number, four bytes of length, and its text.
  const char* packed = nullptr;
  std::uint32_t line = 0;
  std::uint8_t attribute_count = 0;
  Tag tag = Tag::unknown;
  std::uint8_t unknown_attributes = 0;
  // The reader ticks off what it has taken in. All else is a loss: see unread_content.hpp.
  mutable bool reached : 1 = false;
  mutable bool is_layer : 1 = false;
  mutable bool keeps_id : 1 = false;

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

class Tree {
 public:
  // Throws an Error unless the text is well-formed XML with `svg` at its root. No other file is
  // ever opened: external entities and DTDs are left unread.
  Tree(std::string_view xml, const Progress& progress);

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

  std::pmr::monotonic_buffer_resource text_;
  std::deque<Element> elements_;
  std::string style_sheet_;
  LossReport dropped_;
  bool made_by_illustrator_ = false;
  // Made on first use: most files give every element an id and never refer to one.
  mutable std::unordered_map<std::string_view, const Element*> by_id_;
};

}  // namespace linepick::svg

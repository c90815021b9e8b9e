// A compact, read-only DOM: an SVG file's elements in document order, each with the range of bytes
// that it came from. Only the attributes in vocabulary.hpp are kept, packed into one arena, so a
// million lines take about as much memory as their text does.
#pragma once

#include <cstring>
#include <deque>
#include <memory_resource>
#include <ranges>
#include <string>
#include <unordered_map>
#include <utility>

#include <linepick/io/patch/source.hpp>
#include <linepick/io/svg/dom/vocabulary.hpp>
#include <linepick/model/progress.hpp>
#include <linepick/platform/huge_pages.hpp>

namespace linepick::svg {

struct Element;

// Walks from an element through its later siblings.
struct SiblingIterator {
  using value_type = Element;
  using difference_type = std::ptrdiff_t;

  const Element* element = nullptr;

  const Element& operator*() const { return *element; }
  SiblingIterator& operator++();
  SiblingIterator operator++(int) { return std::exchange(*this, ++SiblingIterator(*this)); }
  bool operator==(const SiblingIterator&) const = default;
};

struct Element {
  const Element* parent = nullptr;
  const Element* first_child = nullptr;
  const Element* next_sibling = nullptr;
  // This holds, for each attribute, its number in one byte, its length in four, and its value.
  const char* packed = nullptr;
  ByteRange bytes{};                 // from the start tag to the end tag, in the tree's text
  std::uint32_t attribute_bits = 0;  // a Bloom filter, so that most failed lookups cost nothing
  std::uint8_t attribute_count = 0;
  TagName tag = TagName::unknown;
  std::uint8_t unknown_attributes = 0;
  // The reader sets these as it goes. What it leaves unmarked is reported as a loss: see
  // reading/unread_content.hpp.
  mutable bool was_read : 1 = false;
  mutable bool is_layer : 1 = false;
  mutable bool keeps_id : 1 = false;  // a fresh file would give this layer's group the same id

  auto children() const {
    return std::ranges::subrange(SiblingIterator{first_child}, SiblingIterator{nullptr});
  }

  static std::size_t packed_size(std::string_view value) {
    return 1 + sizeof(std::uint32_t) + value.size();
  }
  static std::uint32_t bit_of(Attribute attribute) {
    return 1U << static_cast<unsigned>(attribute) % 32;
  }

  // Writes one more attribute at `end`, in the storage for `packed`, and returns the new end.
  char* pack(Attribute attribute, std::string_view value, char* end) {
    const auto size = static_cast<std::uint32_t>(value.size());
    *end = static_cast<char>(attribute);
    std::memcpy(end + 1, &size, sizeof size);
    attribute_bits |= bit_of(attribute);
    ++attribute_count;
    return std::ranges::copy(value, end + 1 + sizeof size).out;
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
    if ((attribute_bits & bit_of(wanted)) == 0) return std::nullopt;
    std::string_view found;
    for_each_attribute([&](Attribute attribute, std::string_view value) {
      if (attribute == wanted) found = value;
    });
    if (found.data() == nullptr) return std::nullopt;
    return found;
  }

  // Returns an empty string if the attribute is absent.
  std::string_view operator[](Attribute attribute) const { return find(attribute).value_or(""); }
};

inline SiblingIterator& SiblingIterator::operator++() {
  element = element->next_sibling;
  return *this;
}

// Returns whether this is a group that linepick wrote for a filled shape whose stroke could not
// stay in the same element. Its first child is the fill, and the others are the outline.
inline bool is_a_filled_shape(const Element& group) {
  return group.tag == TagName::g && group.first_child != nullptr &&
         is_shape(group.first_child->tag) && group[Attribute::linepick_group] == group_role::filled;
}

// What a `TreeBuilder` fills in. It is thrown away and built again if the fast XML reader
// (xml/xml.hpp) gives up.
struct ElementTreeContent {
  explicit ElementTreeContent(std::size_t text_size)
      : memory(text_size + 1024, memory_in_huge_pages()) {}

  std::pmr::monotonic_buffer_resource memory;
  std::pmr::deque<Element> elements{&memory};
  std::string style_sheet;
  // The characters in a text, by the element whose start tag or end tag they follow.
  std::unordered_map<const Element*, std::string> after_start_tag;
  std::unordered_map<const Element*, std::string> after_end_tag;
  std::size_t text_bytes = 0;  // in all of those
  LossReport dropped;
  // This lists the parent and the offset of each child that is not kept, because selectors such as
  // :first-child must still count it.
  std::vector<std::pair<const Element*, std::size_t>> dropped_children;
  bool is_in_utf8 = true;  // false if the file declares any other encoding
  bool made_by_illustrator = false;
};

class ElementTree {
 public:
  // Throws an Error unless the text is well-formed XML with `svg` at its root.
  ElementTree(std::string_view xml, const Progress& progress);
  // Parses a file's decoded text without the given ranges, which must be whole elements and in
  // order. The elements' offsets still refer to the whole text.
  ElementTree(std::string_view text, std::string encoding, std::span<const ByteRange> left_out);

  // Returns the file's bytes or, if `encoding` is not empty, their translation into UTF-8.
  std::string_view text() const { return decoded_.empty() ? xml_ : decoded_; }
  const std::string& encoding() const { return encoding_; }
  bool is_in_utf8() const { return content_->is_in_utf8; }
  std::size_t line_number_of(const Element& element) const;

  const Element& root() const { return elements().front(); }
  const std::pmr::deque<Element>& elements() const { return content_->elements; }
  const std::string& style_sheet() const { return content_->style_sheet; }
  // Returns the characters that follow a child of a text or of a span, or with a null `previous`
  // those that come first in it.
  std::string_view characters_in(const Element& parent, const Element* previous) const;
  std::size_t count_text_bytes() const { return content_->text_bytes; }
  // Counts what the file holds and the tree does not, apart from unknown attributes.
  const LossReport& dropped() const { return content_->dropped; }
  const auto& dropped_children() const { return content_->dropped_children; }
  bool made_by_illustrator() const { return content_->made_by_illustrator; }

  // Returns the element that "#id" names, or null if there is none or it is in another file.
  const Element* target_of(std::string_view address) const;
  // A gradient or a pattern takes what it does not state from the one that its `href` names. This
  // returns the first element of that chain that passes the test, or null if none does.
  template <class Test>
  const Element* find_in_templates(const Element* server, Test passes) const {
    constexpr int longest_chain = 4;  // which also stops a cycle of references
    for (int hops = 0; server != nullptr && hops < longest_chain; ++hops) {
      if (passes(*server)) return server;
      server = target_of((*server)[Attribute::href]);
    }
    return nullptr;
  }

 private:
  void parse(std::string_view xml, const Progress& progress);

  std::string_view xml_;
  std::string encoding_;
  std::string decoded_;
  std::optional<ElementTreeContent> content_;
  // This is built on first use, since most files give every element an id and never refer to one.
  mutable std::unordered_map<std::string_view, const Element*> by_id_;
};

}  // namespace linepick::svg

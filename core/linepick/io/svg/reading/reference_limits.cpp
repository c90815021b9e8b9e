#include <linepick/io/svg/reading/reference_limits.hpp>

#include <fmt/core.h>

#include <linepick/io/reading.hpp>
#include <linepick/io/svg/shapes/shapes.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/limits.hpp>

namespace linepick::svg {
namespace {

// References can multiply groups that draw nothing, so the expanded text has a limit too. It allows
// 200 bytes for each segment.
constexpr double most_text = 200.0 * max_segments;
constexpr double text_for_an_element = 64;  // bytes, besides those of its attributes

struct ExpandedSize {
  double segments = 0;  // a lower bound, since a curve counts as one
  double text = 0;
  std::size_t depth = 0;
  double letters = 0;  // a lower bound too, since white space is left out
};

class SegmentCounter : public PathSink {
 public:
  double segments = 0;

  void move_to(Point /*point*/) override {}
  void line_to(Point /*point*/) override { ++segments; }
  void curve_to(const Curve& /*curve*/) override { ++segments; }
  void close() override {}
};

double count_letters(std::string_view characters) {
  const auto starts_a_letter = [](char c) { return !is_space(c) && (c & 0xC0) != 0x80; };
  return static_cast<double>(std::ranges::count_if(characters, starts_a_letter));
}

class UseExpansionCounter {
 public:
  UseExpansionCounter(const ElementTree& tree, bool counts_letters)
      : tree_(tree), counts_letters_(counts_letters) {}

  const Element* current_element = nullptr;

  // `level` is how many groups and references lie around the element.
  ExpandedSize count(const Element& element, std::size_t level) {
    current_element = &element;
    ExpandedSize total{.text = text_for_an_element};
    element.for_each_attribute([&](Attribute, std::string_view value) {
      if (element.tag != TagName::image) total.text += static_cast<double>(value.size());
    });
    if (is_shape(element.tag)) {
      SegmentCounter sink;
      draw_shape(element, {.viewport = {100, 100}}, sink);
      total.segments = sink.segments;
      return total;
    }

    check_nesting(level);
    const auto add = [&](const ExpandedSize& part) {
      total = {total.segments + part.segments, total.text + part.text,
               std::max(total.depth, part.depth + 1), total.letters + part.letters};
    };
    total.letters = count_letters(tree_.characters_in(element, nullptr));
    if (element.tag == TagName::use) add(count_target(element, level + 1));
    for (const Element& child : element.children()) {
      const bool drawn_here =
          child.tag != TagName::defs && !is_a_definition(child.tag) && child.tag != TagName::symbol;
      add(drawn_here ? count(child, level + 1) : ExpandedSize{.text = text_for_an_element});
      total.letters += count_letters(tree_.characters_in(element, &child));
    }

    current_element = &element;
    check_nesting(level + std::max(total.depth, std::size_t{1}) - 1);
    check_segment_count(total.segments);
    if (counts_letters_) check_letter_count(total.letters);
    if (total.text > most_text) {
      throw Error(
          fmt::format("references would multiply past the limit of {}", max_segments_in_words));
    }
    return total;
  }

 private:
  ExpandedSize count_target(const Element& use, std::size_t level) {
    const Element* target = tree_.target_of(use[Attribute::href]);
    if (target == nullptr) return {};
    if (const auto known = counted_.find(target); known != counted_.end()) {
      if (known->second) return *known->second;
      throw Error("a `use` refers to itself, so its nesting has no limit");
    }
    counted_[target] = std::nullopt;
    const ExpandedSize result = count(*target, level);
    counted_[target] = result;
    return result;
  }

  const ElementTree& tree_;
  bool counts_letters_;
  // A value is absent while its element is still being counted, which is how a cycle is found.
  std::unordered_map<const Element*, std::optional<ExpandedSize>> counted_;
};

}  // namespace

void check_references(const ElementTree& tree, bool counts_letters) {
  const bool may_have_too_many_letters = counts_letters && tree.count_text_bytes() > max_letters;
  if (!may_have_too_many_letters &&
      std::ranges::count(tree.elements(), TagName::use, &Element::tag) == 0)
    return;
  UseExpansionCounter counter(tree, counts_letters);
  try {
    counter.count(tree.root(), 0);
  } catch (const Error& error) {
    throw error_on_line(tree.line_number_of(*counter.current_element), error.what());
  }
}

}  // namespace linepick::svg

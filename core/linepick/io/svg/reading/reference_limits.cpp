#include <linepick/io/svg/reading/reference_limits.hpp>

#include <linepick/io/reading.hpp>
#include <linepick/io/svg/shapes/shapes.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/limits.hpp>

namespace linepick::svg {
namespace {

// References can multiply groups that draw nothing, too. This allows each segment 200 bytes of
// text.
constexpr double most_text = 200.0 * most_segments;
constexpr double text_for_an_element = 64;

struct Count {
  double segments = 0;  // at least: a curve counts as one
  double text = 0;
  std::size_t depth = 0;
};

class CountingPen : public Pen {
 public:
  double segments = 0;

  void move_to(Point /*point*/) override {}
  void line_to(Point /*point*/) override { ++segments; }
  void curve_to(const Curve& /*curve*/) override { ++segments; }
  void close() override {}
};

class ReferenceCounter {
 public:
  explicit ReferenceCounter(const Tree& tree) : tree_(tree) {}

  const Element* place = nullptr;

  // `level` is how many groups and references lie around the element.
  Count count(const Element& element, std::size_t level) {
    place = &element;
    Count total{.text = text_for_an_element};
    element.for_each_attribute([&](Attribute, std::string_view value) {
      total.text += static_cast<double>(value.size());
    });
    if (is_shape(element.tag)) {
      CountingPen pen;
      draw_shape(element, {.viewport = {100, 100}}, pen);
      total.segments = pen.segments;
      return total;
    }

    check_nesting(level);
    const auto add = [&](const Count& part) {
      total = {total.segments + part.segments, total.text + part.text,
               std::max(total.depth, part.depth + 1)};
    };
    if (element.tag == Tag::use) add(count_target(element, level + 1));
    for (const Element& child : element.children()) {
      const bool drawn_here =
          child.tag != Tag::defs && !is_a_definition(child.tag) && child.tag != Tag::symbol;
      add(drawn_here ? count(child, level + 1) : Count{.text = text_for_an_element});
    }

    place = &element;
    check_nesting(level + std::max(total.depth, std::size_t{1}) - 1);
    check_segment_count(total.segments);
    if (total.text > most_text) {
      throw Error("references would multiply past the limit of 20 million segments");
    }
    return total;
  }

 private:
  Count count_target(const Element& use, std::size_t level) {
    const Element* target = tree_.target_of(use[Attribute::href]);
    if (target == nullptr) return {};
    if (const auto known = counted_.find(target); known != counted_.end()) {
      if (known->second) return *known->second;
      throw Error("a `use` refers to itself, so its nesting has no limit");
    }
    counted_[target] = std::nullopt;
    const Count result = count(*target, level);
    counted_[target] = result;
    return result;
  }

  const Tree& tree_;
  // Absent while the element is still being counted.
  std::unordered_map<const Element*, std::optional<Count>> counted_;
};

}  // namespace

void check_references(const Tree& tree) {
  if (std::ranges::count(tree.elements(), Tag::use, &Element::tag) == 0) return;
  ReferenceCounter counter(tree);
  try {
    counter.count(tree.root(), 0);
  } catch (const Error& error) {
    throw error_on_line(tree.first_segment_of_line(*counter.place), error.what());
  }
}

}  // namespace linepick::svg

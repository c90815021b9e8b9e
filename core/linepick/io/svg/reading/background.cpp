#include <linepick/io/svg/reading/background.hpp>

#include <linepick/model/lines.hpp>

namespace linepick::svg {
namespace {

// Collects an outline's corners, and gives up at a curve, a second subpath or too many corners.
class CornerCollector : public PathSink {
 public:
  explicit CornerCollector(const Transform& transform) : transform_(transform) {}

  void move_to(Point point) override {
    may_be_rectangle_ = may_be_rectangle_ && count_ == 0;
    line_to(point);
  }
  void line_to(Point point) override {
    may_be_rectangle_ = may_be_rectangle_ && count_ < corners_.size();
    if (may_be_rectangle_) corners_[count_++] = transform_(point);
  }
  void curve_to(const Curve& /*curve*/) override { may_be_rectangle_ = false; }
  void close() override {}

  // Returns an empty box unless the outline fills its bounding box, as only an upright rectangle
  // does.
  Box rectangle() const {
    Box box;
    double twice_area = 0;
    for (std::size_t i = 0; may_be_rectangle_ && i < count_; ++i) {
      box.include(corners_[i]);
      twice_area += cross(corners_[i] - corners_[0], corners_[(i + 1) % count_] - corners_[0]);
    }
    // The factor is a little under 2, to allow for rounding.
    return std::abs(twice_area) >= 1.999 * box.size().x * box.size().y ? box : Box{};
  }

 private:
  const Transform& transform_;
  std::array<Point, 6> corners_{};
  std::size_t count_ = 0;
  bool may_be_rectangle_ = true;
};

// Returns whether the element, or a later sibling, is or contains a shape or a `use`.
bool any_draws(const Element* first) {
  for (const Element* element = first; element != nullptr; element = element->next_sibling) {
    if (is_shape(element->tag) || element->tag == TagName::use) return true;
    if (is_container(element->tag) && any_draws(element->first_child)) return true;
  }
  return false;
}

// Returns an empty box unless the shape is an upright rectangle.
Box rectangle_of(const Element& shape, const LengthBasis& basis, const Transform& transform) {
  constexpr std::size_t longest_rectangle = 400;  // bytes of path data
  if (shape[Attribute::d].size() + shape[Attribute::points].size() > longest_rectangle) return {};
  CornerCollector sink(transform);
  draw_shape(shape, basis, sink);
  return sink.rectangle();
}

}  // namespace

bool is_a_rectangle_over(const Element& shape, const LengthBasis& basis, const Transform& transform,
                         const Page& page) {
  return covers_the_page(rectangle_of(shape, basis, transform), page);
}

bool has_shapes_over_it(const Element& shape) {
  for (const Element* outer = &shape; outer != nullptr; outer = outer->parent) {
    if (any_draws(outer->next_sibling)) return true;
  }
  return false;
}

}  // namespace linepick::svg

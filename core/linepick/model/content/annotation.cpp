#include <linepick/model/content/annotation.hpp>

#include <algorithm>

#include <linepick/model/limits.hpp>

namespace linepick {

bool Dimension::is_valid() const {
  const auto is_in_range = [](Point point) { return length(point) <= largest_coordinate; };
  return (kind == Kind::other || points.size() == 2) && std::ranges::all_of(points, is_in_range) &&
         is_in_range(line_point) && std::abs(length(direction) - 1) < 1e-6 && factor > 0 &&
         factor <= largest_coordinate;
}

Point Dimension::axis() const {
  const Point between = points[1] - points[0];
  return kind == Kind::aligned && between != Point{} ? between / length(between) : direction;
}

Box Annotation::bounds() const {
  Box box;
  for (const PaintedOutline& outline : outlines) box.include(outline.bounds());
  for (const Label& label : labels) box.include(label.placing.bounds_of(label.text->bounds));
  return box;
}

void Annotation::inherit(Color color) {
  const auto drop_color = [&](auto& part) {
    if (part.color == color) part.color.reset();
  };
  std::ranges::for_each(outlines, drop_color);
  std::ranges::for_each(labels, drop_color);
}

}  // namespace linepick

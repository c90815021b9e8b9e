#include <linepick/model/content/annotation.hpp>

namespace linepick {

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

}  // namespace linepick

#include <linepick/model/objects/object.hpp>

namespace linepick {
namespace {

// Replaces a shared value by a copy in which one of its transforms is followed by another.
template <class Value>
void transform_copy(std::shared_ptr<const Value>& shared, Transform Value::* member,
                    const Transform& transform) {
  if (!shared) return;
  const auto copy = std::make_shared<Value>(*shared);
  (*copy).*member = transform * (*copy).*member;
  shared = copy;
}

}  // namespace

Object transformed(Object object, const Transform& transform, const Transform& of_strokes) {
  if (of_strokes != Transform{}) transform_copy(object.markers, &Markers::axes, of_strokes);
  if (transform == Transform{}) return object;
  if (object.fill) {
    transform_copy(object.fill->gradient, &Gradient::frame_to_drawing, transform);
    transform_copy(object.fill->pattern, &HatchPattern::to_drawing, transform);
  }
  transform_copy(object.stroke_gradient, &Gradient::frame_to_drawing, transform);
  transform_copy(object.clip, &Clip::to_drawing, transform);
  transform_copy(object.content, &Content::to_drawing, transform);
  return object;
}

void fix_in_place(std::shared_ptr<const Gradient>& gradient) {
  if (!gradient || !gradient->fits_bounds) return;
  const auto copy = std::make_shared<Gradient>(*gradient);
  copy->fits_bounds = false;
  gradient = copy;
}

}  // namespace linepick

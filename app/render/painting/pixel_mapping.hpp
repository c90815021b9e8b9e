// Maps coordinates to pixels, which are measured from the corner of the target. The coordinates are
// the drawing's, or those of something that is placed in it, such as a marker or a clip.
#pragma once

#include <linepick/editor/workspace/camera.hpp>
#include <linepick/geometry/transform.hpp>

namespace linepick {

class PixelMapping {
 public:
  // This one is for coordinates that are already in pixels.
  PixelMapping() : PixelMapping({}, Transform{}) {}
  explicit PixelMapping(const Camera& camera)
      : PixelMapping(camera.centre, {{1 / camera.pixel(), 0},
                                     camera.flipped({0, 1 / camera.pixel()}),
                                     camera.viewport * camera.pixels_per_point / 2}) {}

  // Returns the mapping for a space that `placement` maps into this one's.
  PixelMapping through(const Transform& placement) const {
    return {{}, {vector(placement.x_axis), vector(placement.y_axis), point(placement.origin)}};
  }

  // Subtracting first keeps coordinates that are far from the origin exact.
  Point point(Point point) const { return from_centre_(point - centre_); }
  Point vector(Point vector) const { return from_centre_.of_vector(vector); }
  Box bounds_of(const Box& box) const {
    return from_centre_.bounds_of({box.min - centre_, box.max - centre_});
  }

  // These two are in pixels for each unit. They differ only if circles do not stay round.
  double scale() const { return scale_; }
  double largest_scale() const { return from_centre_.largest_scale(); }
  bool is_reflected() const { return cross(from_centre_.x_axis, from_centre_.y_axis) < 0; }

  // Returns the transform from pixels, or nothing if the mapping flattens the plane.
  std::optional<Transform> inverse() const {
    auto back = from_centre_.inverse();
    if (back) back->origin = back->origin + centre_;
    return back;
  }

 private:
  PixelMapping(Point centre, const Transform& from_centre)
      : centre_(centre), from_centre_(from_centre), scale_(from_centre.mean_scale()) {}

  Point centre_;
  Transform from_centre_;
  double scale_;
};

}  // namespace linepick

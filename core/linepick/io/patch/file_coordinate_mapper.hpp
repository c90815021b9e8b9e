// Maps a drawing's points back into the local coordinates of the element that they are written in.
//
// Inverting the element's transform is not enough. The inverse rounds, and a reader's forward
// transform rounds again, so ends that met in the drawing could come back slightly apart, and a 10
// in the file could be rewritten as 9.999999999999998. The result is therefore adjusted in its last
// bits.
#pragma once

#include <linepick/geometry/curves/curve.hpp>

namespace linepick {

// Rounds to twelve significant digits if that changes the value only by floating-point error, and
// otherwise returns it as it is. -0 becomes 0.
double without_float_noise(double value);
Point without_float_noise(Point point);

class FileCoordinateMapper {
 public:
  // How to choose the last bits. Either way, the purpose is that ends which meet still do.
  enum class RoundingGoal {
    // Prefers a number that a reader will map to exactly the drawing's point, if one is near.
    exact,
    // Prefers a short number. This matches the file's own numbers after a change of unit has
    // rounded the drawing's.
    shortest,
  };

  // `to_drawing` is the transform that a reader will apply. Throws an Error if it is singular.
  explicit FileCoordinateMapper(const Transform& to_drawing,
                                RoundingGoal rounding = RoundingGoal::exact);

  const Transform& to_drawing() const { return to_drawing_; }
  const Transform& from_drawing() const { return from_drawing_; }

  Point operator()(Point point) const;
  Curve operator()(const Curve& curve) const;

 private:
  Transform to_drawing_;
  Transform from_drawing_;
  RoundingGoal rounding_;
  bool only_flips_;  // the transform at most flips the axes, so it never rounds
};

}  // namespace linepick

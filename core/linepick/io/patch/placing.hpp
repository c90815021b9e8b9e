// Takes a drawing's points back into the coordinates of the place in a file where they are written.
#pragma once

#include <linepick/geometry/curves/curve.hpp>

namespace linepick {

// The short number that this one misses by rounding, or else the number itself.
double tidied(double value);
Point tidied(Point point);

class Placing {
 public:
  // Both are so that ends which meet still do.
  enum class Aim {
    exact,  // for numbers that are read as that very point, if there are any
    brief,  // for the short ones that the file had, before a change of unit rounded the drawing's
  };

  // `to_drawing` is what a reader will apply. Throws an Error if it presses the plane flat.
  explicit Placing(const Transform& to_drawing, Aim aim = Aim::exact);

  const Transform& to_drawing() const { return to_drawing_; }
  const Transform& from_drawing() const { return from_drawing_; }

  Point operator()(Point point) const;
  Curve operator()(const Curve& curve) const;

 private:
  Transform to_drawing_;
  Transform from_drawing_;
  Aim aim_;
  bool is_exact_;  // it only mirrors, if that
};

}  // namespace linepick

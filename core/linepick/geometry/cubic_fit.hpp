// Splines as Bezier curves, for a format that has only those.
#pragma once

#include <vector>

#include <linepick/geometry/curve.hpp>

namespace linepick {

// Whether Bezier curves of degree 3 or less can be the very same shape.
inline bool is_made_of_beziers(const Spline& spline) {
  return spline.degree <= 3 && !spline.is_rational();
}

// End to end. If they cannot be the same shape, they are few, and within the tolerance of it.
std::vector<Bezier> beziers_for(const Curve& spline, double tolerance);

}  // namespace linepick

// Circles that are not written as circles.
#pragma once

#include <optional>
#include <vector>

#include <linepick/geometry/curves/curve.hpp>

namespace linepick {

// The one that fits best, going round the way that the points do. Absent if they are in a line.
std::optional<Arc> fit_whole_circle(std::span<const Point> points);

// The curve's own arc. Drawing programs export a round hole as a closed spline, and for one of
// those, it is the circle that was meant.
std::optional<Arc> arc_meant_by(const Curve& curve);

// Splines as Bezier curves, for a format that has only those.

// Whether Bezier curves of degree 3 or less can be the very same shape.
inline bool is_made_of_beziers(const Spline& spline) {
  return spline.degree <= 3 && !spline.is_rational();
}

// End to end. If they cannot be the same shape, they are few, and within the tolerance of it.
std::vector<Bezier> spline_to_beziers(const Curve& spline, double tolerance);

}  // namespace linepick

// Circles that are not written as circles.
#pragma once

#include <optional>

#include <linepick/geometry/curve.hpp>

namespace linepick {

// The one that fits best, going round the way that the points do. Absent if they are in a line.
std::optional<Arc> circle_through(std::span<const Point> points);

// The curve's own arc. Drawing programs export a round hole as a closed spline, and for one of
// those, it is the circle that was meant.
std::optional<Arc> arc_meant_by(const Curve& curve);

}  // namespace linepick

// Fits one kind of curve to another: circles to points and to round splines, Béziers to splines,
// and circular arcs to any curve.
//
// Circles are fitted by linear least squares (Kåsa's method), in O(n). Béziers and arcs are fitted
// by subdivision: make a piece with the same ends and tangents as the curve, measure the error at a
// fixed number of samples, and halve the range until the error is within the tolerance. So the
// pieces meet smoothly, and the cost is proportional to their number.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include <linepick/geometry/curves/line_or_arc.hpp>

namespace linepick {

// Returns the circle that fits best, going round in the same direction as the points. Returns
// nothing if they are collinear.
std::optional<Arc> fit_whole_circle(std::span<const Point> points);

// Returns the curve's own arc, if it is one. Drawing programs export a round hole as a closed
// spline, and for such a spline this returns the circle that it stands for.
std::optional<Arc> find_intended_arc(const Curve& curve);

// Whether Béziers of degree 3 or less can represent the spline exactly.
inline bool is_made_of_beziers(const Spline& spline) {
  return spline.degree <= 3 && !spline.is_rational();
}

// Returns Béziers that run end to end along the spline: exactly if they can, and otherwise within
// the tolerance.
std::vector<Bezier> spline_to_beziers(const Curve& spline, double tolerance);

// Returns lines and arcs that run end to end within the tolerance of the curve. A circular arc is
// returned as it is. Any other curve becomes biarcs, which are pairs of arcs that meet at a common
// tangent, so the result has no corners but the curve's own.
std::vector<LineOrArc> fit_lines_and_arcs(const Curve& curve, double tolerance);

}  // namespace linepick

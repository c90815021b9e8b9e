// Splines, as runs of Bezier curves.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include <linepick/io/dxf/space.hpp>

namespace linepick::dxf {

// A control point with its weight, which is more than 0.
struct Control {
  Point point;
  double weight = 1;
};

// A rational Bezier curve of any degree.
using Bezier = std::vector<Control>;

// One for each span between knots. With no knots they are taken as even, and clamped at the ends.
// Empty if the numbers do not make a spline.
std::vector<Bezier> beziers_of(int degree, std::span<const Control> controls,
                               std::vector<double> knots);

// The closed curve with even knots that goes round these control points.
std::vector<Bezier> beziers_round(int degree, std::vector<Control> controls);

// The cubic spline that CAD programs pass through fit points: its parameter is the distance from
// point to point, and an end that has no tangent (a zero vector) does not bend.
struct Fit {
  std::vector<Vector> points;
  Vector start_tangent;
  Vector end_tangent;
  bool closed = false;
};
std::vector<Bezier> beziers_through(Fit fit, const Space& space);

// Gives the ends of chords that stray no farther than the tolerance from the curve.
void flatten(const Bezier& curve, double tolerance, const std::function<void(Point)>& line_to);

}  // namespace linepick::dxf

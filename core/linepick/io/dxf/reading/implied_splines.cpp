#include <linepick/io/dxf/reading/implied_splines.hpp>

#include <algorithm>
#include <numeric>

namespace linepick::dxf {
namespace {

// Returns the tangents for which the second derivative is continuous at each point. In each
// equation the diagonal is twice the sum of the other coefficients, so each sweep at least halves
// the error, and 54 sweeps reach the precision of a double.
std::vector<Vector3> solve_tangents(const FitData& fit) {
  const std::vector<Vector3>& points = fit.points;
  const std::size_t count = points.size();
  std::vector<Vector3> tangents(count);
  for (int sweep = 0; sweep < 54; ++sweep) {
    for (std::size_t i = 0; i < count; ++i) {
      Vector3 right_side;
      double diagonal = 0;
      const auto add_neighbor = [&](std::size_t other, double sign) {
        const Vector3 chord = (points[other] - points[i]) * sign;
        const double span = chord.length();
        right_side = right_side + (chord * (3 / span) - tangents[other]) / span;
        diagonal += 2 / span;
      };
      if (fit.closed || i > 0) add_neighbor((i + count - 1) % count, -1);
      if (fit.closed || i + 1 < count) add_neighbor((i + 1) % count, 1);
      tangents[i] = right_side / diagonal;
      if (i == 0) tangents[i] = fit.start_tangent.normalised_or(tangents[i]);
      if (i + 1 == count && !fit.closed) tangents[i] = fit.end_tangent.normalised_or(tangents[i]);
    }
  }
  return tangents;
}

}  // namespace

Spline make_periodic(Spline spline) {
  std::vector<ControlPoint>& controls = spline.controls;
  for (std::size_t i = 0; i < spline.degree; ++i) controls.push_back(ControlPoint(controls[i]));
  spline.knots.resize(controls.size() + spline.degree + 1);
  std::iota(spline.knots.begin(), spline.knots.end(), 0.0);
  return spline;
}

Spline spline_through(FitData fit, const Transform3& space) {
  std::vector<Vector3>& points = fit.points;
  points.erase(std::unique(points.begin(), points.end()), points.end());
  if (fit.closed && points.size() > 1 && points.front() == points.back()) points.pop_back();
  if (points.size() < 2) return {};
  std::vector<Vector3> tangents = solve_tangents(fit);
  if (fit.closed) {
    points.push_back(Vector3(points.front()));
    tangents.push_back(Vector3(tangents.front()));
  }

  // The points and tangents are converted to a clamped cubic B-spline with a knot at each point.
  // `step(i)` is the distance from point i to the next, and also that between their knots.
  Spline spline{.knots = {0, 0, 0, 0}};
  const auto add = [&](Vector3 point) { spline.controls.push_back({space(point).xy()}); };
  const auto step = [&](std::size_t i) { return (points[i + 1] - points[i]).length(); };
  // The control point for a knot lies on the line through the two inner Bezier points of either
  // neighbouring span. The longer span is used, because it gives less rounding error.
  const auto inner_control = [&](std::size_t i) {
    const bool ahead = step(i) > step(i - 1);
    const std::size_t other = ahead ? i + 1 : i - 1;
    const double third = ahead ? step(i) / 3 : -step(i - 1) / 3;
    const Vector3 far = points[other] - tangents[other] * third;
    const Vector3 near = points[i] + tangents[i] * third;
    return far + (near - far) * ((step(i) + step(i - 1)) / (3 * std::abs(third)));
  };
  const std::size_t last = points.size() - 1;
  add(points[0]);
  add(points[0] + tangents[0] * (step(0) / 3));
  for (std::size_t i = 1; i < last; ++i) add(inner_control(i));
  add(points[last] - tangents[last] * (step(last - 1) / 3));
  add(points[last]);
  for (std::size_t i = 0; i < last; ++i) spline.knots.push_back(spline.knots.back() + step(i));
  spline.knots.insert(spline.knots.end(), 3, double{spline.knots.back()});
  return spline;
}

}  // namespace linepick::dxf

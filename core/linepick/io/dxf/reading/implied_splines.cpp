#include <linepick/io/dxf/reading/implied_splines.hpp>

#include <algorithm>
#include <numeric>

namespace linepick::dxf {
namespace {

// The speeds at which the bends on both sides of each point agree. Each is half settled by its
// neighbours, so every sweep at least halves what is still wrong, round a closed curve too.
std::vector<Vector> speeds_at(const Fit& fit) {
  const std::vector<Vector>& points = fit.points;
  const std::size_t count = points.size();
  std::vector<Vector> speeds(count);
  for (int sweep = 0; sweep < 54; ++sweep) {
    for (std::size_t i = 0; i < count; ++i) {
      Vector pull;
      double stiffness = 0;
      const auto tie = [&](std::size_t other, double sign) {
        const Vector chord = (points[other] - points[i]) * sign;
        const double span = chord.size();
        pull = pull + (chord * (3 / span) - speeds[other]) / span;
        stiffness += 2 / span;
      };
      if (fit.closed || i > 0) tie((i + count - 1) % count, -1);
      if (fit.closed || i + 1 < count) tie((i + 1) % count, 1);
      speeds[i] = pull / stiffness;
      if (i == 0) speeds[i] = fit.start_tangent.unit_or(speeds[i]);
      if (i + 1 == count && !fit.closed) speeds[i] = fit.end_tangent.unit_or(speeds[i]);
    }
  }
  return speeds;
}

}  // namespace

Spline as_a_loop(Spline spline) {
  std::vector<Control>& controls = spline.controls;
  for (std::size_t i = 0; i < spline.degree; ++i) controls.push_back(Control(controls[i]));
  spline.knots.resize(controls.size() + spline.degree + 1);
  std::iota(spline.knots.begin(), spline.knots.end(), 0.0);
  return spline;
}

Spline spline_through(Fit fit, const Space& space) {
  std::vector<Vector>& points = fit.points;
  points.erase(std::unique(points.begin(), points.end()), points.end());
  if (fit.closed && points.size() > 1 && points.front() == points.back()) points.pop_back();
  if (points.size() < 2) return {};
  std::vector<Vector> speeds = speeds_at(fit);
  if (fit.closed) {
    points.push_back(Vector(points.front()));
    speeds.push_back(Vector(speeds.front()));
  }

  Spline spline{.knots = {0, 0, 0, 0}};
  const auto add = [&](Vector point) { spline.controls.push_back({space(point).from_above()}); };
  const auto step = [&](std::size_t i) { return (points[i + 1] - points[i]).size(); };
  // The control point for a knot is on the line through the inner Bezier points of the piece on
  // either side of it. The longer piece gives it more truly.
  const auto inner_control = [&](std::size_t i) {
    const bool ahead = step(i) > step(i - 1);
    const std::size_t other = ahead ? i + 1 : i - 1;
    const double third = ahead ? step(i) / 3 : -step(i - 1) / 3;
    const Vector far = points[other] - speeds[other] * third;
    const Vector near = points[i] + speeds[i] * third;
    return far + (near - far) * ((step(i) + step(i - 1)) / (3 * std::abs(third)));
  };
  const std::size_t last = points.size() - 1;
  add(points[0]);
  add(points[0] + speeds[0] * (step(0) / 3));
  for (std::size_t i = 1; i < last; ++i) add(inner_control(i));
  add(points[last] - speeds[last] * (step(last - 1) / 3));
  add(points[last]);
  for (std::size_t i = 0; i < last; ++i) spline.knots.push_back(spline.knots.back() + step(i));
  spline.knots.insert(spline.knots.end(), 3, double{spline.knots.back()});
  return spline;
}

}  // namespace linepick::dxf

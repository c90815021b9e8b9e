#include <linepick/io/dxf/spline.hpp>

#include <algorithm>
#include <numeric>

#include <linepick/geometry/projection.hpp>

namespace linepick::dxf {
namespace {

constexpr int highest_degree = 25;
constexpr int most_halvings = 30;

Control blend(const Control& p, const Control& q, double t) {
  const double weight = std::lerp(p.weight, q.weight, t);
  return {lerp(p.point, q.point, t * q.weight / weight), weight};
}

// De Boor's rule with the span's start given for some of its steps and the end for the rest (its
// blossom) yields the span's Bezier points.
Bezier bezier_of_span(std::span<const Control> controls, std::span<const double> knots) {
  const std::size_t degree = controls.size() - 1;
  Bezier curve;
  for (std::size_t ends = 0; ends <= degree; ++ends) {
    Bezier row(controls.begin(), controls.end());
    for (std::size_t step = 1; step <= degree; ++step) {
      const double at = knots[step <= ends ? degree + 1 : degree];
      for (std::size_t i = degree; i >= step; --i) {
        row[i] =
            blend(row[i - 1], row[i], (at - knots[i]) / (knots[i + degree + 1 - step] - knots[i]));
      }
    }
    curve.push_back(row.back());
  }
  return curve;
}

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

// A curve lies within the hull of its control points, so it is flat once they are.
void halve_until_flat(Bezier curve, double tolerance, int halvings,
                      const std::function<void(Point)>& line_to) {
  const Segment chord{curve.front().point, curve.back().point};
  const bool flat = std::ranges::none_of(curve, [&](const Control& control) {
    return distance_to_segment(chord, control.point) > tolerance;
  });
  if (flat || halvings == most_halvings) return line_to(chord.b);

  Bezier first_half{curve.front()};
  for (std::size_t left = curve.size() - 1; left > 0; --left) {
    for (std::size_t i = 0; i < left; ++i) curve[i] = blend(curve[i], curve[i + 1], 0.5);
    first_half.push_back(curve.front());
  }
  halve_until_flat(std::move(first_half), tolerance, halvings + 1, line_to);
  halve_until_flat(std::move(curve), tolerance, halvings + 1, line_to);
}

}  // namespace

std::vector<Bezier> beziers_of(int degree, std::span<const Control> controls,
                               std::vector<double> knots) {
  if (degree < 1 || degree > highest_degree || degree >= std::ssize(controls)) return {};
  const auto order = static_cast<std::size_t>(degree) + 1;
  if (knots.empty()) {
    for (std::size_t i = 0; i < controls.size() + order; ++i) {
      knots.push_back(static_cast<double>(std::clamp(i, order - 1, controls.size())));
    }
  }
  const bool weighty =
      std::ranges::all_of(controls, [](const Control& control) { return control.weight > 0; });
  if (!weighty || knots.size() != controls.size() + order || !std::ranges::is_sorted(knots))
    return {};

  std::vector<Bezier> curves;
  for (std::size_t first = 0; first + order <= controls.size(); ++first) {
    if (knots[first + order - 1] == knots[first + order]) continue;
    curves.push_back(
        bezier_of_span(controls.subspan(first, order), std::span(knots).subspan(first)));
  }
  return curves;
}

std::vector<Bezier> beziers_round(int degree, std::vector<Control> controls) {
  if (degree < 1 || degree > highest_degree || controls.size() < 2) return {};
  for (std::size_t i = 0; i < static_cast<std::size_t>(degree); ++i)
    controls.push_back(Control(controls[i]));
  std::vector<double> knots(controls.size() + static_cast<std::size_t>(degree) + 1);
  std::iota(knots.begin(), knots.end(), 0.0);
  return beziers_of(degree, controls, std::move(knots));
}

std::vector<Bezier> beziers_through(Fit fit, const Space& space) {
  std::vector<Vector>& points = fit.points;
  points.erase(std::unique(points.begin(), points.end()), points.end());
  if (fit.closed && points.size() > 1 && points.front() == points.back()) points.pop_back();
  if (points.size() < 2) return {};

  const std::vector<Vector> speeds = speeds_at(fit);
  const auto seen = [&](Vector point) { return Control{space(point).from_above()}; };
  std::vector<Bezier> curves;
  for (std::size_t i = 0; i + (fit.closed ? 0 : 1) < points.size(); ++i) {
    const std::size_t next = (i + 1) % points.size();
    const double third = (points[next] - points[i]).size() / 3;
    curves.push_back({seen(points[i]), seen(points[i] + speeds[i] * third),
                      seen(points[next] - speeds[next] * third), seen(points[next])});
  }
  return curves;
}

void flatten(const Bezier& curve, double tolerance, const std::function<void(Point)>& line_to) {
  halve_until_flat(curve, tolerance, 0, line_to);
}

}  // namespace linepick::dxf

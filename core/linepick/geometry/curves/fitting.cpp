#include <linepick/geometry/curves/fitting.hpp>

#include <algorithm>
#include <array>

#include <linepick/geometry/curves/curve_span.hpp>

namespace linepick {

// Least squares, with x^2 + y^2 as the quantity that is fitted (Kasa's method).
std::optional<Arc> fit_whole_circle(std::span<const Point> points) {
  const auto count = static_cast<double>(points.size());
  Point mean;
  for (const Point point : points) mean = mean + (point - points.front()) / count;
  mean = mean + points.front();
  Transform moments{{}, {}};
  for (const Point point : points) {
    const Point away = point - mean;
    moments = {moments.x_axis + away * away.x, moments.y_axis + away * away.y,
               moments.origin + away * (dot(away, away) / 2)};
  }
  const double determinant = cross(moments.x_axis, moments.y_axis);
  if (determinant <= 0) return std::nullopt;
  const Point centre =
      mean + Point{cross(moments.origin, moments.y_axis), cross(moments.x_axis, moments.origin)} /
                 determinant;
  double radius = 0;
  for (const Point point : points) radius += distance(point, centre) / count;
  return Arc::of_circle(centre, radius, 0,
                        std::copysign(360, cross(points[0] - centre, points[1] - centre)));
}

std::optional<Arc> arc_meant_by(const Curve& curve) {
  if (curve.arc() != nullptr) return *curve.arc();
  const auto* const spline = std::get_if<Spline>(&curve.shape);
  constexpr std::size_t most_controls = 48;  // or a notch could lie between two samples
  if (spline == nullptr || curve.from != curve.to || spline->controls.size() > most_controls)
    return std::nullopt;
  std::array<Point, 4 * most_controls> points;
  for (std::size_t i = 0; i < points.size(); ++i)
    points[i] = curve.at(static_cast<double>(i) / points.size());
  const auto fitted = fit_whole_circle(points);
  if (!fitted) return std::nullopt;

  // Four cubics stray by 0.03% of the radius, and are true where they meet.
  const double radius = distance(curve.from, fitted->centre());
  const bool is_round = std::ranges::all_of(points, [&](Point point) {
    return std::abs(distance(point, fitted->centre()) - radius) <= radius / 500;
  });
  if (!is_round) return std::nullopt;
  return Arc::of_circle(fitted->centre(), radius, 0, fitted->sweep_degrees);
}

namespace {

CurveSpan stretch_of(const Curve& curve, double from, double to) {
  return {{curve.at(from), curve.at(to)}, &curve, from, to};
}

// It has the span's ends and tangents, and its middle is on the span too if that makes sense. A
// cubic's middle is that of its chord, moved by 3/8 of the sum of its two arms.
Bezier cubic_like(const CurveSpan& span) {
  const Point from = span.chord.a;
  const Point to = span.chord.b;
  const Point out = span.heading(0);
  const Point back = -span.heading(1);
  const double length = span.length();
  const Point guess = midpoint(from, to) + (out + back) * (length / 8);
  const Point arms = (span.nearest(guess).point - midpoint(from, to)) * (8.0 / 3);
  Point reach{cross(arms, back) / cross(out, back), cross(out, arms) / cross(out, back)};
  const auto is_sensible = [&](double arm) { return arm > 0 && arm < length; };
  if (!is_sensible(reach.x) || !is_sensible(reach.y)) reach = {length / 3, length / 3};
  return {{from, from + out * reach.x, to + back * reach.y, to}};
}

bool stays_near(const CurveSpan& one, const CurveSpan& other, double tolerance) {
  constexpr int samples = 16;
  for (int i = 1; i < samples; ++i) {
    if (other.nearest(one.at(static_cast<double>(i) / samples)).distance > tolerance) return false;
  }
  return true;
}

void fit_cubics(const CurveSpan& span, double tolerance, int halvings_left,
                std::vector<Bezier>& found) {
  const Bezier bezier = cubic_like(span);
  const Curve cubic = curve_of(bezier);
  const CurveSpan whole = stretch_of(cubic, 0, 1);
  // The samples may miss the worst place by a little.
  const double allowed = 0.9 * tolerance;
  if (halvings_left == 0 || (stays_near(span, whole, allowed) && stays_near(whole, span, allowed)))
    return found.push_back(bezier);
  const double middle = span.t_at(0.5);
  fit_cubics(stretch_of(*span.curve, span.from, middle), tolerance, halvings_left - 1, found);
  fit_cubics(stretch_of(*span.curve, middle, span.to), tolerance, halvings_left - 1, found);
}

}  // namespace

std::vector<Bezier> spline_to_beziers(const Curve& spline, double tolerance) {
  const auto& shape = std::get<Spline>(spline.shape);
  const bool is_exact = is_made_of_beziers(shape);
  std::vector<Bezier> found;
  for_each_bezier(shape, [&](std::span<const Control> controls, double from, double to) {
    if (!is_exact) return fit_cubics(stretch_of(spline, from, to), tolerance, 30, found);
    Bezier& bezier = found.emplace_back(Bezier{.degree = shape.degree});
    std::ranges::transform(controls, bezier.points.begin(), &Control::point);
  });
  found.back().controls().back() = spline.to;
  return found;
}

}  // namespace linepick

#include <linepick/geometry/circle_fit.hpp>

#include <algorithm>
#include <array>

namespace linepick {

// Least squares, with x^2 + y^2 as the quantity that is fitted (Kasa's method).
std::optional<Arc> circle_through(std::span<const Point> points) {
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
  const auto fitted = circle_through(points);
  if (!fitted) return std::nullopt;

  // Four cubics stray by 0.03% of the radius, and are true where they meet.
  const double radius = distance(curve.from, fitted->centre());
  const bool is_round = std::ranges::all_of(points, [&](Point point) {
    return std::abs(distance(point, fitted->centre()) - radius) <= radius / 500;
  });
  if (!is_round) return std::nullopt;
  return Arc::of_circle(fitted->centre(), radius, 0, fitted->sweep_degrees);
}

}  // namespace linepick

#include <linepick/geometry/curves/line_or_arc.hpp>

#include <algorithm>

#include <linepick/geometry/curves/intersection.hpp>

namespace linepick {
namespace {

constexpr double degrees_in_a_radian = 180 / std::numbers::pi;

// Returns the signed angle between two vectors, in radians.
double turn_between(Point one, Point other) {
  return std::atan2(cross(one, other), dot(one, other));
}

// Returns the nearer to `point` of the two places where a line cuts a circle. The line runs along
// the unit vector `direction` through `middle`, which is its nearest point to the centre and lies
// `off_centre` away from it. A line that misses the circle only by rounding touches it.
std::optional<Point> nearer_intersection(Point middle, Point direction, double radius,
                                         double off_centre, Point point) {
  const double squared = (radius - off_centre) * (radius + off_centre);
  if (squared < -1e-12 * radius * radius) return std::nullopt;
  const double half_chord = std::sqrt(std::max(squared, 0.0));
  return middle + direction * std::copysign(half_chord, dot(point - middle, direction));
}

}  // namespace

LineOrArc LineOrArc::from_tangent(Point from, Point heading, Point to) {
  const double sweep = 2 * turn_between(heading, to - from);
  // With less sweep than this, the centre would be so distant that it was mostly rounding error.
  if (std::abs(sweep) < 1e-4) return {from, to};
  return from_arc(arc_between(from, to, sweep * degrees_in_a_radian), from, to);
}

LineOrArc LineOrArc::from_arc(const Arc& circular, Point from, Point to) {
  return {from, to, circular.sweep_degrees / degrees_in_a_radian, circular.centre(),
          circular.radii().x};
}

LineOrArc LineOrArc::about(Point centre, Point from, Point to) {
  return {from, to, turn_between(from - centre, to - centre), centre, distance(from, centre)};
}

Point LineOrArc::heading_at(Point point) const {
  const Point direction = is_straight() ? to - from : perpendicular(point - centre) * sweep;
  return direction == Point{} ? direction : direction / linepick::length(direction);
}

Point LineOrArc::at(double along) const {
  if (is_straight()) return from + heading_at(from) * along;
  const double turn = std::copysign(1, sweep) * along / radius;
  const Point spoke = (from - centre) * (radius / distance(from, centre));
  return centre + spoke * std::cos(turn) + perpendicular(spoke) * std::sin(turn);
}

double LineOrArc::along(Point point, double about) const {
  if (is_straight()) return dot(point - from, heading_at(from));
  const double turned = std::copysign(1, sweep) * turn_between(from - centre, point - centre);
  return about + std::remainder(turned * radius - about, 2 * std::numbers::pi * radius);
}

LineOrArc LineOrArc::offset_left(double by) const {
  return {from + perpendicular(heading_at(from)) * by, to + perpendicular(heading_at(to)) * by,
          sweep, centre, is_straight() ? 0 : radius - std::copysign(1, sweep) * by};
}

LineOrArc LineOrArc::between(Point first, Point last, double apart) const {
  if (first == from && last == to) return *this;
  return {first, last, is_straight() ? 0 : std::copysign(apart / radius, sweep), centre, radius};
}

Curve LineOrArc::to_curve() const {
  const double degrees = std::clamp(sweep * degrees_in_a_radian, -360.0, 360.0);
  const double whole = std::round(degrees);
  const double start = wrap_degrees(degrees_of(from - centre));
  // A whole number of degrees should survive the conversion to radians and back.
  const double swept = std::abs(degrees - whole) < 1e-11 ? whole : degrees;
  return with_ends(curve_of(Arc::of_circle(centre, radius, start, swept)), from, to);
}

std::optional<Point> intersection_nearest(const LineOrArc& one, const LineOrArc& other,
                                          Point point) {
  if (one.is_straight() && other.is_straight()) {
    const Point direction = one.to - one.from;
    const Point other_direction = other.to - other.from;
    if (cross(direction, other_direction) == 0) return std::nullopt;
    const Point met = one.from + direction * (cross(other.from - one.from, other_direction) /
                                              cross(direction, other_direction));
    return snap_to_axis_aligned(snap_to_axis_aligned(met, {one.from, one.to}),
                                {other.from, other.to});
  }
  if (other.is_straight()) return intersection_nearest(other, one, point);
  if (one.is_straight()) {
    const Point foot = one.foot_of(other.centre);
    return nearer_intersection(foot, one.heading_at(foot), other.radius,
                               distance(foot, other.centre), point);
  }
  // Measuring from the smaller circle gives less rounding error.
  if (other.radius < one.radius) return intersection_nearest(other, one, point);
  const double apart = distance(one.centre, other.centre);
  if (apart == 0) return std::nullopt;
  const Point across = (other.centre - one.centre) / apart;
  // The circles meet on their radical line, which lies this far from the centre of `one`.
  const double ahead =
      ((apart - other.radius) * (apart + other.radius) + one.radius * one.radius) / (2 * apart);
  return nearer_intersection(one.centre + across * ahead, perpendicular(across), one.radius, ahead,
                             point);
}

}  // namespace linepick

#include <linepick/geometry/projection.hpp>

namespace linepick {
namespace {

// The arguments are how far a point lies beyond the rectangle's ends, and beyond its sides.
double distance_to_rectangle(double beyond_ends, double beyond_sides) {
  return length(Point{std::max(beyond_ends, 0.0), std::max(beyond_sides, 0.0)});
}

double distance_to_dot(const Segment& segment, Point point, double half_width) {
  const Point away = point - segment.a;
  if (segment.cap(End::a) == Cap::round || segment.cap(End::b) == Cap::round) {
    return std::max(length(away) - half_width, 0.0);
  }
  const double half_side = segment.style.cap == Cap::square ? half_width : 0;
  return distance_to_rectangle(std::abs(away.x) - half_side, std::abs(away.y) - half_side);
}

}  // namespace

// Everything is measured from end a, so that coordinates far from the origin lose no precision. The
// direction is not normalised, so that t is exactly 1 at end b.
Projection project(const Segment& segment, Point point) {
  const Point along = segment.b - segment.a;
  const Point away = point - segment.a;
  const double length_squared = dot(along, along);
  if (length_squared == 0) return {0, segment.a, length(away)};

  const double t = dot(away, along) / length_squared;
  return {t, lerp(segment.a, segment.b, t),
          std::abs(cross(along, away)) / std::sqrt(length_squared)};
}

std::optional<double> perpendicular_distance(const Segment& segment, Point point) {
  const Projection projection = project(segment, point);
  if (!projection.within_ends()) return std::nullopt;
  return projection.distance;
}

Point nearest_on_segment(const Segment& segment, Point point) {
  const Point along = segment.b - segment.a;
  const double ahead = dot(point - segment.a, along);
  if (ahead <= 0) return segment.a;
  return ahead >= dot(along, along) ? segment.b : segment.a + along * (ahead / dot(along, along));
}

double distance_to_segment(const Segment& segment, Point point) {
  const Point along = segment.b - segment.a;
  const Point away = point - segment.a;
  const double ahead = dot(away, along);
  const double length_squared = dot(along, along);
  if (ahead < 0 || length_squared == 0) return length(away);
  if (ahead > length_squared) return distance(point, segment.b);
  return std::abs(cross(along, away)) / std::sqrt(length_squared);
}

// The ink is a rectangle, lengthened at square ends, together with a disc at each round end.
// shaders/stroke_shading.glsl paints the same shape.
double distance_to_ink(const Segment& segment, Point point, double minimum_width) {
  const double half_width = std::max(segment.style.width, minimum_width) / 2;
  if (segment.cap(End::a) == Cap::round && segment.cap(End::b) == Cap::round) {
    return std::max(distance_to_segment(segment, point) - half_width, 0.0);
  }
  const double span = length(segment);
  if (span == 0) return distance_to_dot(segment, point, half_width);

  const Point along = segment.b - segment.a;
  const auto overhang = [&](End end) { return segment.cap(end) == Cap::square ? half_width : 0; };
  const double before_a = dot(segment.a - point, along) / span - overhang(End::a);
  const double after_b = dot(point - segment.b, along) / span - overhang(End::b);
  const double aside = std::abs(cross(along, point - segment.a)) / span - half_width;

  double nearest = distance_to_rectangle(std::max(before_a, after_b), aside);
  for (const End end : {End::a, End::b}) {
    if (segment.cap(end) != Cap::round) continue;
    nearest = std::min(nearest, std::max(distance(point, segment.at(end)) - half_width, 0.0));
  }
  return nearest;
}

std::optional<Crossing> crossing(const Segment& segment, const Segment& other) {
  const Point along = segment.b - segment.a;
  const Point other_along = other.b - other.a;
  const double turn = cross(along, other_along);
  if (turn == 0) return std::nullopt;

  const Point between = other.a - segment.a;
  const Crossing found{cross(between, other_along) / turn, cross(between, along) / turn};
  if (found.t < 0 || found.t > 1 || found.other_t < 0 || found.other_t > 1) return std::nullopt;
  return found;
}

// This is the Liang-Barsky algorithm.
std::optional<Interval> clip(Point a, Point b, const Box& box) {
  if (box.empty()) return std::nullopt;
  Interval inside;
  for (const auto axis : {&Point::x, &Point::y}) {
    const double step = b.*axis - a.*axis;
    const double to_min = box.min.*axis - a.*axis;
    const double to_max = box.max.*axis - a.*axis;
    if (step == 0) {
      if (to_min > 0 || to_max < 0) return std::nullopt;
    } else {
      inside.from = std::max(inside.from, std::min(to_min / step, to_max / step));
      inside.to = std::min(inside.to, std::max(to_min / step, to_max / step));
    }
  }
  if (inside.from > inside.to) return std::nullopt;
  return inside;
}

}  // namespace linepick

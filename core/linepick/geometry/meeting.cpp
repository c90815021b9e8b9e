#include <linepick/geometry/meeting.hpp>

#include <algorithm>

#include <linepick/geometry/projection.hpp>

namespace linepick {
namespace {

auto key_of(const Segment& segment) {
  return std::tuple{segment.a.x, segment.a.y, segment.b.x, segment.b.y};
}

}  // namespace

double nearest_ends(const Segment& one, const Segment& other) {
  return std::min({distance_to_segment(one, other.a), distance_to_segment(one, other.b),
                   distance_to_segment(other, one.a), distance_to_segment(other, one.b)});
}

Point trued(Point point, const Segment& line) {
  return {line.a.x == line.b.x ? line.a.x : point.x, line.a.y == line.b.y ? line.a.y : point.y};
}

double rounding_of(const Segment& segment) {
  return 16 * std::numeric_limits<double>::epsilon() * (length(segment.a) + length(segment.b));
}

bool lies_on(const Segment& segment, Point point) {
  return distance_to_segment(segment, point) <= rounding_of(segment);
}

std::vector<Point> meeting_points(const Segment& one, const Segment& other) {
  if (key_of(other) < key_of(one)) return meeting_points(other, one);
  std::vector<Point> points;
  for (const End end : {End::a, End::b}) {
    if (lies_on(other, one.at(end))) points.push_back(one.at(end));
    if (lies_on(one, other.at(end))) points.push_back(other.at(end));
  }
  if (const auto crossed = points.empty() ? crossing(one, other) : std::nullopt) {
    // Lines that are parallel but for rounding "cross" anywhere, so the place is checked.
    const Point place = trued(trued(lerp(one.a, one.b, crossed->t), one), other);
    if (distance_to_segment(other, place) <= 16 * (rounding_of(one) + rounding_of(other)))
      points.push_back(place);
  }
  return points;
}

std::optional<Point> ray_meets(Point from, Point through, const Segment& segment) {
  const Point heading = through - from;
  const Point along = segment.b - segment.a;
  const double t = cross(heading, segment.a - from) / cross(along, heading);
  if (std::isnan(t) || t < 0 || t > 1) return std::nullopt;
  const Point place = trued(trued(lerp(segment.a, segment.b, t), {from, through}), segment);
  return dot(place - from, heading) > 0 ? std::optional(place) : std::nullopt;
}

}  // namespace linepick

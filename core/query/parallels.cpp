#include <linepick/query/parallels.hpp>

#include <algorithm>

#include <linepick/query/meeting.hpp>

namespace linepick::detail {
namespace {

// Sines. The chords of two copies of a small curve differ by as much as the first.
constexpr double steepest_doubling = 0.3;
constexpr double steepest_parallel = 0.09;
// The spacing of hatching is uneven by its rounding.
constexpr double unevenness = 0.125;

bool turns_less_than(const Segment& line, const Segment& other, double sine) {
  const Point one = line.b - line.a;
  const Point two = other.b - other.a;
  return cross(one, two) * cross(one, two) < sine * sine * dot(one, one) * dot(two, two);
}

// Absent if no more than `least` of them, or half of `line`, lies side by side.
std::optional<Alongside> alongside(const Segment& line, const Segment& other, double least) {
  std::pair first{project(line, other.a).t, other.a};
  std::pair last{project(line, other.b).t, other.b};
  if (first.first > last.first) std::swap(first, last);
  const Interval part{std::max(first.first, 0.0), std::min(last.first, 1.0)};
  const double shortest = std::min(least, length(line) / 2);
  if ((part.to - part.from) * length(line) <= shortest) return std::nullopt;
  const double at_first = first.first > 0 ? distance_to_segment(line, first.second)
                                          : distance_to_segment(other, line.a);
  const double at_last =
      last.first < 1 ? distance_to_segment(line, last.second) : distance_to_segment(other, line.b);
  return Alongside{part, std::max(at_first, at_last)};
}

struct Parallel {
  double offset;  // to the left
  Interval part;
};

// Absent unless the other keeps its distance.
std::optional<Parallel> as_parallel(const Segment& line, const Segment& other, Nearness nearness) {
  if (!turns_less_than(line, other, steepest_parallel)) return std::nullopt;
  const auto beside = alongside(line, other, nearness.same());
  if (!beside) return std::nullopt;
  const Point left = perpendicular(line.b - line.a) / length(line);
  const auto offset_at = [&](double t) {
    const Point place = lerp(line.a, line.b, t);
    return dot(project(other, place).foot - place, left);
  };
  const double first = offset_at(beside->part.from);
  const double last = offset_at(beside->part.to);
  const double offset = (first + last) / 2;
  if (std::abs(offset) <= nearness.same() ||
      std::abs(first - last) > 2 * unevenness * std::abs(offset))
    return std::nullopt;
  return Parallel{offset, beside->part};
}

// Of t, where `at_start + t * slope` is from `least` to `most`.
Interval where_between(double at_start, double slope, double least, double most) {
  if (slope == 0)
    return least <= at_start && at_start <= most ? Interval{-infinity, infinity}
                                                 : Interval{infinity, -infinity};
  const double one = (least - at_start) / slope;
  const double other = (most - at_start) / slope;
  return {std::min(one, other), std::max(one, other)};
}

}  // namespace

std::optional<Alongside> doubling(const Segment& line, const Segment& other, Nearness nearness) {
  if (!turns_less_than(line, other, steepest_doubling)) return std::nullopt;
  const double rounding = 4 * std::max(rounding_of(line), rounding_of(other));
  const double same = std::max(nearness.same(), rounding);
  auto beside = alongside(line, other, same);
  if (!beside || beside->apart > nearness.doubled() + rounding) return std::nullopt;
  beside->exact = beside->apart <= same;
  // What would be left over lies within that distance too.
  const double slop = beside->exact ? same : nearness.doubled();
  if (distance_to_segment(other, line.a) <= slop) beside->part.from = 0;
  if (distance_to_segment(other, line.b) <= slop) beside->part.to = 1;
  return beside;
}

bool run_side_by_side(const Segment& line, const Segment& other, Nearness nearness) {
  if (!turns_less_than(line, other, steepest_parallel)) return false;
  const auto beside = alongside(line, other, std::min(nearness.gap, length(other) / 2));
  return beside && beside->apart <= nearness.gap * (1 + unevenness);
}

bool is_hatching(const SpatialIndex& index, SegmentId id, double widest_pitch, Nearness nearness) {
  const Segment& line = index.segments()[id];
  // Looking along all of a long line would cost as much as it has crossings.
  const double reach = 2 * widest_pitch * (1 + unevenness);
  std::vector<Parallel> parallels;
  for (const double t : {0.0625, 0.5, 0.9375}) {
    index.search_near(lerp(line.a, line.b, t), reach, [&](SegmentId near) {
      const Segment& other = index.segments()[near];
      const auto parallel =
          same_pen(line, other) ? as_parallel(line, other, nearness) : std::nullopt;
      if (parallel && std::abs(parallel->offset) <= reach) parallels.push_back(*parallel);
      return reach;
    });
  }
  std::ranges::sort(parallels, {}, &Parallel::offset);
  return std::ranges::any_of(parallels, [&](const Parallel& second) {
    const double pitch = std::abs(second.offset);
    const auto has_one_at = [&](double offset, Interval beside) {
      auto third =
          std::ranges::lower_bound(parallels, offset - pitch * unevenness, {}, &Parallel::offset);
      for (; third != parallels.end() && third->offset <= offset + pitch * unevenness; ++third) {
        if (third->part.from < beside.to && beside.from < third->part.to) return true;
      }
      return false;
    };
    return pitch <= widest_pitch * (1 + unevenness) &&
           (has_one_at(-second.offset, {}) || has_one_at(2 * second.offset, second.part));
  });
}

// What is within reach of a segment is convex: a rectangle, and a disc at each end.
std::optional<Interval> part_within(const Segment& line, const Segment& other, double reach) {
  Interval hull{infinity, -infinity};
  const auto include = [&](Interval part) {
    if (part.from <= part.to) hull = {std::min(hull.from, part.from), std::max(hull.to, part.to)};
  };
  for (const Point centre : {other.a, other.b}) {
    const Projection nearest = project(line, centre);
    if (nearest.distance > reach) continue;
    const double half =
        std::sqrt((reach - nearest.distance) * (reach + nearest.distance)) / length(line);
    include({nearest.t - half, nearest.t + half});
  }
  if (const double span = length(other); span > 0) {
    const Point along = (other.b - other.a) / span;
    const Point start = line.a - other.a;
    const Interval level = where_between(dot(along, start), dot(along, line.b - line.a), 0, span);
    const Interval near =
        where_between(cross(along, start), cross(along, line.b - line.a), -reach, reach);
    include({std::max(level.from, near.from), std::min(level.to, near.to)});
  }
  hull = {std::max(hull.from, 0.0), std::min(hull.to, 1.0)};
  return hull.from <= hull.to ? std::optional(hull) : std::nullopt;
}

}  // namespace linepick::detail

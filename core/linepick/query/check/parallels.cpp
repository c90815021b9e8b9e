#include <linepick/query/check/parallels.hpp>

#include <algorithm>
#include <utility>

#include <linepick/geometry/curves/intersection.hpp>

namespace linepick {
namespace {

// These are the sines of the largest angles at which two lines count as doubled, and as parallel.
// The first is generous, because the chords of two copies of a small curve can differ that much.
constexpr double steepest_doubling = 0.3;
constexpr double steepest_parallel = 0.09;
// In a tight bend, two sets of chords for one curve can differ by much more, so chords are ruled
// out early only beyond this sine.
constexpr double steepest_chords = 0.95;
// Rounded coordinates make the spacing of a hatching uneven, by up to this share of the pitch.
constexpr double unevenness = 0.125;
// This many parallels are enough to show that a ragged spacing is meant to be even.
constexpr std::size_t series_size = 5;

// Whether the sine of the angle between the lines is below `sine`, whichever way each one points.
bool are_nearly_parallel(const Segment& line, const Segment& other, double sine) {
  const Point one = line.b - line.a;
  const Point two = other.b - other.a;
  return cross(one, two) * cross(one, two) < sine * sine * dot(one, one) * dot(two, two);
}

// Returns the part of `line` that is level with `other` (onto which `other` projects), or nothing
// if that is no longer than the lesser of `least` and half of `line`.
std::optional<ParallelPart> part_alongside(const Segment& line, const Segment& other,
                                           double least) {
  struct ProjectedEnd {
    double t;  // along `line`
    Point point;
  };
  ProjectedEnd first{project(line, other.a).t, other.a};
  ProjectedEnd last{project(line, other.b).t, other.b};
  if (first.t > last.t) std::swap(first, last);
  const Interval part{std::max(first.t, 0.0), std::min(last.t, 1.0)};
  const double shortest = std::min(least, length(line) / 2);
  if ((part.to - part.from) * length(line) <= shortest) return std::nullopt;
  const double at_first =
      first.t > 0 ? distance_to_segment(line, first.point) : distance_to_segment(other, line.a);
  const double at_last =
      last.t < 1 ? distance_to_segment(line, last.point) : distance_to_segment(other, line.b);
  return ParallelPart{part, std::max(at_first, at_last)};
}

struct ParallelLine {
  double offset;  // how far it is to the left of the line in question
  Interval part;  // the part of that line that it runs beside
};

// Returns nothing unless `other` stays at nearly the same distance from `line`, and is not on it.
std::optional<ParallelLine> as_parallel(const Segment& line, const Segment& other,
                                        CheckDistances distances) {
  const auto beside = part_alongside(line, other, distances.same());
  if (!beside) return std::nullopt;
  const Point left = perpendicular(line.b - line.a) / length(line);
  const auto offset_at = [&](double t) {
    const Point place = lerp(line.a, line.b, t);
    return dot(project(other, place).foot - place, left);
  };
  const double first = offset_at(beside->part.from);
  const double last = offset_at(beside->part.to);
  const double offset = (first + last) / 2;
  if (std::abs(offset) <= distances.same() ||
      std::abs(first - last) > 2 * unevenness * std::abs(offset))
    return std::nullopt;
  return ParallelLine{offset, beside->part};
}

// Whether each offset is within two fifths of the pitch of where even spacing would put it, and
// some two neighbours are no farther apart than about `widest_pitch`.
bool is_nearly_even(std::span<const double> offsets, double widest_pitch) {
  const double pitch = (offsets.back() - offsets.front()) / static_cast<double>(offsets.size() - 1);
  double least_step = infinity;
  for (std::size_t i = 1; i < offsets.size(); ++i) {
    if (std::abs(offsets[i] - offsets.front() - static_cast<double>(i) * pitch) > 0.4 * pitch)
      return false;
    least_step = std::min(least_step, offsets[i] - offsets[i - 1]);
  }
  return least_step <= widest_pitch * (1 + unevenness);
}

}  // namespace

std::optional<ParallelPart> find_doubled_part(const Segment& line, const Segment& other,
                                              CheckDistances distances) {
  if (!are_nearly_parallel(line, other, steepest_doubling)) return std::nullopt;
  const double rounding = 4 * std::max(rounding_error_of(line), rounding_error_of(other));
  const double same = std::max(distances.same(), rounding);
  auto beside = part_alongside(line, other, same);
  if (!beside || beside->apart > distances.doubled() + rounding) return std::nullopt;
  beside->exact = beside->apart <= same;
  // The part is extended to an end of the line if that end is close to the other line too.
  const double snap_distance = beside->exact ? same : distances.doubled();
  if (distance_to_segment(other, line.a) <= snap_distance) beside->part.from = 0;
  if (distance_to_segment(other, line.b) <= snap_distance) beside->part.to = 1;
  return beside;
}

std::optional<ParallelPart> find_doubled_part(const CurveSpan& line, const CurveSpan& other,
                                              CheckDistances distances) {
  if (!line.is_curved() && !other.is_curved())
    return find_doubled_part(line.chord, other.chord, distances);
  // Most pairs are consecutive chords of a curve, or cross steeply, so those are rejected first.
  const Segment& chord = line.chord;
  const bool goes_on = (chord.b == other.chord.a || chord.a == other.chord.b) &&
                       dot(chord.b - chord.a, other.chord.b - other.chord.a) > 0;
  if (goes_on || !are_nearly_parallel(chord, other.chord, steepest_chords)) return std::nullopt;

  const double rounding = rounding_error_of(line) + rounding_error_of(other);
  if (least_end_distance(chord, other.chord) >
      distances.doubled() + line.sag + other.sag + rounding)
    return std::nullopt;

  Foot first = line.nearest(other.chord.a);
  Foot last = line.nearest(other.chord.b);
  if (first.u > last.u) std::swap(first, last);
  const double same = std::max(distances.same(), rounding);
  if (distance(first.point, last.point) <= std::min(same, length(chord) / 2)) return std::nullopt;

  const Foot from = other.nearest(first.point);
  const Foot to = other.nearest(last.point);
  const double middle = other.nearest(line.at((first.u + last.u) / 2)).distance;
  ParallelPart beside{{first.u, last.u}, std::max({from.distance, middle, to.distance})};
  beside.exact = beside.apart <= same;
  if (beside.apart > distances.doubled() + rounding ||
      (!beside.exact &&
       !are_nearly_parallel({first.point, last.point}, {from.point, to.point}, steepest_doubling)))
    return std::nullopt;

  const double snap_distance = beside.exact ? same : distances.doubled();
  if (other.nearest(chord.a).distance <= snap_distance) beside.part.from = 0;
  if (other.nearest(chord.b).distance <= snap_distance) beside.part.to = 1;
  return beside;
}

bool may_double(const Segment& line, const Segment& other, CheckDistances distances) {
  return are_nearly_parallel(line, other, steepest_doubling) &&
         least_end_distance(line, other) <=
             distances.doubled() + 4 * (rounding_error_of(line) + rounding_error_of(other));
}

bool run_side_by_side(const Segment& line, const Segment& other, CheckDistances distances) {
  if (!are_nearly_parallel(line, other, steepest_parallel)) return false;
  const auto beside = part_alongside(line, other, std::min(distances.gap, length(other) / 2));
  return beside && beside->apart <= distances.gap * (1 + unevenness);
}

bool HatchingDetector::is_hatching(SegmentId id) {
  known_.resize(index_.segments().size());
  if (!known_[id]) known_[id] = detect(id);
  return *known_[id];
}

// In a fine hatching, a few of the many neighbours are proof enough, so the short reach that served
// for the last line is tried first.
bool HatchingDetector::detect(SegmentId id) {
  const Segment& line = index_.segments()[id];
  if (fine_reach_ > 0 && is_in_even_series(line, std::exchange(fine_reach_, 0))) return true;
  const std::vector<SegmentId> neighbours = neighbours_of(id);
  // This reaches the far end of a series that starts at the line, with half as much to spare.
  const double farthest = 1.5 * widest_pitch_ * (series_size - 1);
  const auto by_three = [&] { return is_one_of_three(line, neighbours); };
  // Either test is enough, so the one that is likely to be quicker goes first.
  if (neighbours.size() > 2 * series_size) return is_in_even_series(line, farthest) || by_three();
  return !neighbours.empty() && (by_three() || is_in_even_series(line, farthest));
}

std::vector<SegmentId> HatchingDetector::neighbours_of(SegmentId id) const {
  const Segment& line = index_.segments()[id];
  const double reach = 2 * widest_pitch_ * (1 + unevenness);
  // The middle, and two points that are just short of the ends, where a hatching may be ragged.
  const std::array probes{lerp(line.a, line.b, 0.5), lerp(line.a, line.b, 0.0625),
                          lerp(line.a, line.b, 0.9375)};
  std::vector<SegmentId> ids;
  // Searches round the probes `first` to `last`, and skips lines that an earlier probe has found.
  const auto search = [&](std::size_t first, std::size_t last) {
    Box box;
    for (std::size_t i = first; i <= last; ++i) box.include(probes[i]);
    const auto take = [&](SegmentId near) {
      const Segment& other = index_.segments()[near];
      if (near == id || !are_nearly_parallel(line, other, steepest_parallel) ||
          !same_pen(drawing_, line, other))
        return true;
      std::size_t i = 0;
      while (i <= last && distance_to_segment(other, probes[i]) > reach) ++i;
      if (first <= i && i <= last) ids.push_back(near);
      return true;
    };
    index_.search_box(box.grown(reach), std::cref(take));
  };
  // A search along all of a long line would cost as much as it has crossings, so it is searched
  // only round each probe. A short line takes one search for all three.
  if (length(line) <= 4 * reach) {
    search(0, 2);
  } else {
    for (std::size_t i = 0; i < probes.size(); ++i) search(i, i);
  }
  return ids;
}

bool HatchingDetector::is_one_of_three(const Segment& line,
                                       std::span<const SegmentId> neighbours) const {
  std::vector<ParallelLine> parallels;
  for (const SegmentId id : neighbours) {
    if (const auto parallel = as_parallel(line, index_.segments()[id], distances_))
      parallels.push_back(*parallel);
  }
  std::ranges::sort(parallels, {}, &ParallelLine::offset);
  return std::ranges::any_of(parallels, [&](const ParallelLine& second) {
    const double pitch = std::abs(second.offset);
    const auto has_one_at = [&](double offset, Interval beside) {
      auto third = std::ranges::lower_bound(parallels, offset - pitch * unevenness, {},
                                            &ParallelLine::offset);
      for (; third != parallels.end() && third->offset <= offset + pitch * unevenness; ++third) {
        if (third->part.from < beside.to && beside.from < third->part.to) return true;
      }
      return false;
    };
    // The third is on the line's other side, or as far again beyond the second.
    constexpr Interval whole_line{0, 1};
    return pitch <= widest_pitch_ * (1 + unevenness) &&
           (has_one_at(-second.offset, whole_line) || has_one_at(2 * second.offset, second.part));
  });
}

std::vector<double> HatchingDetector::offsets_within(const Segment& line, double reach) const {
  const Point middle = midpoint(line.a, line.b);
  const Point left = perpendicular(line.b - line.a) / length(line);
  std::vector<double> offsets;
  index_.search_along(middle - left * reach, middle + left * reach, 0, [&](SegmentId near) {
    const Segment& other = index_.segments()[near];
    if (!same_pen(drawing_, line, other) || !are_nearly_parallel(line, other, steepest_parallel))
      return true;
    const Projection across = project(other, middle);
    if (across.t >= 0 && across.t <= 1 && across.distance <= reach)
      offsets.push_back(dot(across.foot - middle, left));
    return true;
  });
  std::ranges::sort(offsets);
  // Drop the repeats. Each is compared only with the one before it, so that a longer reach gives
  // these same offsets and more.
  double last = -reach;
  std::erase_if(offsets,
                [&](double one) { return one - std::exchange(last, one) <= distances_.same(); });
  return offsets;
}

// Coordinates with few decimals make a fine pitch ragged, so that only a longer series shows it to
// be even.
bool HatchingDetector::is_in_even_series(const Segment& line, double reach) {
  const double same = distances_.same();
  const std::vector<double> offsets = offsets_within(line, reach);
  for (std::span<const double> rest = offsets; rest.size() >= series_size; rest = rest.subspan(1)) {
    const auto series = rest.first(series_size);
    if (series.front() > same || series.back() < -same || !is_nearly_even(series, widest_pitch_))
      continue;
    // Remember a reach that would have been enough, and a tenth more, to try first on the next
    // line.
    const double enough = 1.1 * (series.back() - series.front());
    fine_reach_ = enough <= 2 * widest_pitch_ ? enough : 0;
    return true;
  }
  return false;
}

bool is_all_within(const Segment& line, const Segment& other, double reach) {
  return std::max(distance_to_segment(other, line.a), distance_to_segment(other, line.b)) <= reach;
}

// The area within reach of a segment is a rectangle with a disc at each end. It is convex, so the
// answer is the hull of the line's parts in those three.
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
    const auto seen_from_other = [&](Point point) {
      return Point{dot(along, point - other.a), cross(along, point - other.a)};
    };
    if (const auto part =
            clip(seen_from_other(line.a), seen_from_other(line.b), {{0, -reach}, {span, reach}}))
      include(*part);
  }
  hull = {std::max(hull.from, 0.0), std::min(hull.to, 1.0)};
  return hull.from <= hull.to ? std::optional(hull) : std::nullopt;
}

}  // namespace linepick

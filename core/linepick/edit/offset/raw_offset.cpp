// The loop is the path plus the band that each line sweeps and the wedge at each outer corner, all
// wound one way. That is why an inner corner goes by way of the path's own (Chen and McMains,
// "Polygon Offsetting by Computing Winding Numbers", 2005).
#include <algorithm>
#include <ranges>

#include <linepick/edit/offset/path_offset.hpp>
#include <linepick/geometry/curves/intersection.hpp>

namespace linepick {
namespace {

// In radians. A file's rounding bends a smooth joint by less, and a corner that small is a speck.
constexpr double least_corner = 1e-3;

class RawParallel {
 public:
  RawParallel(std::span<const LineOrArc> path, double distance, Join corner)
      : path_(path), distance_(distance), corner_(corner) {}

  std::vector<Leg> legs(bool closed) && {
    const auto count = static_cast<std::uint32_t>(path_.size());
    legs_.reserve(count);
    Point start = closed ? turn(count - 1, 0).next_start : moved(0).from;
    for (std::uint32_t index = 0; index < count; ++index) {
      const bool is_free = !closed && index + 1 == count;
      const Turn next = is_free ? Turn{moved(index).to} : turn(index, (index + 1) % count);
      add_parallel(index, start, next.end);
      for (const LineOrArc& track : std::span(next.tracks).first(next.track_count))
        add(track, index, next.kind);
      start = next.next_start;
    }
    return std::move(legs_);
  }

 private:
  // How one line's parallel gets to the next one's.
  struct Turn {
    Point end;
    Point next_start = end;
    Leg::Kind kind = Leg::Kind::corner;
    std::array<LineOrArc, 3> tracks{};
    std::size_t track_count = 0;

    void add(const LineOrArc& track) { tracks[track_count++] = track; }
  };

  struct Corner {
    Point place;
    LineOrArc before;  // these two have been moved
    LineOrArc after;
    Point arriving;
    Point leaving;
  };

  LineOrArc moved(std::uint32_t index) const { return path_[index].offset_left(distance_); }
  bool has_shrunk_away(const LineOrArc& track) const {
    return !track.is_straight() && track.radius <= 1e-9 * std::abs(distance_);
  }

  void add(const LineOrArc& track, std::uint32_t source, Leg::Kind kind) {
    if (track.length() > 0) legs_.push_back({track, source, kind});
  }

  void add_parallel(std::uint32_t index, Point start, Point end) {
    const LineOrArc track = moved(index);
    if (has_shrunk_away(track)) {
      add({start, track.centre}, index, Leg::Kind::scaffold);
      return add({track.centre, end}, index, Leg::Kind::scaffold);
    }
    add(track.between(start, end, track.along(end, track.length()) - track.along(start)), index,
        Leg::Kind::parallel);
  }

  Turn turn(std::uint32_t from, std::uint32_t to) const {
    const LineOrArc &one = path_[from], &next = path_[to];
    const Corner corner{one.to, moved(from), moved(to), one.heading_at(one.to),
                        next.heading_at(next.from)};
    const double sine = cross(corner.arriving, corner.leaving);
    const bool is_in_line = std::abs(sine) < least_corner;
    if (is_in_line && dot(corner.arriving, corner.leaving) > 0) {
      if (one.is_straight() && next.is_straight()) return {tip_of(corner)};
      return {one.is_straight() ? corner.after.from : corner.before.to};
    }
    if (is_in_line || sine * distance_ < 0) return round_the_outside(corner);
    if (const auto met = plain_meeting(corner, one, next)) return {*met};
    Turn inner{corner.before.to, corner.after.from, Leg::Kind::scaffold};
    inner.add({inner.end, corner.place});
    inner.add({corner.place, inner.next_start});
    return inner;
  }

  // Where the two tangents meet.
  Point tip_of(const Corner& corner) const {
    const auto& [place, before, after, arriving, leaving] = corner;
    Point tip =
        place + perpendicular(arriving + leaving) * (distance_ / (1 + dot(arriving, leaving)));
    for (const LineOrArc& side : {before, after}) {
      if (side.is_straight()) tip = snap_to_axis_aligned(tip, {side.from, side.to});
    }
    return tip;
  }

  // Cutting the two off where they meet leaves out a loop that both of their bands cover, as long
  // as it takes up no more than half of either. Most corners are so, and Clipper is spared them.
  std::optional<Point> plain_meeting(const Corner& corner, const LineOrArc& one,
                                     const LineOrArc& next) const {
    const auto& [place, before, after, arriving, leaving] = corner;
    if (has_shrunk_away(before) || has_shrunk_away(after)) return std::nullopt;
    const double room =
        std::min({one.length(), next.length(), before.length(), after.length()}) / 2;
    const double overlap =
        std::abs(distance_ * (dot(arriving, leaving) > 0 ? cross(arriving, leaving) : 1));
    const auto met = overlap < room ? intersection_nearest(before, after, before.to) : std::nullopt;
    if (!met) return std::nullopt;
    const auto [least, most] =
        std::minmax({before.length() - before.along(*met, before.length()), after.along(*met)});
    return least >= 0 && most < room ? met : std::nullopt;
  }

  // Arcs that go on until they meet need no short lines to make up a mitre.
  std::optional<Point> meeting_of_arcs(const Corner& corner, Point tip) const {
    const auto& [place, before, after, arriving, leaving] = corner;
    const double reach = distance(tip, before.to);
    const auto can_go_on = [&](const LineOrArc& track) {
      return track.is_straight() || (track.radius > 4 * reach && std::abs(track.sweep) < 5.5);
    };
    if ((before.is_straight() && after.is_straight()) || !can_go_on(before) || !can_go_on(after))
      return std::nullopt;
    const auto met = intersection_nearest(before, after, tip);
    return met && distance(*met, tip) < reach / 2 ? met : std::nullopt;
  }

  Turn round_the_outside(const Corner& corner) const {
    const auto& [place, before, after, arriving, leaving] = corner;
    Turn outer{before.to, after.from};
    if (corner_ == Join::round) {
      LineOrArc arc = LineOrArc::about(place, before.to, after.from);
      // At a full reversal, only the side says which way round it goes.
      if (arc.sweep * distance_ > 0) arc.sweep -= std::copysign(2 * std::numbers::pi, arc.sweep);
      arc.radius = std::abs(distance_);
      outer.add(arc);
      return outer;
    }

    std::array ends{before.to, after.from};
    if (corner_ == Join::miter &&
        (1 + dot(arriving, leaving)) * longest_mitre * longest_mitre >= 2) {
      ends.fill(tip_of(corner));
      if (const auto met = meeting_of_arcs(corner, ends.front())) return {*met};
    } else if (corner_ == Join::miter) {
      const Point outwards = (arriving - leaving) / distance(arriving, leaving);
      const double further =
          (longest_mitre * std::abs(distance_) - dot(before.to - place, outwards)) /
          dot(arriving, outwards);
      ends = {before.to + arriving * further, after.from - leaving * further};
    }
    // A straight line is made longer, and any other arc goes on along its tangent.
    if (before.is_straight()) outer.end = ends.front();
    if (after.is_straight()) outer.next_start = ends.back();
    outer.add({outer.end, ends.front()});
    outer.add({ends.front(), ends.back()});
    outer.add({ends.back(), outer.next_start});
    return outer;
  }

  std::span<const LineOrArc> path_;
  double distance_;
  Join corner_;
  std::vector<Leg> legs_;
};

}  // namespace

std::vector<Leg> raw_parallel(std::span<const LineOrArc> path, bool closed, double distance,
                              Join corner) {
  std::vector<Leg> loop = RawParallel(path, distance, corner).legs(closed);
  if (closed || loop.empty()) return loop;

  std::vector<LineOrArc> back(path.size());
  std::ranges::transform(std::views::reverse(path), back.begin(), &LineOrArc::reversed);
  const auto add_scaffold = [&](const LineOrArc& track) {
    if (track.length() > 0) loop.push_back({track, 0, Leg::Kind::scaffold});
  };
  add_scaffold({loop.back().track.to, back.front().offset_left(distance).from});
  for (const Leg& leg : RawParallel(back, distance, Join::round).legs(false))
    add_scaffold(leg.track);
  add_scaffold({loop.back().track.to, loop.front().track.from});
  return loop;
}

double signed_area(std::span<const LineOrArc> path) {
  const Point origin = path.front().from;
  double twice = 0;
  for (const LineOrArc& track : path) {
    twice += cross(track.from - origin, track.to - origin);
    if (!track.is_straight())
      twice += track.radius * track.radius * (track.sweep - std::sin(track.sweep));
  }
  return twice / 2;
}

}  // namespace linepick

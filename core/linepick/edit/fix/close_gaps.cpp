#include <algorithm>
#include <deque>

#include <linepick/edit/fix/repairs.hpp>
#include <linepick/geometry/curves/intersection.hpp>
#include <linepick/index/sorting/radix_sort.hpp>
#include <linepick/query/connections/joints.hpp>

namespace linepick {
namespace {

// What is to become of one line.
struct Change {
  // Where they are to be. One that must stay is set too.
  std::array<std::optional<Point>, 2> ends{};
  std::array<std::unique_ptr<Segment>, 2> bridges{};  // from an end that stays
  std::vector<Point> corners{};                       // to be put into it
};

std::size_t side_at(const Segment& line, Point end) {
  return end == line.a ? 0 : 1;
}

// An arc whose end is to go along its own circle keeps its centre and its radius.
Line with_ends_closed(const Line& line, Point a, Point b, double rounding, Unit unit) {
  const Arc* const arc = line.curve ? line.curve->arc() : nullptr;
  if (arc == nullptr) return with_ends(line, a, b, unit);
  const auto slid = [&](Point end, double t) {
    const double along = arc->parameter_towards(end, t);
    return end != line.at(t) && distance(arc->at(along), end) <= rounding ? along : t;
  };
  const Interval part{slid(a, 0), slid(b, 1)};
  const double sweep = (part.to - part.from) * std::abs(arc->sweep_degrees);
  if (sweep <= 0 || sweep > 360 + 1e-9) return with_ends(line, a, b, unit);
  return part_between(line, {part.from, a}, {part.to, b}, unit);
}

class Closer {
 public:
  Closer(WorkingCopy& work, CheckDistances distances, double allowance)
      : work_(work), drawing_(work.drawing()), distances_(distances), allowance_(allowance) {}

  // The last may run close beside another line.
  enum class Way { move, bridge, any_bridge };

  void close(const Finding& gap, Way way) {
    const Segment other = extract_line(drawing_, gap.other).segment;
    const std::size_t side = side_at(drawing_[first_segment_of_line(drawing_, gap.id)], gap.from);
    const bool to_a_corner = gap.to == other.a || gap.to == other.b;
    // If either has gone, the next round will see where.
    if (planned_end(gap.id, gap.from) ||
        (to_a_corner && planned_end(gap.other, gap.to).value_or(gap.to) != gap.to))
      return;
    if (way == Way::move ? !can_move(gap) : !can_bridge(gap, way)) return;

    Change& change = change_of(gap.id);
    change.ends[side] = way == Way::move ? gap.to : gap.from;
    if (way != Way::move) change.bridges[side] = std::make_unique<Segment>(bridge_over(gap));
    if (to_a_corner) {
      change_of(gap.other).ends[side_at(other, gap.to)] = gap.to;
    } else if (curve_at(drawing_, gap.other) == nullptr || gap.fault == Fault::gap) {
      // A curve gets no corner for a near miss, so that a circle stays one.
      change_of(gap.other).corners.push_back(gap.to);
    }
  }

  bool has_settled(const Finding& gap) const { return planned_end(gap.id, gap.from).has_value(); }

  // Where the way across runs along a line, the end is tied to the nearest line instead.
  void tie_up(const Finding& gap) {
    const Segment& line = drawing_[gap.id];
    if (planned_end(gap.id, gap.from)) return;
    std::vector<Finding> ties;
    const double reach = gap.size() + largest_sag(drawing_);
    work_.document().index().search_near(gap.from, reach, [&](SegmentId id) {
      const Finding tie{Fault::gap, gap.id, id, gap.from,
                        span_of(drawing_, id).nearest(gap.from).point};
      if (first_segment_of_line(drawing_, id) != first_segment_of_line(drawing_, gap.id) &&
          same_pen(drawing_, line, drawing_[id]) && length(drawing_[id]) > 0 &&
          tie.size() <= gap.size())
        ties.push_back(tie);
      return reach;
    });
    std::ranges::sort(ties, {}, [this](const Finding& tie) {
      return std::pair{tie.size(), drawing_[tie.other].order};
    });
    for (const Finding& tie : ties)
      close(tie, tie.size() <= distances_.same() ? Way::move : Way::bridge);
  }

  void finish() {
    for (SegmentId id = 0; id < places_.size(); ++id) {
      if (places_[id] == 0) continue;
      Change& change = changes_[places_[id] - 1];
      const Line old = extract_line(drawing_, id);
      Chain pieces = pieces_of(old, change);
      if (pieces != Chain{old}) work_.replace(id, std::move(pieces));
    }
  }

 private:
  Change& change_of(SegmentId id) {
    std::uint32_t& place = places_[first_segment_of_line(drawing_, id)];
    if (place == 0) {
      changes_.emplace_back();
      place = static_cast<std::uint32_t>(changes_.size());
    }
    return changes_[place - 1];
  }

  std::optional<Point> planned_end(SegmentId id, Point end) const {
    const std::uint32_t place = places_[first_segment_of_line(drawing_, id)];
    if (place == 0) return std::nullopt;
    return changes_[place - 1].ends[side_at(drawing_[first_segment_of_line(drawing_, id)], end)];
  }

  bool is_near_home(SegmentId id, Point point, double share_of_gap = 1) const {
    const SegmentId home = work_.home_of(id);
    return distance_to_line(work_.original(), home, point) <=
           std::max(share_of_gap * distances_.gap, rounding_of(span_of(work_.original(), home)));
  }

  // All of a curve moves with its end, and an arc that is nearly whole may move much farther.
  bool can_bend(const Finding& gap) const {
    const Line line = extract_line(drawing_, gap.id);
    // Its own middle would move away from its end.
    if (first_segment_of_line(drawing_, gap.other) == line.id && gap.to != line.segment.a &&
        gap.to != line.segment.b)
      return false;
    Segment ends = line.segment;
    for (const End end : {End::a, End::b}) {
      const Point old = line.segment.at(end);
      ends.at(end) = old == gap.from ? gap.to : planned_end(gap.id, old).value_or(old);
    }
    const Line bent = with_ends_closed(line, ends.a, ends.b, distances_.same(), work_.unit());
    if (!bent.curve || !is_near_home(gap.id, gap.to)) return false;

    constexpr int samples = 16;
    double moved = 0;
    for (int i = 1; i < samples; ++i) {
      const double t = static_cast<double>(i) / samples;
      if (distance(bent.at(t), line.at(t)) <= distances_.same()) continue;
      // The samples may miss the worst place by a little.
      if (!is_near_home(gap.id, bent.at(t), 0.9)) return false;
      moved = std::max(moved, distance_to_line(drawing_, gap.id, bent.at(t)));
    }
    if (gap.size() <= distances_.same() && moved <= 2 * distances_.same()) return true;
    const double stood_in = work_.stands_in(gap.id) ? distances_.doubled() : 0;
    return std::max(moved, gap.size()) + stood_in <= allowance_ &&
           !doubles_a_line(bridge_over(gap), gap.id) &&
           (moved <= distances_.same() || !carries_an_end(gap));
  }

  bool can_move(const Finding& gap) const {
    if (curve_at(drawing_, gap.id) != nullptr) return can_bend(gap);
    const Segment& line = drawing_[gap.id];
    const Point far_end = gap.from == line.a ? line.b : line.a;
    Segment moved = line;
    moved.a = planned_end(gap.id, far_end).value_or(far_end);
    moved.b = gap.to;
    // A short line must not shrink to nothing.
    if (moved.a == moved.b || !is_near_home(gap.id, gap.to)) return false;
    if (gap.size() <= distances_.same()) return true;

    const double left_behind = distance_to_segment(moved, gap.from);
    if (left_behind <= rounding_of(moved) && moved.a == far_end)
      return !doubles_a_line(bridge_over(gap), gap.id);
    if (left_behind + (work_.stands_in(gap.id) ? distances_.doubled() : 0) > allowance_)
      return false;
    return !doubles_a_line(moved, gap.id) && !carries_an_end(gap);
  }

  bool can_bridge(const Finding& gap, Way way) const {
    const Segment bridge = bridge_over(gap);
    if (doubles_a_line(bridge, no_segment, way == Way::any_bridge)) return false;
    return is_near_home(gap.id, gap.to) || is_near_home(gap.other, gap.from) ||
           uncovered_parts({bridge}, work_.original(), work_.original_index(), distances_.gap)
               .empty();
  }

  Segment bridge_over(const Finding& gap) const {
    Segment bridge = drawing_[gap.id];
    bridge.a = gap.from;
    bridge.b = gap.to;
    bridge.style.width = std::min(bridge.style.width, drawing_[gap.other].style.width);
    return bridge;
  }

  bool doubles_a_line(const Segment& line, SegmentId but, bool only_exactly = false) const {
    // A speck has no direction to speak of.
    only_exactly = only_exactly || length(line) <= distances_.doubled();
    return !work_.document().index().search_along(
        line.a, line.b, distances_.doubled() + largest_sag(drawing_), [&](SegmentId id) {
          const auto where =
              id == but || !same_pen(drawing_, line, drawing_[id])
                  ? std::nullopt
                  : find_doubled_part(CurveSpan{line}, span_of(drawing_, id), distances_);
          return !where || (only_exactly && !where->exact);
        });
  }

  // Turning the line would open a gap there.
  bool carries_an_end(const Finding& gap) const {
    const Line line = extract_line(drawing_, gap.id);
    const Point far_end = gap.from == line.segment.a ? line.segment.b : line.segment.a;
    return std::ranges::any_of(segments_of_line(drawing_, gap.id), [&](SegmentId part) {
      const CurveSpan span = span_of(drawing_, part);
      const double rounding = std::max(rounding_of(span), span.is_curved() ? distances_.same() : 0);
      const auto rests_on_it = [&](SegmentId id, End end) {
        const Point point = drawing_[id].at(end);
        return point != far_end && point != gap.to && is_end_of_line(drawing_, id, end) &&
               span.nearest(point).distance <= rounding &&
               first_segment_of_line(drawing_, id) != line.id;
      };
      return !work_.document().index().search_along(
          span.chord.a, span.chord.b, span.sag + rounding,
          [&](SegmentId id) { return !rests_on_it(id, End::a) && !rests_on_it(id, End::b); });
    });
  }

  // It goes on from the line's end at that t.
  static Line as_part_of(const Line& line, const Segment& bridge, double t) {
    Line piece{line.id, bridge, nullptr, line.stroke};
    const double width = std::min(bridge.style.width, line.width_at(t));
    piece.set_widths({width, width});
    return piece;
  }

  Chain pieces_of(const Line& old, Change& change) const {
    Chain pieces;
    if (const auto& bridge = change.bridges[0]) {
      std::swap(bridge->a, bridge->b);
      pieces.push_back(as_part_of(old, *bridge, 0));
    }
    std::vector<Place> places;
    for (const Point corner : change.corners) {
      const CurveSpan span = span_of(drawing_, nearest_of_line(drawing_, old.id, corner));
      places.push_back(
          {old.curve ? span.t_at(span.nearest(corner).u) : project(old.segment, corner).t, corner});
    }
    std::ranges::sort(places, {}, &Place::t);
    places.push_back({1, change.ends[1].value_or(old.segment.b)});
    Place from{0, change.ends[0].value_or(old.segment.a)};
    for (const Place to : places) {
      if (old.curve ? to.t <= from.t : to.point == from.point) continue;
      const Line part =
          part_between(old, {from.t, old.at(from.t)}, {to.t, old.at(to.t)}, work_.unit());
      pieces.push_back(
          with_ends_closed(part, from.point, to.point, distances_.same(), work_.unit()));
      from = to;
    }
    if (change.bridges[1]) pieces.push_back(as_part_of(old, *change.bridges[1], 1));
    for (Line& piece : pieces) {
      piece.segment.joined_a = &piece != &pieces.front() || old.segment.joined_a;
      piece.segment.joined_b = &piece != &pieces.back() || old.segment.joined_b;
    }
    return pieces;
  }

  WorkingCopy& work_;
  const Drawing& drawing_;
  CheckDistances distances_;
  double allowance_;
  std::deque<Change> changes_;
  std::vector<std::uint32_t> places_ =
      std::vector<std::uint32_t>(drawing_.id_limit());  // by line: among the changes, from 1
};

}  // namespace

void close_gaps(WorkingCopy& work, std::span<const Finding> gaps, CheckDistances distances,
                double allowance) {
  if (gaps.empty()) return;
  // Of a pair of ends, the one to move is a straight line's, and then that which turns its line the
  // least.
  const auto places =
      detail::sorted_indices(gaps, std::mem_fn(&Finding::size), [&](const Finding& gap) {
        const Segment& line = work.drawing()[gap.id];
        return std::tuple{gap.size(), curve_at(work.drawing(), gap.id) != nullptr,
                          project(line, gap.to).distance, paint_key(line, gap.id),
                          gap.from == line.b};
      });
  std::vector<Finding> left(gaps.size());
  std::ranges::transform(places, left.begin(),
                         [&](detail::KeyedId place) { return gaps[place.id]; });

  Closer closer(work, distances, allowance);
  const auto each_left = [&](auto close) {
    for (std::size_t i = 0; i < left.size(); ++i) {
      const Finding& coming = left[std::min(i + 8, left.size() - 1)];
      __builtin_prefetch(&work.drawing()[coming.id]);
      __builtin_prefetch(&work.drawing()[coming.other]);
      close(left[i]);
    }
    std::erase_if(left, [&](const Finding& gap) { return closer.has_settled(gap); });
  };
  each_left([&](const Finding& gap) { closer.close(gap, Closer::Way::move); });
  each_left([&](const Finding& gap) { closer.close(gap, Closer::Way::bridge); });
  each_left([&](const Finding& gap) { closer.tie_up(gap); });
  each_left([&](const Finding& gap) { closer.close(gap, Closer::Way::any_bridge); });
  closer.finish();
}

}  // namespace linepick

// Closes gaps: makes each loose end meet the end, or the middle, of the line that it just misses.
// This is one of the repairs of the Fix command (fix.hpp). Each gap is a `Finding`: the end `from`
// of the line `id` should be at the *target* `to`, on the line `other`.
//
// The method is greedy, from the smallest gap to the largest, in four passes. Each pass tries a
// more intrusive remedy on the gaps that are still open:
//
//   1. Move the loose end onto its target.
//   2. Add a *bridge*: a short straight line across the gap.
//   3. Connect the end to some other line that is at least as near.
//   4. Add a bridge even though it runs close beside another line.
//
// The drawing does not change meanwhile. Decisions go into a plan for each line, and an end that
// another is to meet is pinned there, so that closing one gap never reopens another. The new
// geometry must stay within `distances.gap` of the original lines. The cost is a sort, and a few
// searches of the index for each gap.
#include <algorithm>
#include <deque>
#include <memory>

#include <linepick/edit/fix/repairs.hpp>
#include <linepick/geometry/curves/intersection.hpp>
#include <linepick/index/sorting/radix_sort.hpp>
#include <linepick/query/connections/joints.hpp>

namespace linepick {
namespace {

// The planned changes to one line.
struct LinePlan {
  // Where each end is to be, once that is decided. A pinned end holds its present position.
  Ends<std::optional<Point>> ends{};
  Ends<std::unique_ptr<Segment>> bridges{};  // each runs outwards from a pinned end
  std::vector<Point> corners{};              // where the line is to be split, to meet other ends
};

End which_end(const Segment& line, Point point) {
  return point == line.a ? End::a : End::b;
}

// Returns the line with its ends at `a` and `b`. Unlike `with_ends`, it slides an arc's end along
// the arc if the new point lies on it to within `rounding`, which keeps the centre and the radius.
Line with_ends_slid(const Line& line, Point a, Point b, double rounding, Unit unit) {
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

class GapCloser {
 public:
  GapCloser(WorkingCopy& work, CheckDistances distances, double allowance)
      : work_(work), drawing_(work.drawing()), distances_(distances), allowance_(allowance) {}

  // A `bridge` is refused if it would run close beside another line. An `any_bridge` is refused
  // only if it would coincide with one.
  enum class Method { move, bridge, any_bridge };

  // Plans to close the gap by this method, if that is allowed.
  void close(const Finding& gap, Method method) {
    const Segment other = extract_line(drawing_, gap.other).segment;
    const End side = which_end(drawing_[first_segment_of_line(drawing_, gap.id)], gap.from);
    const bool targets_an_end = gap.to == other.a || gap.to == other.b;
    // The loose end may be settled already. If the target is to move, the next round of Fix finds
    // the gap again.
    if (planned_end(gap.id, gap.from) ||
        (targets_an_end && planned_end(gap.other, gap.to).value_or(gap.to) != gap.to))
      return;
    if (method == Method::move ? !can_move(gap) : !can_bridge(gap, method)) return;

    LinePlan& plan = plan_for(gap.id);
    plan.ends[side] = method == Method::move ? gap.to : gap.from;
    if (method != Method::move) plan.bridges[side] = std::make_unique<Segment>(bridge_over(gap));
    if (targets_an_end) {
      plan_for(gap.other).ends[which_end(other, gap.to)] = gap.to;
    } else if (curve_at(drawing_, gap.other) == nullptr || gap.fault == Fault::gap) {
      // The other line is split to get a corner there. A curve is not split for a near miss, so
      // that a circle stays a circle.
      plan_for(gap.other).corners.push_back(gap.to);
    }
  }

  // Whether the loose end's final position has been decided.
  bool is_settled(const Finding& gap) const { return planned_end(gap.id, gap.from).has_value(); }

  // Connects the end to the nearest line that allows it. This helps where a bridge to the gap's own
  // target would run along another line.
  void connect_to_nearest(const Finding& gap) {
    const Segment& line = drawing_[gap.id];
    if (planned_end(gap.id, gap.from)) return;
    std::vector<Finding> candidates;
    const double reach = gap.size() + largest_sag(drawing_);
    work_.document().index().search_near(gap.from, reach, [&](SegmentId id) {
      const Finding candidate{Fault::gap, gap.id, id, gap.from,
                              span_of(drawing_, id).nearest(gap.from).point};
      if (first_segment_of_line(drawing_, id) != first_segment_of_line(drawing_, gap.id) &&
          same_pen(drawing_, line, drawing_[id]) && length(drawing_[id]) > 0 &&
          candidate.size() <= gap.size())
        candidates.push_back(candidate);
      return reach;
    });
    std::ranges::sort(candidates, {}, [this](const Finding& candidate) {
      return std::pair{candidate.size(), drawing_[candidate.other].order};
    });
    for (const Finding& candidate : candidates)
      close(candidate, candidate.size() <= distances_.same() ? Method::move : Method::bridge);
  }

  // Queues the planned changes on the working copy.
  void finish() {
    for (SegmentId id = 0; id < plan_numbers_.size(); ++id) {
      if (plan_numbers_[id] == 0) continue;
      LinePlan& plan = plans_[plan_numbers_[id] - 1];
      const Line old = extract_line(drawing_, id);
      Chain parts = planned_parts(old, plan);
      if (parts != Chain{old}) work_.replace(id, std::move(parts));
    }
  }

 private:
  LinePlan& plan_for(SegmentId id) {
    std::uint32_t& number = plan_numbers_[first_segment_of_line(drawing_, id)];
    if (number == 0) {
      plans_.emplace_back();
      number = static_cast<std::uint32_t>(plans_.size());
    }
    return plans_[number - 1];
  }

  // Returns where the line's end that is now at `end` is to be, if that has been decided.
  std::optional<Point> planned_end(SegmentId id, Point end) const {
    const SegmentId first = first_segment_of_line(drawing_, id);
    if (plan_numbers_[first] == 0) return std::nullopt;
    return plans_[plan_numbers_[first] - 1].ends[which_end(drawing_[first], end)];
  }

  // Whether the point is within `distances_.gap`, or that share of it, of the original line that
  // this one came from.
  bool is_near_original(SegmentId id, Point point, double share_of_gap = 1) const {
    const SegmentId original = work_.original_line_of(id);
    return distance_to_line(work_.original(), original, point) <=
           std::max(share_of_gap * distances_.gap,
                    rounding_error_of(span_of(work_.original(), original)));
  }

  // Whether the line may move this far. A substitute, which stands in for a removed line that lay
  // slightly to one side, has used up some of the allowance already.
  bool is_within_allowance(SegmentId id, double moved) const {
    return moved + (work_.is_substitute(id) ? distances_.doubled() : 0) <= allowance_;
  }

  // This is `can_move` for a curve. The whole curve moves with its end, and the middle of a nearly
  // complete arc may move much farther than the end does, so the movement is sampled along it.
  bool can_bend(const Finding& gap) const {
    const Line line = extract_line(drawing_, gap.id);
    // An end cannot move to the middle of its own curve, because the middle would move away.
    if (first_segment_of_line(drawing_, gap.other) == line.id && gap.to != line.segment.a &&
        gap.to != line.segment.b)
      return false;
    Segment ends = line.segment;
    for (const End end : both_ends) {
      const Point old = line.segment.at(end);
      ends.at(end) = old == gap.from ? gap.to : planned_end(gap.id, old).value_or(old);
    }
    const Line bent = with_ends_slid(line, ends.a, ends.b, distances_.same(), work_.unit());
    if (!bent.curve || !is_near_original(gap.id, gap.to)) return false;

    constexpr int samples = 16;
    double moved = 0;
    for (int i = 1; i < samples; ++i) {
      const double t = static_cast<double>(i) / samples;
      if (distance(bent.at(t), line.at(t)) <= distances_.same()) continue;
      // The margin of a tenth allows for the worst place lying between two samples.
      if (!is_near_original(gap.id, bent.at(t), 0.9)) return false;
      moved = std::max(moved, distance_to_line(drawing_, gap.id, bent.at(t)));
    }
    if (gap.size() <= distances_.same() && moved <= 2 * distances_.same()) return true;
    return is_within_allowance(gap.id, std::max(moved, gap.size())) &&
           !doubles_a_line(bridge_over(gap), gap.id) &&
           (moved <= distances_.same() || !has_an_end_on_it(gap));
  }

  // Whether the loose end may move onto its target. The line must stay near its original, must not
  // come to lie along another line, and must not leave behind an end that rests on it.
  bool can_move(const Finding& gap) const {
    if (curve_at(drawing_, gap.id) != nullptr) return can_bend(gap);
    const Segment& line = drawing_[gap.id];
    const Point far_end = gap.from == line.a ? line.b : line.a;
    Segment moved = line;
    moved.a = planned_end(gap.id, far_end).value_or(far_end);
    moved.b = gap.to;
    // A short line must not shrink to nothing.
    if (moved.a == moved.b || !is_near_original(gap.id, gap.to)) return false;
    if (gap.size() <= distances_.same()) return true;

    const double left_behind = distance_to_segment(moved, gap.from);
    // If the line is only extended along itself, nothing but the extension is new.
    if (left_behind <= rounding_error_of(moved) && moved.a == far_end)
      return !doubles_a_line(bridge_over(gap), gap.id);
    return is_within_allowance(gap.id, left_behind) && !doubles_a_line(moved, gap.id) &&
           !has_an_end_on_it(gap);
  }

  // A bridge adds to the picture, so all of it must lie within `distances_.gap` of the original
  // drawing's lines.
  bool can_bridge(const Finding& gap, Method method) const {
    const Segment bridge = bridge_over(gap);
    if (doubles_a_line(bridge, no_segment, method == Method::any_bridge)) return false;
    return is_near_original(gap.id, gap.to) || is_near_original(gap.other, gap.from) ||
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

  // Whether a new segment would lie along some line of its layer and colour, other than `ignored`.
  bool doubles_a_line(const Segment& line, SegmentId ignored, bool only_exactly = false) const {
    // A very short line has no meaningful direction, so only an exact overlap counts.
    only_exactly = only_exactly || length(line) <= distances_.doubled();
    return !work_.document().index().search_along(
        line.a, line.b, distances_.doubled() + largest_sag(drawing_), [&](SegmentId id) {
          const auto where =
              id == ignored || !same_pen(drawing_, line, drawing_[id])
                  ? std::nullopt
                  : find_doubled_part(CurveSpan{line}, span_of(drawing_, id), distances_);
          return !where || (only_exactly && !where->exact);
        });
  }

  // Whether another line ends on this one, in which case moving this one would open a gap there.
  bool has_an_end_on_it(const Finding& gap) const {
    const Line line = extract_line(drawing_, gap.id);
    const Point far_end = gap.from == line.segment.a ? line.segment.b : line.segment.a;
    return std::ranges::any_of(segments_of_line(drawing_, gap.id), [&](SegmentId part) {
      const CurveSpan span = span_of(drawing_, part);
      const double rounding =
          std::max(rounding_error_of(span), span.is_curved() ? distances_.same() : 0);
      const auto ends_on_it = [&](SegmentId id, End end) {
        const Point point = drawing_[id].at(end);
        return point != far_end && point != gap.to && is_end_of_line(drawing_, id, end) &&
               span.nearest(point).distance <= rounding &&
               first_segment_of_line(drawing_, id) != line.id;
      };
      return !work_.document().index().search_along(
          span.chord.a, span.chord.b, span.sag + rounding,
          [&](SegmentId id) { return !ends_on_it(id, End::a) && !ends_on_it(id, End::b); });
    });
  }

  // Makes a bridge into a line that continues `line` from its end at `t`, and is no wider than
  // that.
  static Line bridge_as_line(const Line& line, const Segment& bridge, double t) {
    Line result{line.id, bridge, nullptr, line.stroke};
    const double width = std::min(bridge.style.width, line.width_at(t));
    result.set_widths({width, width});
    return result;
  }

  // Returns what replaces the line: its parts between the new corners, with any bridges at the
  // ends.
  Chain planned_parts(const Line& old, LinePlan& plan) const {
    Chain parts;
    if (const auto& bridge = plan.bridges.a) {
      std::swap(bridge->a, bridge->b);
      parts.push_back(bridge_as_line(old, *bridge, 0));
    }
    std::vector<PointOnLine> places;
    for (const Point corner : plan.corners) {
      const CurveSpan span = span_of(drawing_, nearest_of_line(drawing_, old.id, corner));
      places.push_back(
          {old.curve ? span.t_at(span.nearest(corner).u) : project(old.segment, corner).t, corner});
    }
    std::ranges::sort(places, {}, &PointOnLine::t);
    places.push_back({1, plan.ends.b.value_or(old.segment.b)});
    PointOnLine from{0, plan.ends.a.value_or(old.segment.a)};
    for (const PointOnLine to : places) {
      if (old.curve ? to.t <= from.t : to.point == from.point) continue;
      const Line part =
          part_between(old, {from.t, old.at(from.t)}, {to.t, old.at(to.t)}, work_.unit());
      parts.push_back(with_ends_slid(part, from.point, to.point, distances_.same(), work_.unit()));
      from = to;
    }
    if (plan.bridges.b) parts.push_back(bridge_as_line(old, *plan.bridges.b, 1));
    for (Line& part : parts) {
      part.segment.joined_a = &part != &parts.front() || old.segment.joined_a;
      part.segment.joined_b = &part != &parts.back() || old.segment.joined_b;
    }
    return parts;
  }

  WorkingCopy& work_;
  const Drawing& drawing_;
  CheckDistances distances_;
  double allowance_;
  std::deque<LinePlan> plans_;
  // For each line's id, one more than the index of its plan, or 0 if it has none.
  std::vector<std::uint32_t> plan_numbers_ = std::vector<std::uint32_t>(drawing_.id_limit());
};

}  // namespace

void close_gaps(WorkingCopy& work, std::span<const Finding> gaps, CheckDistances distances,
                double allowance) {
  if (gaps.empty()) return;
  // A gap between two ends is listed from both sides, and the side that sorts first is the one to
  // move. That is a straight line before a curve, and then the line that has to turn the least.
  const auto sorted =
      detail::sorted_indices(gaps, std::mem_fn(&Finding::size), [&](const Finding& gap) {
        const Segment& line = work.drawing()[gap.id];
        return std::tuple{gap.size(), curve_at(work.drawing(), gap.id) != nullptr,
                          project(line, gap.to).distance, paint_key(line, gap.id),
                          gap.from == line.b};
      });
  std::vector<Finding> remaining(gaps.size());
  std::ranges::transform(sorted, remaining.begin(),
                         [&](detail::KeyedId entry) { return gaps[entry.id]; });

  GapCloser closer(work, distances, allowance);
  const auto run_pass = [&](auto close) {
    for (std::size_t i = 0; i < remaining.size(); ++i) {
      // In order of size, the gaps are scattered through memory, so their lines are prefetched.
      constexpr std::size_t look_ahead = 8;
      const Finding& upcoming = remaining[std::min(i + look_ahead, remaining.size() - 1)];
      __builtin_prefetch(&work.drawing()[upcoming.id]);
      __builtin_prefetch(&work.drawing()[upcoming.other]);
      close(remaining[i]);
    }
    std::erase_if(remaining, [&](const Finding& gap) { return closer.is_settled(gap); });
  };
  run_pass([&](const Finding& gap) { closer.close(gap, GapCloser::Method::move); });
  run_pass([&](const Finding& gap) { closer.close(gap, GapCloser::Method::bridge); });
  run_pass([&](const Finding& gap) { closer.connect_to_nearest(gap); });
  run_pass([&](const Finding& gap) { closer.close(gap, GapCloser::Method::any_bridge); });
  closer.finish();
}

}  // namespace linepick

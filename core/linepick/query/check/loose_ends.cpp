#include <linepick/query/check/loose_ends.hpp>

#include <algorithm>
#include <bit>
#include <map>
#include <set>

#include <linepick/geometry/curves/intersection.hpp>
#include <linepick/geometry/projection.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/work/parallel_for.hpp>
#include <linepick/query/check/parallels.hpp>
#include <linepick/query/connections/joints.hpp>

namespace linepick {
namespace {

// Which lines count as meeting an end: those of any pen (layer and colour), or only of its own.
enum class MetBy { any_pen, own_pen };

// Examines one end at a time, the *current end*. Each thread has its own.
class LooseEndSearch {
 public:
  LooseEndSearch(const Document& document, CheckDistances distances)
      : document_(document),
        drawing_(document.drawing()),
        index_(document.index()),
        distances_(distances),
        gap_(distances.gap) {}

  std::optional<Finding> finding_at(SegmentEnd end) {
    id_ = end.id;
    line_ = &drawing_[end.id];
    if (line_->joined(end.end)) return std::nullopt;
    point_ = line_->at(end.end);
    limit_ = std::max(gap_, rounding_error_of(*line_));
    if (!gather_near_lines()) return std::nullopt;
    if (near_.empty()) return Finding{Fault::open_end, id_, no_segment, point_, point_};

    // In a stack of copies, each would look at all the rest and find the same, so the answer is
    // cached. Curves and very short lines are left out, since theirs depends on more than the key.
    if (!is_crowded() || curve_at(drawing_, id_) != nullptr || length(*line_) <= 2 * gap_)
      return classify(end);
    const Point far = line_->at(opposite(end.end));
    const auto key =
        std::tuple{point_.x, point_.y,     far.x,
                   far.y,    line_->layer, std::bit_cast<std::uint32_t>(line_->style.color)};
    const bool has_a_copy = std::ranges::any_of(
        near_, [&](SegmentId id) { return have_same_ends(drawing_[id], *line_); });
    if (!has_a_copy) return classify(end);
    const auto [known, is_new] = findings_of_copies_.try_emplace(key);
    if (is_new) known->second = classify(end);
    if (known->second) known->second->id = id_;
    return known->second;
  }

 private:
  // With this many segments nearby, an end is *crowded*. `near_` may then be incomplete, so the
  // index is searched instead.
  static constexpr std::size_t max_gathered = 12;

  bool is_crowded() const { return near_.size() == max_gathered; }

  // Fills `near_`. It returns false if a line of the same pen ends at exactly this point.
  bool gather_near_lines() {
    const double reach = limit_ + largest_sag(drawing_);
    bool is_met = false;
    const auto gather = [&](SegmentId id) {
      if (id == id_ || distance_to_segment(drawing_[id], point_) > reach) return true;
      is_met = meets(drawing_[id], *line_, point_, MetBy::own_pen);
      near_.push_back(id);
      return !is_met && !is_crowded();
    };
    near_.clear();
    index_.search_box(Box{point_, point_}.grown(reach), std::cref(gather));
    return !is_met;
  }

  // Returns the end's fault, if any. An end that a line of another pen meets can still have a gap
  // to a loose end of its own pen. An end whose line crosses or touches another close by is at
  // fault only if it misses a loose end.
  std::optional<Finding> classify(SegmentEnd end) {
    const bool is_met_by_none = is_loose(end, MetBy::any_pen);
    if (!is_met_by_none && !is_loose(end, MetBy::own_pen)) return std::nullopt;
    best_.reset();
    meets_a_line_ = false;
    find_connected_nearby(end);
    search_neighbourhood(end.end);

    if (!has_found_a_gap() && !is_met_by_none) return std::nullopt;
    if (meets_a_line_ && !(best_ && best_->to_a_loose_end)) return std::nullopt;
    if (!best_) return Finding{Fault::open_end, id_, no_segment, point_, point_};
    if (!best_->to_a_loose_end) best_->to = target_on(best_->other, end.end);
    return best_;
  }

  // Calls `consider` for each segment within reach. The index holds only chords, so the search goes
  // farther by `sag`, the most that a curve deviates from its chords.
  void search_neighbourhood(End end) {
    const double sag = largest_sag(drawing_);
    const auto consider_if_near = [&](SegmentId id) {
      if (id != id_ && distance_to_segment(drawing_[id], point_) <= reach() + sag) consider(id);
      return reach() + sag;
    };
    if (!is_crowded()) {
      for (const SegmentId id : near_) consider_if_near(id);
    } else if (sag > 0 || !hatching_.is_hatching(id_)) {
      index_.search_near(point_, limit_ + sag, std::cref(consider_if_near));
    } else {
      // A hatching line can have a gap only to something that all but touches it (see `offer`), so
      // the search can be much narrower.
      const Point far = line_->at(opposite(end));
      const double touching = distances_.same() + 16 * rounding_error_of(*line_);
      const auto consider_if_touching = [&](SegmentId id) {
        const Segment& other = drawing_[id];
        if (crossing(*line_, other) || least_end_distance(*line_, other) <= touching)
          consider_if_near(id);
        return true;
      };
      index_.search_along(point_, lerp(point_, far, std::min(limit_ / length(*line_), 1.0)),
                          touching, std::cref(consider_if_touching));
    }
  }

  // A gap leads to a loose end of the same pen. Once there is one, only a nearer one can beat it.
  bool has_found_a_gap() const { return best_ && best_->fault == Fault::gap; }
  double reach() const { return has_found_a_gap() ? best_->size() : limit_; }

  // Offers the segment's loose ends as targets, and then its nearest point. It also sets
  // `meets_a_line_` if the segment meets the current line near the current end.
  void consider(SegmentId id) {
    const CurveSpan span = span_of(drawing_, id);
    const Segment& other = span.chord;
    const Foot foot = span.nearest(point_);
    if (foot.distance > reach() || other.a == other.b || have_same_ends(other, *line_) ||
        std::ranges::binary_search(connected_nearby_, id))
      return;
    const bool in_pen = same_pen(drawing_, *line_, other);
    const bool ends_here = std::min(distance(other.a, point_), distance(other.b, point_)) <= limit_;
    const bool beside = ends_here && run_side_by_side(*line_, other, distances_);
    for (const End end : {End::a, End::b}) {
      const Fault fault = in_pen ? Fault::gap : Fault::gap_between_pens;
      const Finding found{fault,
                          id_,
                          id,
                          point_,
                          other.at(end),
                          /*to_a_loose_end=*/true};
      if (!beside && found.size() <= limit_ && beats_the_best(found) &&
          is_loose_cached({id, end}, in_pen ? MetBy::own_pen : MetBy::any_pen))
        offer(found);
    }
    // The middle of a line is no target once the end is known to meet a line, or to have a gap.
    if (meets_a_line_ || reach() < limit_) return;
    const std::vector<Point> meetings = find_intersections(span_of(drawing_, id_), span);
    // The numbers in a file cannot put an end exactly on a curve, so very near counts as meeting.
    meets_a_line_ = (span.is_curved() && foot.distance <= distances_.same()) ||
                    std::ranges::any_of(
                        meetings, [&](Point place) { return distance(place, point_) <= limit_; });
    const Finding found{in_pen ? Fault::near_miss : Fault::gap_between_pens, id_, id, point_,
                        foot.point};
    if (!beside && meetings.empty() && beats_the_best(found)) offer(found);
  }

  // An end is a better target than the middle of a line, and then the same pen is better than
  // another.
  bool beats_the_best(const Finding& found) const {
    const auto rank = [this](const Finding& one) {
      return std::tuple{!one.to_a_loose_end, one.fault == Fault::gap_between_pens, one.size(),
                        paint_key(drawing_[one.other], one.other)};
    };
    return !best_ || rank(found) < rank(*best_);
  }

  // The ends of hatching are not gaps, unless they miss only by rounding.
  void offer(const Finding& found) {
    if (found.size() <= distances_.same() ||
        !(hatching_.is_hatching(id_) || hatching_.is_hatching(found.other)))
      best_ = found;
  }

  static bool have_same_ends(const Segment& one, const Segment& other) {
    return (one.a == other.a && one.b == other.b) || (one.a == other.b && one.b == other.a);
  }

  // Whether `other` ends at that end of `line`. A dot, or a copy of the line, does not count.
  bool meets(const Segment& other, const Segment& line, Point end, MetBy met_by) const {
    return (other.a == end) != (other.b == end) && !have_same_ends(other, line) &&
           (met_by == MetBy::any_pen || same_pen(drawing_, line, other));
  }

  // `end` must be within `limit_` of the current end, because `near_` is used to answer.
  bool is_loose(SegmentEnd end, MetBy met_by) const {
    const Segment& line = drawing_[end.id];
    const Point point = line.at(end.end);
    const auto misses = [&](SegmentId id) { return !meets(drawing_[id], line, point, met_by); };
    if (line.joined(end.end)) return false;
    return is_crowded() ? index_.search_box({point, point}, std::cref(misses))
                        : misses(id_) && std::ranges::all_of(near_, misses);
  }

  // Where many lines come together, each asks about every other, so the answers are cached.
  bool is_loose_cached(SegmentEnd end, MetBy met_by) {
    if (!is_crowded()) return is_loose(end, met_by);
    const auto [known, is_new] = looseness_.try_emplace({end, met_by});
    if (is_new) known->second = is_loose(end, met_by);
    return known->second;
  }

  // In a finely drawn curve, the segments just behind an end are near it without there being a gap.
  // This finds all that are connected to it within twice `gap_`, by Dijkstra's algorithm.
  void find_connected_nearby(SegmentEnd end) {
    connected_nearby_.assign(1, end.id);
    if (length(*line_) > 2 * gap_) return;

    constexpr std::size_t max_connected = 4096;
    std::set<std::pair<double, SegmentEnd>> frontier{{length(*line_), {end.id, opposite(end.end)}}};
    while (!frontier.empty() && frontier.begin()->first <= 2 * gap_ &&
           connected_nearby_.size() < max_connected) {
      const auto [walked, reached] = frontier.extract(frontier.begin()).value();
      for (const SegmentEnd next : ends_at(index_, drawing_[reached.id].at(reached.end))) {
        const auto place = std::ranges::lower_bound(connected_nearby_, next.id);
        if (place != connected_nearby_.end() && *place == next.id) continue;
        connected_nearby_.insert(place, next.id);
        frontier.insert({walked + length(drawing_[next.id]), {next.id, opposite(next.end)}});
      }
    }
  }

  // Returns the point of another line that the current end should be taken to: an end of that line
  // if one is within `gap_`, or else the point straight ahead, or else the nearest point.
  Point target_on(SegmentId id, End end) const {
    const CurveSpan other = span_of(drawing_, id);
    const End nearer =
        distance(other.chord.a, point_) <= distance(other.chord.b, point_) ? End::a : End::b;
    if (is_end_of_line(drawing_, id, nearer) && distance(other.chord.at(nearer), point_) <= gap_)
      return other.chord.at(nearer);
    const auto ahead = intersect_ray(line_->at(opposite(end)), point_, other);
    return ahead && distance(*ahead, point_) <= gap_ ? *ahead : other.nearest(point_).point;
  }

  const Document& document_;
  const Drawing& drawing_;
  const SpatialIndex& index_;
  CheckDistances distances_;
  double gap_;
  std::map<std::pair<SegmentEnd, MetBy>, bool> looseness_;
  // The key is the current end's point, the line's other end, and its layer and colour.
  std::map<std::tuple<double, double, double, double, LayerId, std::uint32_t>,
           std::optional<Finding>>
      findings_of_copies_;
  HatchingDetector hatching_{document_, gap_, distances_};

  // The rest describes the current end.
  SegmentId id_ = no_segment;
  const Segment* line_ = nullptr;
  Point point_;
  double limit_ = 0;             // how far to look: `gap_`, or the rounding error if that is larger
  std::vector<SegmentId> near_;  // all segments within the limit, unless `is_crowded`
  std::vector<SegmentId> connected_nearby_;
  std::optional<Finding> best_;  // the best target so far
  bool meets_a_line_ = false;
};

}  // namespace

LooseEnds find_loose_ends(const Document& document, std::span<const SegmentId> ids,
                          CheckDistances distances, const Progress& progress) {
  const Drawing& drawing = document.drawing();
  std::vector<Ends<bool>> are_open(ids.size());
  LooseEnds loose;
  loose.gaps = parallel_collect<Finding>(ids.size(), progress, [&] {
    return [&, search = LooseEndSearch(document, distances)](std::size_t i, auto& found) mutable {
      prefetch_ahead(drawing, ids, i);
      if (length(drawing[ids[i]]) == 0) return;
      for (const End end : both_ends) {
        const auto one = search.finding_at({ids[i], end});
        are_open[i][end] = one && one->fault == Fault::open_end;
        if (one && one->fault != Fault::open_end) found.push_back(*one);
      }
    };
  });
  loose.open.reserve(2 * ids.size());
  for (std::size_t i = 0; i < ids.size(); ++i) {
    for (const End end : both_ends) {
      if (are_open[i][end]) loose.open.push_back({ids[i], end});
    }
  }
  return loose;
}

}  // namespace linepick

#include <linepick/query/check/gaps.hpp>

#include <algorithm>
#include <map>
#include <set>

#include <linepick/geometry/meeting.hpp>
#include <linepick/geometry/projection.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/query/check/parallels.hpp>
#include <linepick/query/joints.hpp>

namespace linepick::detail {
namespace {

class GapSearch {
 public:
  GapSearch(const Document& document, CheckDistances distances)
      : drawing_(document.drawing()),
        index_(document.index()),
        distances_(distances),
        gap_(distances.gap) {}

  std::optional<Finding> finding_at(SegmentEnd end) {
    const bool loose_of_all_pens = is_loose(end, false);
    if (!loose_of_all_pens && !is_loose(end, true)) return std::nullopt;
    id_ = end.id;
    line_ = &drawing_[end.id];
    point_ = line_->at(end.end);
    limit_ = std::max(gap_, rounding_of(*line_));
    best_.reset();
    meets_a_line_ = false;
    find_own_tail(end);
    const double sag = largest_sag(drawing_);
    index_.search_near(point_, limit_ + sag, [&](SegmentId id) {
      if (id != id_ && distance_to_segment(drawing_[id], point_) <= reach() + sag) look_at(id);
      return reach() + sag;
    });

    const bool is_a_gap = best_ && best_->fault == Fault::gap;
    if (!is_a_gap && !loose_of_all_pens) return std::nullopt;
    if (meets_a_line_ && !(best_ && best_->to_a_loose_end)) return std::nullopt;
    if (!best_ || is_a_stroke_of_a_fill(id_, *best_)) {
      if (meets_a_line_) return std::nullopt;
      return Finding{Fault::open_end, id_, no_segment, point_, point_};
    }
    if (!best_->to_a_loose_end) best_->to = landing_on(best_->other, end.end);
    return best_;
  }

 private:
  double reach() const { return best_ && best_->fault == Fault::gap ? best_->size() : limit_; }

  void look_at(SegmentId id) {
    const Span span = span_of(drawing_, id);
    const Segment& other = span.chord;
    const Foot foot = span.nearest(point_);
    if (foot.distance > reach() || other.a == other.b || repeats(other, *line_) ||
        std::ranges::binary_search(own_tail_, id))
      return;
    const bool in_pen = same_pen(*line_, other);
    const bool ends_here = std::min(distance(other.a, point_), distance(other.b, point_)) <= limit_;
    const bool beside = ends_here && run_side_by_side(*line_, other, distances_);
    for (const End end : {End::a, End::b}) {
      const Finding found{
          in_pen ? Fault::gap : Fault::gap_between_pens, id_, id, point_, other.at(end), true};
      if (!beside && found.size() <= limit_ && beats_the_best(found) &&
          is_known_loose({id, end}, in_pen))
        offer(found);
    }
    if (meets_a_line_ || reach() < limit_) return;
    const std::vector<Point> meetings = meeting_points(span_of(drawing_, id_), span);
    // No numbers that a file can hold put an end exactly on a curve.
    meets_a_line_ = (span.is_curved() && foot.distance <= distances_.same()) ||
                    std::ranges::any_of(
                        meetings, [&](Point place) { return distance(place, point_) <= limit_; });
    const Finding found{in_pen ? Fault::near_miss : Fault::gap_between_pens, id_, id, point_,
                        foot.point};
    if (!beside && meetings.empty() && beats_the_best(found)) offer(found);
  }

  // An end comes before the side of a line, and then this pen before another.
  bool beats_the_best(const Finding& found) const {
    const auto rank = [this](const Finding& one) {
      return std::tuple{!one.to_a_loose_end, one.fault == Fault::gap_between_pens, one.size(),
                        paint_key(drawing_[one.other], one.other)};
    };
    return !best_ || rank(found) < rank(*best_);
  }

  void offer(const Finding& found) {
    if (!is_a_stroke_of_a_fill(found.other, found)) best_ = found;
  }

  // Hatching stops where it stops. But what misses only by rounding was meant to meet.
  bool is_a_stroke_of_a_fill(SegmentId id, const Finding& found) {
    return found.size() > distances_.same() && hatching_.has(id);
  }

  static bool repeats(const Segment& one, const Segment& other) {
    return (one.a == other.a && one.b == other.b) || (one.a == other.b && one.b == other.a);
  }

  // No other line ends at the very same point. A dot, or the same line again, does not count.
  bool is_loose(SegmentEnd end, bool in_its_pen) const {
    const Segment& line = drawing_[end.id];
    const Point point = line.at(end.end);
    return !line.joined(end.end) && index_.search_box({point, point}, [&](SegmentId id) {
      const Segment& other = drawing_[id];
      return (other.a == point) == (other.b == point) || repeats(other, line) ||
             (in_its_pen && !same_pen(line, other));
    });
  }

  // The same, remembered: where many lines come together, each asks about every other.
  bool is_known_loose(SegmentEnd end, bool in_its_pen) {
    const auto [known, is_new] = looseness_.try_emplace({end, in_its_pen});
    if (is_new) known->second = is_loose(end, in_its_pen);
    return known->second;
  }

  // In a finely drawn curve, the lines just behind an end are near it without there being a gap.
  // They are followed down every branch, the shortest way first.
  void find_own_tail(SegmentEnd end) {
    own_tail_.assign(1, end.id);
    if (length(*line_) > 2 * gap_) return;

    constexpr std::size_t longest = 4096;
    std::set<std::pair<double, SegmentEnd>> frontier{{length(*line_), {end.id, opposite(end.end)}}};
    while (!frontier.empty() && frontier.begin()->first <= 2 * gap_ && own_tail_.size() < longest) {
      const auto [walked, reached] = frontier.extract(frontier.begin()).value();
      for (const SegmentEnd next : ends_at(index_, drawing_[reached.id].at(reached.end))) {
        const auto place = std::ranges::lower_bound(own_tail_, next.id);
        if (place != own_tail_.end() && *place == next.id) continue;
        own_tail_.insert(place, next.id);
        frontier.insert({walked + length(drawing_[next.id]), {next.id, opposite(next.end)}});
      }
    }
  }

  // A corner that is within reach, or else straight ahead, or else the nearest point.
  Point landing_on(SegmentId id, End end) const {
    const Span other = span_of(drawing_, id);
    const End nearer =
        distance(other.chord.a, point_) <= distance(other.chord.b, point_) ? End::a : End::b;
    if (is_end_of_line(drawing_, id, nearer) && distance(other.chord.at(nearer), point_) <= gap_)
      return other.chord.at(nearer);
    const auto ahead = ray_meets(line_->at(opposite(end)), point_, other);
    return ahead && distance(*ahead, point_) <= gap_ ? *ahead : other.nearest(point_).point;
  }

  const Drawing& drawing_;
  const SpatialIndex& index_;
  CheckDistances distances_;
  double gap_;
  std::map<std::pair<SegmentEnd, bool>, bool> looseness_;
  Hatching hatching_{index_, gap_, distances_};

  // Of the end in hand.
  SegmentId id_ = no_segment;
  const Segment* line_ = nullptr;
  Point point_;
  double limit_ = 0;
  std::vector<SegmentId> own_tail_;
  std::optional<Finding> best_;
  bool meets_a_line_ = false;
};

}  // namespace

std::vector<Finding> find_loose_ends(const Document& document, std::span<const SegmentId> ids,
                                     CheckDistances distances, const Progress& progress) {
  const Drawing& drawing = document.drawing();
  GapSearch search(document, distances);
  std::vector<Finding> found;

  for (std::size_t i = 0; i < ids.size(); ++i) {
    if (i % 256 == 0) report(progress, i, ids.size());
    if (length(drawing[ids[i]]) == 0) continue;
    for (const End end : {End::a, End::b}) {
      if (const auto one = search.finding_at({ids[i], end})) found.push_back(*one);
    }
  }

  return found;
}

}  // namespace linepick::detail

// Finds the ends that just miss another line.

#include <algorithm>
#include <set>

#include <linepick/geometry/projection.hpp>
#include <linepick/query/check.hpp>
#include <linepick/query/joints.hpp>
#include <linepick/query/meeting.hpp>

namespace linepick::detail {
namespace {

class GapSearch {
 public:
  GapSearch(const Document& document, double gap)
      : drawing_(document.drawing()), index_(document.index()), gap_(gap) {}

  std::optional<Finding> gap_at(SegmentEnd end) {
    if (!is_loose(end)) return std::nullopt;
    line_ = &drawing_[end.id];
    point_ = line_->at(end.end);
    find_own_tail(end);

    std::optional<Finding> to_a_loose_end;
    std::optional<Finding> to_a_line;
    bool meets_a_line = false;
    const double limit = std::max(gap_, rounding_of(*line_));
    const auto reach = [&] { return to_a_loose_end ? to_a_loose_end->size() : limit; };
    index_.search_near(point_, limit, [&](SegmentId id) {
      const Segment& other = drawing_[id];
      if (distance_to_segment(other, point_) > reach() || other.a == other.b ||
          repeats(other, *line_))
        return reach();
      if (std::ranges::binary_search(own_tail_, id)) return reach();

      for (const End other_end : {End::a, End::b}) {
        const Finding found{end.id, id, point_, other.at(other_end)};
        if (found.size() <= limit && beats(found, to_a_loose_end) && is_loose({id, other_end}))
          to_a_loose_end = found;
      }
      if (to_a_loose_end || meets_a_line) return reach();
      const std::vector<Point> meetings = meeting_points(*line_, other);
      meets_a_line = std::ranges::any_of(
          meetings, [&](Point place) { return distance(place, point_) <= limit; });
      const Finding found{end.id, id, point_, nearest_on_segment(other, point_)};
      if (meetings.empty() && beats(found, to_a_line)) to_a_line = found;
      return reach();
    });

    if (to_a_loose_end || meets_a_line || !to_a_line) return to_a_loose_end;
    to_a_line->to = landing_on(drawing_[to_a_line->other], line_->at(opposite(end.end)));
    return to_a_line;
  }

 private:
  static bool beats(const Finding& one, const std::optional<Finding>& other) {
    return !other || std::pair{one.size(), one.other} < std::pair{other->size(), other->other};
  }

  static bool repeats(const Segment& one, const Segment& other) {
    return (one.a == other.a && one.b == other.b) || (one.a == other.b && one.b == other.a);
  }

  // No other line ends at the very same point. A dot, or the same line again, does not count.
  bool is_loose(SegmentEnd end) const {
    const Segment& line = drawing_[end.id];
    const Point point = line.at(end.end);
    return !line.joined(end.end) && index_.search_box({point, point}, [&](SegmentId id) {
      const Segment& other = drawing_[id];
      return (other.a == point) == (other.b == point) || repeats(other, line);
    });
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
  Point landing_on(const Segment& other, Point far_end) const {
    const Point corner = distance(other.a, point_) <= distance(other.b, point_) ? other.a : other.b;
    if (distance(corner, point_) <= gap_) return corner;
    const auto ahead = ray_meets(far_end, point_, other);
    return ahead && distance(*ahead, point_) <= gap_ ? *ahead : nearest_on_segment(other, point_);
  }

  const Drawing& drawing_;
  const SpatialIndex& index_;
  double gap_;

  const Segment* line_ = nullptr;
  Point point_;
  std::vector<SegmentId> own_tail_;
};

}  // namespace

std::vector<Finding> find_gaps(const Document& document, std::span<const SegmentId> ids, double gap,
                               const Progress& progress) {
  const Drawing& drawing = document.drawing();
  GapSearch search(document, gap);
  std::vector<Finding> found;

  for (std::size_t i = 0; i < ids.size(); ++i) {
    if (i % 256 == 0) report(progress, i, ids.size());
    if (length(drawing[ids[i]]) == 0) continue;
    for (const End end : {End::a, End::b}) {
      if (const auto one = search.gap_at({ids[i], end})) found.push_back(*one);
    }
  }

  // Of a pair of ends, the one to move is that which turns its line the least.
  std::ranges::stable_sort(found, [&](const Finding& one, const Finding& other) {
    const auto rank = [&](const Finding& gap_found) {
      return std::pair{drawing.layer_of(gap_found.id).locked, gap_found.size()};
    };
    const auto turn = [&](const Finding& gap_found) {
      return std::pair{project(drawing[gap_found.id], gap_found.to).distance,
                       paint_key(drawing[gap_found.id], gap_found.id)};
    };
    return rank(one) != rank(other) ? rank(one) < rank(other) : turn(one) < turn(other);
  });
  return found;
}

}  // namespace linepick::detail

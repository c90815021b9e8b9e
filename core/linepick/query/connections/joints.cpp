#include <linepick/query/connections/joints.hpp>

#include <map>

#include <linepick/geometry/curves/intersection.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/objects/object_table.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {
namespace {

class SupportSearch {
 public:
  SupportSearch(const Drawing& drawing, std::span<const SegmentId> supports,
                const std::function<bool(Point, SegmentId)>& lies_on_support)
      : index_(drawing.view(), supports),
        sag_(largest_sag(drawing)),
        lies_on_support_(lies_on_support) {}

  // Returns the lowest id of a support that the point lies on, or `no_segment`. The answer is
  // cached where many supports meet.
  SegmentId support_at(Point point) {
    if (const auto known = at_busy_points_.find({point.x, point.y}); known != at_busy_points_.end())
      return known->second;
    SegmentId least = no_segment;
    std::size_t visits = 0;
    index_.search_box(Box{point, point}.grown(sag_ + 1e-13 * length(point)), [&](SegmentId id) {
      ++visits;
      if (id < least && lies_on_support_(point, id)) least = id;
      return true;
    });
    if (constexpr std::size_t many = 16; visits > many) at_busy_points_[{point.x, point.y}] = least;
    return least;
  }

 private:
  SpatialIndex index_;
  double sag_;
  const std::function<bool(Point, SegmentId)>& lies_on_support_;
  std::map<std::pair<double, double>, SegmentId> at_busy_points_;
};

}  // namespace

std::vector<SegmentEnd> ends_at(const SpatialIndex& index, Point point) {
  std::vector<SegmentEnd> ends;
  index.search_near(point, 0, [&](SegmentId id) {
    for (const End end : {End::a, End::b}) {
      if (index.segments()[id].at(end) == point) ends.push_back({id, end});
    }
    return 0.0;
  });
  return ends;
}

void find_joined_ends(const Document& document, SegmentEnd moving, bool keep_joints,
                      std::vector<SegmentEnd>& joined) {
  const Drawing& drawing = document.drawing();
  if (!is_end_of_line(drawing, moving.id, moving.end)) return;
  if (!keep_joints) {
    const SegmentId next = neighbour(drawing, moving.id, moving.end);
    if (next != no_segment) joined.push_back({next, opposite(moving.end)});
    return;
  }
  for (const SegmentEnd end : ends_at(document.index(), drawing[moving.id].at(moving.end))) {
    if (end != moving && drawing.layer_of(end.id).editable() &&
        is_end_of_line(drawing, end.id, end.end))
      joined.push_back(end);
  }
}

std::vector<std::pair<SegmentEnd, SegmentId>> find_supported_ends(
    const Document& document, std::span<const SegmentId> supports, const IdSet& excluded,
    const std::function<bool(Point, SegmentId)>& lies_on_support) {
  const Drawing& drawing = document.drawing();
  const auto may_follow = [&](SegmentEnd end) {
    return !excluded.contains(end.id) && drawing.layer_of(end.id).editable() &&
           is_end_of_line(drawing, end.id, end.end);
  };
  std::vector<std::pair<SegmentEnd, SegmentId>> supported;
  // Search along each support while that stays cheap. Long supports may cross very many lines, and
  // then it is quicker to search from every end in the drawing.
  std::size_t visits_left = document.index().size() + 1000;
  const auto search_from = [&](SegmentId id) {
    const Segment& line = drawing[id];
    const double reach = largest_sag(drawing) + 16 * rounding_error_of(line);
    return document.index().search_along(line.a, line.b, reach, [&](SegmentId other) {
      for (const SegmentEnd end : {SegmentEnd{other, End::a}, {other, End::b}}) {
        if (may_follow(end) && lies_on_support(drawing[other].at(end.end), id))
          supported.emplace_back(end, id);
      }
      return --visits_left > 0;
    });
  };
  const bool supports_are_few = supports.size() < visits_left / 8;
  if (supports_are_few && std::ranges::all_of(supports, search_from)) {
    // Keep only the lowest support of each end.
    std::ranges::sort(supported);
    const auto repeats =
        std::ranges::unique(supported, {}, &std::pair<SegmentEnd, SegmentId>::first);
    supported.erase(repeats.begin(), repeats.end());
    return supported;
  }

  supported.clear();
  SupportSearch search(drawing, supports, lies_on_support);
  for (const SegmentId id : drawing.paint_order()) {
    if (is_boundary(drawing, id)) continue;
    for (const SegmentEnd end : {SegmentEnd{id, End::a}, {id, End::b}}) {
      const SegmentId support =
          may_follow(end) ? search.support_at(drawing[id].at(end.end)) : no_segment;
      if (support != no_segment) supported.emplace_back(end, support);
    }
  }
  return supported;
}

std::vector<SegmentEnd> ends_resting_on(const Document& document, const IdSet& lines) {
  const auto lies_on_support = [&](Point point, SegmentId id) {
    const CurveSpan span = span_of(document.drawing(), id);
    return span.nearest(point).distance <= 16 * rounding_error_of(span);
  };
  std::vector<SegmentEnd> resting;
  for (const auto& [end, support] :
       find_supported_ends(document, lines.ids(), lines, lies_on_support))
    resting.push_back(end);
  return resting;
}

std::vector<SegmentId> connected_to(const Document& document, std::span<const SegmentId> ids) {
  const Drawing& drawing = document.drawing();
  std::vector<SegmentId> found(ids.begin(), ids.end());
  std::vector<bool> is_found(drawing.id_limit());
  std::vector<bool> is_searched(std::size_t{2} * drawing.id_limit());
  const auto searched = [&](SegmentEnd end) {
    return is_searched[std::size_t{2} * end.id + (end.end == End::b ? 1 : 0)];
  };
  for (const SegmentId id : ids) is_found[id] = true;

  for (std::size_t next = 0; next < found.size(); ++next) {
    for (const End end : {End::a, End::b}) {
      if (searched({found[next], end})) continue;
      for (const SegmentEnd other : ends_at(document.index(), drawing[found[next]].at(end))) {
        searched(other) = true;
        if (is_found[other.id] || drawing.layer_of(other.id).locked) continue;
        is_found[other.id] = true;
        found.push_back(other.id);
      }
    }
  }
  return found;
}

}  // namespace linepick

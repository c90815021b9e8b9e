#include <linepick/query/connections/joints.hpp>

#include <map>

#include <linepick/geometry/curves/intersection.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {
namespace {

class BearerSearch {
 public:
  BearerSearch(const Drawing& drawing, std::span<const SegmentId> bearers,
               const std::function<bool(Point, SegmentId)>& rests)
      : index_(drawing.view(), bearers), sag_(largest_sag(drawing)), rests_(rests) {}

  // The least that it rests on, or `no_segment`.
  SegmentId under(Point place) {
    if (const auto known = at_hubs_.find({place.x, place.y}); known != at_hubs_.end())
      return known->second;
    SegmentId least = no_segment;
    std::size_t visits = 0;
    index_.search_box(Box{place, place}.grown(sag_ + 1e-13 * length(place)), [&](SegmentId id) {
      ++visits;
      if (id < least && rests_(place, id)) least = id;
      return true;
    });
    if (constexpr std::size_t many = 16; visits > many) at_hubs_[{place.x, place.y}] = least;
    return least;
  }

 private:
  SpatialIndex index_;
  double sag_;
  const std::function<bool(Point, SegmentId)>& rests_;
  std::map<std::pair<double, double>, SegmentId> at_hubs_;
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

std::vector<std::pair<SegmentEnd, SegmentId>> ends_borne_by(
    const Document& document, std::span<const SegmentId> bearers, const IdSet& others,
    const std::function<bool(Point, SegmentId)>& rests) {
  const Drawing& drawing = document.drawing();
  const auto may_follow = [&](SegmentEnd end) {
    return !others.contains(end.id) && drawing.layer_of(end.id).editable() &&
           is_end_of_line(drawing, end.id, end.end);
  };
  std::vector<std::pair<SegmentEnd, SegmentId>> borne;
  // A long line may cross very many, so the search is from the bearers only while that is quick.
  std::size_t visits_left = document.index().size() + 1000;
  const auto search_from = [&](SegmentId id) {
    const Segment& line = drawing[id];
    const double reach = largest_sag(drawing) + 16 * rounding_of(line);
    return document.index().search_along(line.a, line.b, reach, [&](SegmentId other) {
      for (const SegmentEnd end : {SegmentEnd{other, End::a}, {other, End::b}}) {
        if (may_follow(end) && rests(drawing[other].at(end.end), id)) borne.emplace_back(end, id);
      }
      return --visits_left > 0;
    });
  };
  if (bearers.size() < visits_left / 8 && std::ranges::all_of(bearers, search_from)) {
    std::ranges::sort(borne);
    const auto repeats = std::ranges::unique(borne, {}, &std::pair<SegmentEnd, SegmentId>::first);
    borne.erase(repeats.begin(), repeats.end());
    return borne;
  }

  borne.clear();
  BearerSearch search(drawing, bearers, rests);
  for (const SegmentId id : drawing.paint_order()) {
    for (const SegmentEnd end : {SegmentEnd{id, End::a}, {id, End::b}}) {
      const SegmentId bearer = may_follow(end) ? search.under(drawing[id].at(end.end)) : no_segment;
      if (bearer != no_segment) borne.emplace_back(end, bearer);
    }
  }
  return borne;
}

std::vector<SegmentEnd> ends_resting_on(const Document& document, const IdSet& lines) {
  const auto rests = [&](Point place, SegmentId id) {
    const CurveSpan span = span_of(document.drawing(), id);
    return span.nearest(place).distance <= 16 * rounding_of(span);
  };
  std::vector<SegmentEnd> resting;
  for (const auto& [end, bearer] : ends_borne_by(document, lines.ids(), lines, rests))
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

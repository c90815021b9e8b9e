#include <linepick/query/joints.hpp>

#include <linepick/geometry/meeting.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {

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
  if (!detail::is_end_of_line(drawing, moving.id, moving.end)) return;
  if (!keep_joints) {
    const SegmentId next = neighbour(drawing, moving.id, moving.end);
    if (next != no_segment) joined.push_back({next, opposite(moving.end)});
    return;
  }
  for (const SegmentEnd end : ends_at(document.index(), drawing[moving.id].at(moving.end))) {
    if (end != moving && drawing.layer_of(end.id).editable() &&
        detail::is_end_of_line(drawing, end.id, end.end))
      joined.push_back(end);
  }
}

std::vector<SegmentEnd> ends_resting_on(const Document& document, const IdSet& lines) {
  const Drawing& drawing = document.drawing();
  const double sag = detail::largest_sag(drawing);
  const auto may_follow = [&](SegmentEnd end) {
    return !lines.contains(end.id) && drawing.layer_of(end.id).editable() &&
           detail::is_end_of_line(drawing, end.id, end.end);
  };
  const auto rests = [&](SegmentEnd end, SegmentId id) {
    const detail::Span span = detail::span_of(drawing, id);
    return span.nearest(drawing[end.id].at(end.end)).distance <= 16 * detail::rounding_of(span);
  };

  // A long line may cross very many, so the search is from the lines only while they are few.
  std::vector<SegmentEnd> resting;
  if (lines.size() * lines.size() <= 16 * document.index().size()) {
    for (const SegmentId id : lines.ids()) {
      const Segment& line = drawing[id];
      document.index().search_along(
          line.a, line.b, sag + 16 * detail::rounding_of(line), [&](SegmentId other) {
            for (const SegmentEnd end : {SegmentEnd{other, End::a}, {other, End::b}}) {
              if (may_follow(end) && rests(end, id)) resting.push_back(end);
            }
            return true;
          });
    }
    return resting;
  }
  for (const SegmentId id : drawing.paint_order()) {
    for (const SegmentEnd end : {SegmentEnd{id, End::a}, {id, End::b}}) {
      const Point place = drawing[id].at(end.end);
      const auto bears_not = [&](SegmentId under) {
        return !lines.contains(under) || !rests(end, under);
      };
      if (may_follow(end) && !document.index().search_box(
                                 Box{place, place}.grown(sag + 1e-13 * length(place)), bears_not))
        resting.push_back(end);
    }
  }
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

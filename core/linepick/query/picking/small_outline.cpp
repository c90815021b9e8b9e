#include <linepick/query/picking/small_outline.hpp>

#include <linepick/geometry/regions/rings.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/query/connections/joints.hpp>

namespace linepick {
namespace {

constexpr std::size_t max_outline_segments = 512;

// Returns the end that continues from this one, or nothing at a dead end or a fork.
std::optional<SegmentEnd> next_end(const Document& document, SegmentEnd end) {
  const Drawing& drawing = document.drawing();
  const Segment& line = drawing[end.id];
  if (line.joined(end.end))
    return SegmentEnd{neighbour(drawing, end.id, end.end), opposite(end.end)};
  // An arc that was given by its angles misses its neighbours a little, so ends that are very close
  // count as meeting.
  const Point place = line.at(end.end);
  const double max_miss = 1e-4 * length(line);
  std::vector<SegmentEnd> others;
  document.index().search_box(Box{place, place}.grown(max_miss), [&](SegmentId id) {
    for (const End side : {End::a, End::b}) {
      if (id != end.id && distance(drawing[id].at(side), place) <= max_miss)
        others.push_back({id, side});
    }
    return others.size() < 2;
  });
  return others.size() == 1 ? std::optional(others.front()) : std::nullopt;
}

}  // namespace

std::optional<SmallOutline> small_outline_of(const Document& document, SegmentId id) {
  const Drawing& drawing = document.drawing();
  SmallOutline outline{};
  Box box;
  RingArea area(drawing[id].a);
  for (std::optional entry = SegmentEnd{id, End::a};
       entry && outline.ids.size() < max_outline_segments;) {
    outline.ids.push_back(entry->id);
    include_centre_line(box, drawing, entry->id);
    area.add_edge(drawing[entry->id].at(entry->end), drawing[entry->id].at(opposite(entry->end)));
    entry = next_end(document, {entry->id, opposite(entry->end)});
    const bool is_closed = entry == SegmentEnd{id, End::a};
    if (!is_closed || area.signed_area() == 0) continue;
    // Most holes are symmetrical, and then the box's centre is the same point with less rounding
    // error.
    outline.centre = area.centroid();
    if (distance(outline.centre, box.centre()) < 1e-4 * length(box.size()))
      outline.centre = box.centre();
    return outline;
  }
  return std::nullopt;
}

std::optional<SmallOutline> small_outline_near(const Document& document, Point point) {
  SegmentId nearest = no_segment;
  double least = infinity;
  document.index().search_near(point, infinity, [&](SegmentId id) {
    const double away = distance_to_segment(document.drawing()[id], point);
    if (away < least) std::tie(nearest, least) = std::pair{id, away};
    return least;
  });
  return nearest != no_segment ? small_outline_of(document, nearest) : std::nullopt;
}

}  // namespace linepick

#include <linepick/query/connections/segments_at_vertex.hpp>

#include <algorithm>

#include <linepick/geometry/projection.hpp>
#include <linepick/model/lines.hpp>

namespace linepick {
namespace {

std::vector<SegmentId> segments_near_vertex(const Document& document, Point vertex, double reach) {
  const Drawing& drawing = document.drawing();
  const Box area = Box{vertex, vertex}.grown(reach + largest_sag(drawing));
  std::vector<SegmentId> ids;
  document.index().search_box(area, [&](SegmentId id) {
    if (curve_at(drawing, id) != nullptr || distance_to_segment(drawing[id], vertex) <= 2 * reach)
      ids.push_back(id);
    return true;
  });
  return ids;
}

}  // namespace

SegmentsAtVertex::SegmentsAtVertex(const Drawing& drawing, Point vertex, double reach,
                                   std::span<const SegmentId> ids)
    : vertex_(vertex), reach_(reach) {
  for (const SegmentId id : ids) {
    // A curve may turn in any direction. It joins the group of length 0, which every search visits.
    if (curve_at(drawing, id) != nullptr) {
      spokes_[0].push_back({0, id});
      continue;
    }
    for (const Point to_end : {drawing[id].a - vertex, drawing[id].b - vertex}) {
      if (to_end == Point{}) continue;
      const double power_of_two_below = std::ldexp(1, std::ilogb(length(to_end)));
      spokes_[power_of_two_below].push_back({degrees_of(to_end), id});
    }
  }
  for (auto& [min_length, spokes] : spokes_) std::ranges::sort(spokes);
}

SegmentsAtVertex::SegmentsAtVertex(const Document& document, Point vertex, double reach)
    : SegmentsAtVertex(document.drawing(), vertex, reach,
                       segments_near_vertex(document, vertex, reach)) {}

bool SegmentsAtVertex::search_towards(Point far_end,
                                      const std::function<bool(SegmentId)>& visit) const {
  const double heading = degrees_of(far_end - vertex_);
  for (const auto& [min_length, spokes] : spokes_) {
    // The other segment may be to one side at the vertex, and to the other side at the far end of
    // the shorter one, so `3 * reach_` bounds the sideways drift with some to spare. Up to 30
    // degrees, an angle in degrees is at most 60 times its sine.
    const double sine = 3 * reach_ / std::min(min_length, distance(vertex_, far_end));
    const double max_angle = sine < 0.5 ? 60 * sine : 180;
    // The range of angles may wrap round at 180 degrees.
    for (const double middle : {heading, heading - 360, heading + 360}) {
      if (std::abs(middle) > 180 + max_angle) continue;
      auto spoke = std::ranges::lower_bound(spokes, middle - max_angle, {}, &Spoke::degrees);
      for (; spoke != spokes.end() && spoke->degrees < middle + max_angle; ++spoke) {
        if (!visit(spoke->id)) return false;
      }
    }
  }
  return true;
}

}  // namespace linepick

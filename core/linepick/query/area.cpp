#include <linepick/query/area.hpp>

#include <linepick/geometry/ink/ink.hpp>

namespace linepick {
namespace {

template <class Test>
std::vector<SegmentId> collect(const SpatialIndex& index, const Box& area, Test passes) {
  std::vector<SegmentId> found;
  index.search_box(area, [&](SegmentId id) {
    if (passes(id)) found.push_back(id);
    return true;
  });
  return found;
}

}  // namespace

std::vector<SegmentId> enclosed_by(const SpatialIndex& index, const Box& area) {
  return collect(index, area, [&](SegmentId id) {
    const Segment& segment = index.segments()[id];
    return area.contains(segment.a) && area.contains(segment.b);
  });
}

std::vector<SegmentId> touched_by(const SpatialIndex& index, const Box& area) {
  return collect(index, area, [&](SegmentId id) {
    const Segment& segment = index.segments()[id];
    return clip(segment.a, segment.b, area) || Ink(index.segments(), id).touches(area);
  });
}

}  // namespace linepick

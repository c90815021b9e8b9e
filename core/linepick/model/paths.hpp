// Finding a drawing's paths. A path is a stretch of the paint order; its segments carry the id of
// the first of them, plus one, as their `path`.
#pragma once

#include <linepick/model/drawing.hpp>

namespace linepick {

constexpr std::uint32_t path_starting_with(SegmentId first) {
  return first + 1;
}

constexpr bool starts_path(const Segment& segment, SegmentId id) {
  return segment.path == 0 || segment.path == path_starting_with(id);
}

IndexRange path_of(const Drawing& drawing, SegmentId id);

// Each path that holds any of these segments, once, in paint order.
std::vector<IndexRange> paths_of(const Drawing& drawing, std::span<const SegmentId> ids);

// The segments, and the rest of their paths, in paint order.
std::vector<SegmentId> whole_paths(const Drawing& drawing, std::span<const SegmentId> ids);

// The segment that goes on from this end, or `no_segment` at a free end.
SegmentId neighbour(const Drawing& drawing, SegmentId id, End end);

// Calls `visit` with the ids of each path in a run of whole paths.
template <class Visit>
void for_each_path(const Drawing& drawing, std::span<const SegmentId> ids, Visit visit) {
  while (!ids.empty()) {
    std::size_t count = 1;
    while (count < ids.size() && same_path(drawing[ids[0]], drawing[ids[count]])) ++count;
    visit(ids.first(count));
    ids = ids.subspan(count);
  }
}

}  // namespace linepick

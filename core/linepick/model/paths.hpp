// Finds a drawing's paths. A path is a range of the paint order whose segments are joined end to
// end. No list of paths is stored: each segment's `path` member holds the id of its path's first
// segment plus one, or 0 if the segment stands alone.
#pragma once

#include <linepick/model/drawing.hpp>

namespace linepick {

using SegmentIds = std::span<const SegmentId>;

// Returns the value of `Segment::path` for the path that starts with this segment.
constexpr std::uint32_t path_starting_with(SegmentId first) {
  return first + 1;
}

// Returns the id of the first segment of the path that this segment, whose id is `id`, is in.
constexpr SegmentId first_of_path(const Segment& segment, SegmentId id) {
  return segment.path == 0 ? id : segment.path - 1;
}

constexpr bool starts_path(const Segment& segment, SegmentId id) {
  return first_of_path(segment, id) == id;
}

// Returns the positions in the paint order of the segment's path.
IndexRange path_of(const Drawing& drawing, SegmentId id);

// Returns each path that holds any of these segments, once, in paint order.
std::vector<IndexRange> paths_of(const Drawing& drawing, std::span<const SegmentId> ids);

// Returns all segments of those paths, in paint order.
std::vector<SegmentId> whole_paths(const Drawing& drawing, std::span<const SegmentId> ids);

// Returns the segment of the same path that is joined to this end, or `no_segment` at a free end.
SegmentId neighbour(const Drawing& drawing, SegmentId id, End end);

// Calls `visit` with the ids of each path. `ids` must consist of whole paths, in paint order.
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

// Finds the line ends that are attached to other lines, and so must move with them if no joint is
// to open.
#pragma once

#include <linepick/model/editing/document.hpp>
#include <linepick/model/id_set.hpp>

namespace linepick {

struct SegmentEnd {
  SegmentId id = no_segment;
  End end = End::a;

  friend auto operator<=>(const SegmentEnd&, const SegmentEnd&) = default;
};

// Returns every end in the index that is exactly at the point.
std::vector<SegmentEnd> ends_at(const SpatialIndex& index, Point point);

// Adds to `joined` the end that continues from `moving` in its path. With `keep_joints`, it adds
// every other end at that point whose layer is not locked. It adds nothing if `moving` is a point
// between two chords of one curve.
void find_joined_ends(const Document& document, SegmentEnd moving, bool keep_joints,
                      std::vector<SegmentEnd>& joined);

// Returns each end of a line that lies on one of the segments in `supports`, as at a T-junction,
// together with the lowest id among the supports that it lies on. Locked and `excluded` lines are
// left out. `lies_on_support` is the exact test, and is asked only about segments that the index
// finds near the point.
std::vector<std::pair<SegmentEnd, SegmentId>> find_supported_ends(
    const Document& document, std::span<const SegmentId> supports, const IdSet& excluded,
    const std::function<bool(Point, SegmentId)>& lies_on_support);

// Returns the ends of other lines that lie anywhere on `lines`. Locked lines are left out.
std::vector<SegmentEnd> ends_resting_on(const Document& document, const IdSet& lines);

// Returns the segments, and all that can be reached from them end to end without passing through a
// locked one.
std::vector<SegmentId> connected_to(const Document& document, std::span<const SegmentId> ids);

}  // namespace linepick

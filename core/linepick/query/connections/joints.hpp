// Which ends must come along when others move, so that no joint opens.
#pragma once

#include <linepick/model/editing/document.hpp>
#include <linepick/model/id_set.hpp>

namespace linepick {

struct SegmentEnd {
  SegmentId id = no_segment;
  End end = End::a;

  friend auto operator<=>(const SegmentEnd&, const SegmentEnd&) = default;
};

// Every visible end that is exactly at the point.
std::vector<SegmentEnd> ends_at(const SpatialIndex& index, Point point);

// Adds to `joined` the end that goes on from `moving` in its path, or with `keep_joints`, every end
// at that point that is not locked.
void find_joined_ends(const Document& document, SegmentEnd moving, bool keep_joints,
                      std::vector<SegmentEnd>& joined);

// The ends of lines, not locked and not among the `excluded`, that `lies_on_support` says lie on
// one of the `supports`. Each comes once, with the least of those. It is asked only about places on
// or near one.
std::vector<std::pair<SegmentEnd, SegmentId>> find_supported_ends(
    const Document& document, std::span<const SegmentId> supports, const IdSet& excluded,
    const std::function<bool(Point, SegmentId)>& lies_on_support);

// The ends of other lines, not locked, that lie anywhere on these.
std::vector<SegmentEnd> ends_resting_on(const Document& document, const IdSet& lines);

// The segments, and every one that can be reached from them end to end without crossing a locked
// one.
std::vector<SegmentId> connected_to(const Document& document, std::span<const SegmentId> ids);

}  // namespace linepick

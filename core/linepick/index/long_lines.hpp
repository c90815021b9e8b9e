// Bulk-loads the index's tree of long segments.
//
// A box round a long, slanting segment is nearly empty, so these are bounded by capsules. A capsule
// is tight only round segments that are close at both ends. So each segment is taken as a point in
// four dimensions, and they are grouped by median splits, as in a k-d tree. That takes O(n log n).
#pragma once

#include <span>

#include <linepick/index/tree.hpp>

namespace linepick::detail {

// Returns how many nodes it takes to hold that many children.
inline std::size_t nodes_for(std::size_t children) {
  return (children + lanes - 1) / lanes;
}

struct LongLine {
  // The ends are put in a standard order, so that the direction of drawing does not matter.
  LongLine(const Capsule& capsule, SegmentId segment_id);

  std::array<float, 4> ends;  // ax, ay, bx and by
  float radius;
  SegmentId id;
};

// Reorders the lines so that each run of `group_size` has similar ends. It halves them again and
// again, at the median of the end coordinate that varies most.
void group_by_ends(std::span<LongLine> lines, std::size_t group_size);

CapsuleTree pack_long_lines(std::span<LongLine> lines);

}  // namespace linepick::detail

// A box round a long, slanting line is nearly empty, so such lines are grouped by how alike both of
// their ends are, and bounded by capsules.
#pragma once

#include <span>

#include <linepick/index/tree.hpp>

namespace linepick::detail {

inline std::size_t nodes_for(std::size_t children) {
  return (children + lanes - 1) / lanes;
}

struct LongLine {
  // Lines that lie alike get ends that are alike, whichever way they were drawn.
  LongLine(const Capsule& capsule, SegmentId segment_id);

  std::array<float, 4> ends;  // as in a capsule
  float radius;
  SegmentId id;
};

// Halves the lines by the end coordinate that varies most, until they lie in runs of `group_size`.
void group_by_ends(std::span<LongLine> lines, std::size_t group_size);

CapsuleTree pack_long_lines(std::span<LongLine> lines);

}  // namespace linepick::detail

// Bulk-loads the index's trees.
//
// Short segments are sorted along a Hilbert curve and packed 16 to a leaf. The levels above are
// packed by Sort-Tile-Recursive (STR). Both sorts are radix sorts, so this takes about O(n). A long
// segment would swell every rectangle above it, so those go into a tree of capsules instead
// (long_lines.hpp).
#pragma once

#include <span>

#include <linepick/geometry/segment_view.hpp>
#include <linepick/index/leaf_grid.hpp>

namespace linepick::detail {

struct PackedTrees {
  Point origin;  // from which the trees' coordinates are measured
  RectTree short_lines;
  LeafGrid grid;  // of the leaves of `short_lines`
  CapsuleTree long_lines;
};

PackedTrees pack(const SegmentView& segments, std::span<const SegmentId> ids);

}  // namespace linepick::detail

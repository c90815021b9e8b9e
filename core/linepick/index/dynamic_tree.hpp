// Inserts segments into an R-tree one at a time, in O(log n) each, as in Guttman's algorithm. An
// insertion descends through the children whose rectangles grow least, and a node that fills up is
// split at the median of its longer side.
//
// The index keeps edited segments in such a tree. Stretching the packed trees' rectangles to follow
// a segment that has moved far would slow down every search.
#pragma once

#include <optional>

#include <linepick/index/tree.hpp>

namespace linepick::detail {

struct InsertResult {
  std::uint32_t node;
  std::uint32_t lane;  // the child's position in the node, before any split
  // If the insertion filled the node, its children were shared out between it and this new node.
  std::optional<std::uint32_t> sibling;
};

// Returns the leaf and lane that the segment went into. If the result has a `sibling`, the segment
// may have moved since, to any lane of either leaf.
InsertResult insert(RectTree& tree, const Capsule& capsule, SegmentId id);

}  // namespace linepick::detail

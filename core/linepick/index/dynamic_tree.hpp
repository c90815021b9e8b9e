// An R-tree that takes one segment at a time. Edited segments go into one: stretching the packed
// trees' rectangles to follow a far move would spoil them for every search.
#pragma once

#include <optional>

#include <linepick/index/tree.hpp>

namespace linepick::detail {

struct InsertResult {
  std::uint32_t node;
  std::uint32_t lane;
  // If that filled the node, its children were dealt out afresh between it and this new one.
  std::optional<std::uint32_t> sibling;
};

// Says where in the leaves the segment went.
InsertResult insert(RectTree& tree, const Capsule& capsule, SegmentId id);

}  // namespace linepick::detail

// Builds full trees from scratch. Short lines are packed in Hilbert order under rectangles. A long
// line would swell every rectangle above it, so those get a tree of capsules instead.
#pragma once

#include <span>

#include <linepick/geometry/segment_view.hpp>
#include <linepick/index/leaf_grid.hpp>

namespace linepick::detail {

struct PackedTrees {
  Point origin;
  RectTree short_lines;
  LeafGrid grid;  // of those
  CapsuleTree long_lines;
};

PackedTrees pack(const SegmentView& segments, std::span<const SegmentId> ids);

}  // namespace linepick::detail

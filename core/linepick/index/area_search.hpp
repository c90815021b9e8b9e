// Finds the segments of an index tree that may overlap a box, or a strip along a line.
//
// The search is depth first, and tests all 16 children of a node, one in each SIMD lane, at once by
// the separating axis theorem. An area that fits in one cell of the leaf grid (leaf_grid.hpp) skips
// the upper levels. The cost is about O(log n), plus the segments found.
#pragma once

#include <functional>

#include <linepick/index/leaf_grid.hpp>

namespace linepick::detail {

// The area that an axis-aligned rectangle covers as it is swept along a line. A box is one with no
// sweep, and a capsule fits inside one, so the same overlap test serves for every pairing.
struct SweptRect {
  float x, y;                     // the centre
  float sweep_x, sweep_y;         // from the centre to one end of the line
  float half_width, half_height;  // of the rectangle

  // The result is padded to cover the rounding to floats.
  static SweptRect along(Point from, Point to, Point half_size);
};

// These stop, and return false, as soon as `visit` returns false.
bool search_area(const RectTree& tree, const SweptRect& area,
                 const std::function<bool(SegmentId)>& visit);
bool search_area(const RectTree& tree, const LeafGrid& grid, const SweptRect& area,
                 const std::function<bool(SegmentId)>& visit);
bool search_area(const CapsuleTree& tree, const SweptRect& area,
                 const std::function<bool(SegmentId)>& visit);

}  // namespace linepick::detail

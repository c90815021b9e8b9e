// Searches a tree through an area.
#pragma once

#include <functional>

#include <linepick/index/leaf_grid.hpp>

namespace linepick::detail {

// What an upright rectangle covers as it slides along a line. A box is one that does not slide,
// and a capsule fits inside one, so a single overlap test serves for every pairing.
struct SweptRect {
  float x, y;                     // the middle
  float sweep_x, sweep_y;         // from the middle to one end of the line
  float half_width, half_height;  // of the rectangle

  static SweptRect along(Point from, Point to, Point half_size);
};

// These stop, and return false, as soon as `visit` does.
bool search_area(const RectTree& tree, const SweptRect& area,
                 const std::function<bool(SegmentId)>& visit);
bool search_area(const RectTree& tree, const LeafGrid& grid, const SweptRect& area,
                 const std::function<bool(SegmentId)>& visit);
bool search_area(const CapsuleTree& tree, const SweptRect& area,
                 const std::function<bool(SegmentId)>& visit);

}  // namespace linepick::detail

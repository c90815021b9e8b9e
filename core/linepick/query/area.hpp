// Finds the segments in a rectangle, in no particular order.
//
// Lengths are in the segments' own unit. These functions only read, so threads may call them at
// once.
#pragma once

#include <vector>

#include <linepick/index/spatial_index.hpp>

namespace linepick {

// Returns the segments that have both ends inside the area.
std::vector<SegmentId> enclosed_by(const SpatialIndex& index, const Box& area);

// Returns the segments that have any ink inside the area. *Ink* is the area that a stroke paints.
std::vector<SegmentId> touched_by(const SpatialIndex& index, const Box& area);

}  // namespace linepick

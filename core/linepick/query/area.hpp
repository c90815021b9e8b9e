// The segments in a rectangle, in no particular order.
//
// Lengths are in the segments' own unit. These functions only read, so threads may call them at
// once.
#pragma once

#include <vector>

#include <linepick/index/spatial_index.hpp>

namespace linepick {

// Those with both ends inside.
std::vector<SegmentId> enclosed_by(const SpatialIndex& index, const Box& area);

// Those with any ink inside.
std::vector<SegmentId> touched_by(const SpatialIndex& index, const Box& area);

}  // namespace linepick

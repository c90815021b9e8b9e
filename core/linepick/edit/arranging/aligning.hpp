// Lining shapes up, by the boxes round their centre lines. Paths whose ends meet move as one.
#pragma once

#include <linepick/model/editing/edit.hpp>

namespace linepick {

using Axis = double Point::*;

// The share is of the way from a box's least side to its most: 0, 0.5 or 1. Several shapes go by
// the box round them all, and one alone by the page.
Edit align_shapes(const Drawing& drawing, std::span<const SegmentId> ids, Axis axis, double share);
// Leaves equal gaps between them. The outermost two stay.
Edit distribute_shapes(const Drawing& drawing, std::span<const SegmentId> ids, Axis axis);

}  // namespace linepick

// Aligning and distributing shapes, by the bounding boxes of their centre lines. A shape is a
// `ConnectedPaths`: paths whose ends meet move as one.
#pragma once

#include <span>

#include <linepick/model/editing/edit.hpp>

namespace linepick {

using Axis = double Point::*;  // `&Point::x` or `&Point::y`

// `share` says what to line up: 0 for the boxes' lower sides along the axis, 0.5 for their middles
// and 1 for their upper sides. Several shapes are aligned with the box round them all. One alone is
// aligned with the page, and this throws an Error if the drawing has no page.
Edit align_shapes(const Drawing& drawing, std::span<const SegmentId> ids, Axis axis, double share);
// Leaves equal gaps between the shapes, without moving the outermost two. Throws an Error if there
// are fewer than three.
Edit distribute_shapes(const Drawing& drawing, std::span<const SegmentId> ids, Axis axis);

}  // namespace linepick

// Aligning and distributing, by the bounding boxes of centre lines. These move as one: paths whose
// ends meet, the paths of a shape, a group that is given whole, and a closed outline with the given
// things that lie inside it (a part, in parts.hpp). Each such unit is called a shape below.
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

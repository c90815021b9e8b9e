// Keeps shapes valid through edits that know only about lines. `Document` does this for every edit,
// so an operation needs to say nothing about fills.
//
// A fill follows its outline while that stays in one piece: it may be reshaped, lose a hole or lose
// a side. But an outline that is broken into more paths, joined to another, or scattered through
// the paint order would enclose some other area. The fill is then given a boundary where its
// outline was (objects/object.hpp), so that the picture does not change. The exception is islands
// that do not overlap: when those are parted, each becomes a filled shape of its own.
//
// The other rules are these:
// - Lines with no stroke gain one when they are given a width or dashes, or lose their fill, or are
//   moved away from it. Giving them all another colour recolours the fill.
// - A text, a picture or an annotation goes wherever its frame is moved.
// - A dimension follows the lines that it measures (measured_lines.hpp).
// - A gradient that is fitted to a shape's bounds is fitted again when the shape is reshaped.
//
// An edit that touches no shape costs a glance at each of its segments, and so does one that only
// moves plain fills. Any other takes a pass over the drawing.
#pragma once

#include <linepick/model/editing/edit.hpp>

namespace linepick {

// Adds to an edit, which has not been applied yet, whatever it needs to leave the shapes valid.
void keep_shapes_valid(const Drawing& drawing, Edit& edit);

// If the gradient follows its shape's bounds, this fits its frame to the box that the segments have
// within that frame.
void refit_gradient(std::shared_ptr<const Gradient>& gradient, const Drawing& drawing,
                    std::span<const SegmentId> ids);

// Makes the edit transform the gradients, patterns, clips, markers and content of the shapes that
// lie wholly among these segments. An operation calls this if it applies one transform to all of
// them. `width_scale` is what it multiplies their widths by.
void transform_paints(Edit& edit, const Drawing& drawing, std::span<const SegmentId> ids,
                      const Transform& transform, double width_scale = 1);

}  // namespace linepick

// Moving the selection or one end, with the neighbours that stretch to follow.
#pragma once

#include <functional>

#include <linepick/editor/workspace.hpp>
#include <linepick/geometry/transform.hpp>
#include <linepick/query/joints.hpp>

namespace linepick {

// The ends of other lines that follow the selection. Sorted, as are those below.
std::vector<SegmentEnd> ends_following_selection(const Workspace& space);

// The end itself, the other selected ends at that point, and those that follow them.
std::vector<SegmentEnd> ends_following_handle(const Workspace& space, SegmentEnd handle);

// The segments of these sorted ends, with each of the ends put where `moved` says.
std::vector<Piece> with_ends_moved(const Drawing& drawing, std::span<const SegmentEnd> ends,
                                   const std::function<Point(Point)>& moved);

// The ends that can be dragged by themselves: those of a modest selection, on paths with a line
// that is long enough on screen to leave room to grab the whole too.
std::vector<SegmentEnd> handles(const Workspace& space);

void nudge_selection(Workspace& space, Point by, UndoStep step);

void transform_selection(Workspace& space, const Transform& transform, std::string name);
// These two work about the middle of the selection. Degrees are counter-clockwise, as it looks on
// the screen.
void rotate_selection(Workspace& space, double degrees);
void scale_selection(Workspace& space, Point factors, std::string name);

// From its least corner. While proportions are kept, the side that differs sets the other too.
void resize_selection(Workspace& space, Point size);

// Puts one end of a selected line there, as dragging its handle would.
void move_end(Workspace& space, SegmentEnd end, Point place);

}  // namespace linepick

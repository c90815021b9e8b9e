// What one click does in a map or a maze, whether by a tool or by a step. Each throws an Error for
// what cannot be done.
#pragma once

#include <linepick/edit/maps/maze_walls.hpp>
#include <linepick/editor/workspace.hpp>

namespace linepick {

// The one within the tolerance, even if a wall is nearer. `no_segment` if there is none.
SegmentId door_at(const Workspace& space, Point place, double tolerance);
// With the rest of its path.
void open_or_shut(Workspace& space, SegmentId door);

// On the drawing's own grid.
CellSide cell_side_at(const Workspace& space, Point place);
// A new one looks like the nearest line of the current layer.
void add_or_remove_wall(Workspace& space, Point place);

}  // namespace linepick

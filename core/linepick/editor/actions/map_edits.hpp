// What a click does to a door of a map or a wall of a maze. A door is a line on the layer Doors or
// Open Doors, and a maze's walls lie on the sides of the grid's cells. The tools and the commands
// share these functions, which throw an Error if the edit cannot be made.
#pragma once

#include <linepick/edit/maps/maze_walls.hpp>
#include <linepick/editor/workspace/workspace.hpp>

namespace linepick {

// Returns the nearest door within the tolerance, even if a wall is nearer, or else `no_segment`.
SegmentId door_at(const Workspace& workspace, Point place, double tolerance);
// Opens the door if it is shut, and otherwise shuts it. The whole of its path changes.
void toggle_door(Workspace& workspace, SegmentId door);

// Returns the nearest side of a cell of the drawing's own grid.
CellSide cell_side_at(const Workspace& workspace, Point place);
// Removes the wall on the nearest side of a cell, or adds one if there is none. A new wall takes
// the style of the nearest line on the current layer.
void add_or_remove_wall(Workspace& workspace, Point place);

}  // namespace linepick

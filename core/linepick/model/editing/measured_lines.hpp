// Makes dimensions follow the lines that they measure.
//
// No link is stored. A measured point belongs to a line that it lies on when the edit is made, or
// to an arc whose centre it is. If there are several, it belongs to the one that it most plainly
// measures: a line that has both of the dimension's points, or else the one that is most nearly
// square to the dimension. Of two that are equal, one that moves wins, since a
// plan often has a wall on several layers.
//
// An edit to a drawing with dimensions costs a glance at each object and a search for each changed
// line. One that touches a measured point takes a pass over the drawing.
#pragma once

#include <linepick/model/editing/edit.hpp>

namespace linepick {

// Adds to an edit, which has not been applied yet, the changes to dimensions. Those that the edit
// itself has transformed get their new values and readable text.
void update_dimensions(const Drawing& drawing, Edit& edit);

}  // namespace linepick

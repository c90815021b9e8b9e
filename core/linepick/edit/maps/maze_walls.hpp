// Editing a maze one side of a cell at a time. A maze's walls run between *posts*: the points of a
// square lattice, which are the corners of its cells.
#pragma once

#include <vector>

#include <linepick/model/editing/document.hpp>
#include <linepick/model/setup/grid.hpp>

namespace linepick {

struct CellSide {
  Segment line;                  // from post to post
  std::vector<SegmentId> walls;  // the editable walls that run along it, in ascending order
};

CellSide nearest_cell_side(const Document& document, const Grid& lattice, Point place);
// Clears that side of the cell. A wall that is longer than the side keeps the rest of its length.
Edit remove_wall(const Drawing& drawing, const Grid& lattice, const CellSide& side);

}  // namespace linepick

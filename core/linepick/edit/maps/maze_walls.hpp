// A maze's walls, one side of a cell at a time.
#pragma once

#include <linepick/model/editing/document.hpp>
#include <linepick/model/setup/grid.hpp>

namespace linepick {

struct CellSide {
  Segment line;                  // from post to post
  std::vector<SegmentId> walls;  // that run along it, and can be edited
};

CellSide side_nearest(const Document& document, const Grid& lattice, Point place);
// A longer wall loses only that much.
Edit remove_wall(const Drawing& drawing, const Grid& lattice, const CellSide& side);

}  // namespace linepick

// Finds the walls that seal one point off from another, so that the editor can highlight them.
//
// They lie on a cycle of walls and narrow gaps that crosses the line between the points an odd
// number of times. A breadth-first search finds one in the graph's double cover, which has each
// cluster of walls (narrow_gaps.hpp) twice: as reached by an even number of crossings, and by an
// odd number. The cost is linear in the gaps.
#pragma once

#include <linepick/query/floor/narrow_gaps.hpp>

namespace linepick {

// Returns the segments of a short cycle that goes round one point and not the other, in order of
// id. The list is empty if there is no such cycle.
std::vector<SegmentId> find_separating_walls(const WallTree& walls, const NarrowGaps& gaps,
                                             Point from, Point to);

}  // namespace linepick

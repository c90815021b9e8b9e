// The walls that stand between two places.
#pragma once

#include <linepick/query/floor/narrow_gaps.hpp>

namespace linepick {

// Those of a short loop of barriers that goes round one place and not the other, in rising order.
// Empty if there is none.
std::vector<SegmentId> sealing_walls(const WallTree& walls, const Barriers& barriers, Point from,
                                     Point to);

}  // namespace linepick

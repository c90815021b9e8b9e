// The walls that stand between two places.
#pragma once

#include <linepick/query/floor/narrow_gaps.hpp>

namespace linepick {

// Those of a short loop of barriers that goes round one place and not the other, in rising order.
// Empty if there is none.
std::vector<SegmentId> find_separating_walls(const WallTree& walls, const NarrowGaps& gaps,
                                             Point from, Point to);

}  // namespace linepick

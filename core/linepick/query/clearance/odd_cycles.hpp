// A token of radius r is shut in exactly when some loop of walls, with no gap as wide as 2r, goes
// round one of two points and not the other; such a loop crosses the straight line between them an
// odd number of times.
#pragma once

#include <linepick/model/progress.hpp>
#include <linepick/query/walls/wall_tree.hpp>

namespace linepick {

// Each gives the widest gap of an odd loop whose gaps are all below `too_wide`, if there is one.

// Of whichever it comes upon first. That takes one pass over the walls.
std::optional<Gap> find_any_odd_cycle(const WallTree& walls, Point from, Point to, double too_wide,
                                      const Progress& progress);
// Of the one in which that is narrowest, which takes about ten.
std::optional<Gap> find_tightest_odd_cycle(const WallTree& walls, Point from, Point to,
                                           double too_wide, const Progress& progress);

}  // namespace linepick

// Finds the gaps between walls that are too narrow for a token, which is a disc that moves among
// them. With the walls, these gaps make the cycles that divide the plane into *rooms*, which the
// token cannot leave.
//
// The search is a dual-tree traversal of the wall tree. A node that is smaller than the token's
// radius counts as one *cluster*, which is named by its first wall. Gaps inside a cluster are
// ignored, and one gap between two clusters is usually enough. Otherwise each chord of a fine curve
// would have a gap to thousands of others. The cost is about O(n log n), plus the gaps found.
#pragma once

#include <linepick/model/progress.hpp>
#include <linepick/query/walls/wall_tree.hpp>

namespace linepick {

struct NarrowGap {
  Wall one;  // the clusters on either side
  Wall other;
  Point from;  // the ends of the gap
  Point to;

  // The token's centre can be nowhere on this polyline.
  std::array<Point, 4> bridge(const WallTree& walls) const {
    return walls.bridge(one, from, to, other);
  }
};

struct NarrowGaps {
  std::vector<NarrowGap> all;
  std::vector<Wall> cluster_of;  // by wall
};

// `radius` is the token's. Two gaps between the same two clusters enclose a nook, and both are sure
// to be listed only if one of the `points` may lie in that nook. Throws an Error if the walls cross
// or crowd each other millions of times.
NarrowGaps find_narrow_gaps(const WallTree& walls, double radius, std::span<const Point> points,
                            const Progress& progress);

}  // namespace linepick

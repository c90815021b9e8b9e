// The gaps that a token of some radius cannot pass. Together with the walls that they link, they
// make the loops that part the floor into rooms.
#pragma once

#include <linepick/model/progress.hpp>
#include <linepick/query/walls/wall_tree.hpp>

namespace linepick {

// Walls that all lie within the token's radius of each other are one *huddle*, which goes by its
// first. Otherwise a fine curve would have a barrier from each chord to thousands more.
struct NarrowGap {
  Wall one;  // two huddles
  Wall other;
  Point from;  // across the gap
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

// A nook between two huddles is told apart only if one of the `points` may be in it. Throws an
// Error if the walls cross or crowd each other too often.
NarrowGaps find_narrow_gaps(const WallTree& walls, double radius, std::span<const Point> points,
                            const Progress& progress);

}  // namespace linepick

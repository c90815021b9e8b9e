// The gaps that a token of some radius cannot pass. Together with the walls that they link, they
// make the loops that part the floor into rooms.
#pragma once

#include <linepick/model/progress.hpp>
#include <linepick/query/walls/wall_tree.hpp>

namespace linepick {

// Walls that all lie within the token's radius of each other are one *huddle*, which goes by its
// first. Otherwise a fine curve would have a barrier from each chord to thousands more.
struct Barrier {
  Wall one;  // two huddles
  Wall other;
  Point from;  // across the gap
  Point to;
};

struct Barriers {
  std::vector<Barrier> all;
  std::vector<Wall> huddle_of;  // by wall

  // From the middle of one huddle to that of the other. The token's centre can be nowhere on it.
  static std::array<Point, 4> first_segment_of_line(const WallTree& walls, const Barrier& barrier) {
    return {walls.middle(barrier.one), barrier.from, barrier.to, walls.middle(barrier.other)};
  }
};

// A nook between two huddles is told apart only if one of the `places` may be in it. Throws an
// Error if the walls cross or crowd each other too often.
Barriers barriers_among(const WallTree& walls, double radius, std::span<const Point> places,
                        const Progress& progress);

}  // namespace linepick

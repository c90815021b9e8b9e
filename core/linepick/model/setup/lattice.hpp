// The posts that a maze's walls stand between.
#pragma once

#include <linepick/model/drawing.hpp>
#include <linepick/model/setup/grid.hpp>

namespace linepick {

// From post to post along one line of a lattice. Posts are counted from its origin.
struct LatticeWall {
  Point least;
  Point most;

  double cells() const { return distance(least, most); }
};

// Absent if it is a curve, lies aslant, or has an end that is at no post.
std::optional<LatticeWall> on_lattice(const Grid& lattice, const Drawing& drawing, SegmentId id);

// The drawing's grid, unless the commonest length of wall makes a coarser one that fits as many.
// Absent if it has neither.
std::optional<Grid> lattice_of(const Drawing& drawing, std::span<const SegmentId> walls);

}  // namespace linepick

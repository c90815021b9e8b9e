// Fits a maze's walls to a lattice: a square grid whose points, called posts, are the only places
// where walls may end.
#pragma once

#include <linepick/model/drawing.hpp>
#include <linepick/model/setup/grid.hpp>

namespace linepick {

// A horizontal or vertical wall between two posts. Its ends are in cells from the lattice's origin,
// and `min` has the smaller coordinates.
struct LatticeWall {
  Point min;
  Point max;

  double cells() const { return distance(min, max); }
};

// Returns nothing if the segment is a chord, is slanted, has no length or has an end off the posts.
std::optional<LatticeWall> on_lattice(const Grid& lattice, const Drawing& drawing, SegmentId id);

// Returns the lattice that the walls stand on. The candidates are the drawing's grid and the
// lattice whose spacing is the commonest length of wall. The second wins if it is coarser and fits
// at least as many walls, or if the extra walls that it fits are over half of the total. Returns
// nothing if neither candidate exists.
std::optional<Grid> lattice_of(const Drawing& drawing, std::span<const SegmentId> walls);

}  // namespace linepick

// Clips a hatch's line pattern to its boundary, so that the painter has nothing to clip.
//
// This is a scanline fill. For each family of parallel lines, it finds where every boundary edge
// crosses the lines, sorts the crossings by line and along it, and draws the dashes between each
// pair. The cost is O(e + c log c) a family, for e edges and c crossings, plus the dashes drawn.
#pragma once

#include <optional>

#include <linepick/backdrop/dxf/flat_paths.hpp>

namespace linepick::dxf::backdrop {

// Parallel lines, one through `base` plus each whole multiple of `offset`.
struct LineFamily {
  double degrees;
  Point base;
  Point offset;
  std::vector<double> dashes;  // a gap is negative, and a dot is 0
};

// Returns the dashes that lie inside the loops by the even-odd rule, or nothing if there are too
// many.
std::optional<FlatPaths> clip_pattern(const FlatPaths& loops, std::span<const LineFamily> families,
                                      Budget& budget);

}  // namespace linepick::dxf::backdrop

// Clips a hatch's line pattern to its boundary, so that the painter has nothing to clip.
//
// Each family of parallel lines is a scanline fill (geometry/regions/scanlines.hpp), and its dashes
// are drawn in the intervals that lie inside. The cost is that of the fills, plus the dashes drawn.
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

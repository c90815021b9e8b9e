// A hatch's pattern, cut to its boundary here so that the painter has nothing to clip.
#pragma once

#include <optional>

#include <linepick/backdrop/dxf/flat_paths.hpp>

namespace linepick::dxf::backdrop {

// Parallel lines, one through each multiple of `offset` from `base`.
struct LineFamily {
  double degrees;
  Point base;
  Point offset;
  std::vector<double> dashes;  // a gap is negative, and a dot is 0
};

// What lies inside the loops by the even-odd rule. Absent if that takes too many lines.
std::optional<FlatPaths> clip_pattern(const FlatPaths& loops, std::span<const LineFamily> families,
                                      Budget& budget);

}  // namespace linepick::dxf::backdrop

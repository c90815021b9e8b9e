// The floor as pixels.
#pragma once

#include <linepick/query/floor/floor.hpp>

namespace linepick {

// Those that some part of the token can get to. Which doorways it passes is exact at any zoom; the
// edge of the area is right to a pixel or two.
Mask covered_in(const Raster& raster, const Floor& floor, const SpatialIndex& walls,
                const Progress& progress = {});

}  // namespace linepick

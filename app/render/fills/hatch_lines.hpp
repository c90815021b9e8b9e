// Finds the dashes of a hatch pattern that lie inside a fill and in sight.
//
// Each family of lines is a scanline fill (geometry/regions/scanlines.hpp) that is limited to the
// lines that pass through the region. A pattern that is too dense to make out gives no lines, so
// the cost is bounded by the number of pixels, at any zoom.
#pragma once

#include <functional>

#include <linepick/model/objects/paint.hpp>

#include "render/fills/fill_outline.hpp"

namespace linepick {

// Calls `visit` with the ends of each dash, in the pattern's own coordinates, which `mapping` takes
// to pixels. `region` is in pixels. Returns the fraction of the area that is covered by the lines
// that were too dense to visit, which the caller should paint as a tint.
double for_each_hatch_line(const HatchPattern& pattern, const FillOutline& outline, FillRule rule,
                           const PixelMapping& mapping, const Box& region,
                           const std::function<void(Point, Point)>& visit);

}  // namespace linepick

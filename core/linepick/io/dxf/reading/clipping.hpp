// Block references that XCLIP has cut down to a boundary.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include <linepick/geometry/region.hpp>
#include <linepick/io/dxf/syntax/records.hpp>
#include <linepick/io/importing/importer.hpp>

namespace linepick::dxf {

// A SPATIAL_FILTER's polygon, in its block's coordinates. Empty if the clip is turned off.
std::vector<Point> boundary_of_clip(const Record& filter);

// `space` leads from the block into the drawing.
Region region_within_clip(std::span<const Point> boundary, const Transform3& space);

// Draws as much as lies in all of the regions of what `draw` would, which may be called twice.
// Returns whether that is less.
bool draw_clipped(const std::function<void(Importer&)>& draw,
                  std::span<const Region* const> regions, Importer& importer);

}  // namespace linepick::dxf

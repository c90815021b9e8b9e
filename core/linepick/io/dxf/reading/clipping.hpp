// Reads block references that are clipped to a polygon, as AutoCAD's XCLIP command does.
//
// Each entity of the block is first drawn into a scratch drawing. Its lines are then cut where they
// cross the boundary, and the parts inside are copied to the real drawing.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include <linepick/geometry/regions/clipping.hpp>
#include <linepick/io/dxf/syntax/records.hpp>
#include <linepick/io/importing/importer.hpp>

namespace linepick::dxf {

// Returns a SPATIAL_FILTER's polygon in its block's coordinates, or no points if it is turned off.
std::vector<Point> boundary_of_clip(const Record& filter);

// `boundary` must not be empty. `space` maps the block's coordinates to the drawing's.
FilledShape area_within_clip(std::span<const Point> boundary, const Transform3& space);

// Adds to `importer` the parts of what `draw` draws that lie inside all of the regions. `draw` may
// be called more than once. Returns whether anything was cut off.
bool draw_clipped(const std::function<void(Importer&)>& draw, Regions regions, Importer& importer);

}  // namespace linepick::dxf

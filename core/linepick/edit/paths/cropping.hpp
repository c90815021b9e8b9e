// Cropping: cuts lines where they cross the boundary of a region, and keeps the inside or the
// outside. A line that runs along the boundary counts as inside.
#pragma once

#include <span>

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/geometry/regions/clipping.hpp>

namespace linepick {

Edit crop_lines(const Drawing& drawing, std::span<const SegmentId> ids, const Region& region,
                Keep keep);

// Returns the region that the outlines among these lines enclose, less their holes. It points into
// the drawing's curves, and so must not outlive them. Throws an Error if an outline is open.
Region enclosed_region(const Drawing& drawing, std::span<const SegmentId> ids);

}  // namespace linepick

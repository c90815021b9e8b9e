// Removes the vertices that hardly bend a path, by the Douglas-Peucker algorithm
// (geometry/simplify.hpp).
#pragma once

#include <linepick/model/editing/edit.hpp>
#include <linepick/model/progress.hpp>

namespace linepick::plot {

struct SimplifyResult {
  Edit edit;
  std::size_t corners_dropped = 0;
};

// Removes a vertex only between two of these lines that are straight, untapered and of one style.
// No centre line moves farther than the tolerance. Paths with dashes or SVG markers, and the doors
// and windows of a tabletop map, are left alone.
SimplifyResult simplify_paths(const Drawing& drawing, std::span<const SegmentId> ids,
                              double tolerance, const Progress& progress = {});

}  // namespace linepick::plot

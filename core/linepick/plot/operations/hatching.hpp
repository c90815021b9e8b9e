// Fills closed paths with parallel lines, for a pen that cannot fill.
#pragma once

#include <linepick/model/editing/edit.hpp>
#include <linepick/model/progress.hpp>

namespace linepick::plot {

struct Hatched {
  Edit edit;
  std::size_t shapes = 0;     // each an outline with its holes
  std::size_t too_small = 0;  // of those, the ones that no line crosses
  std::size_t strokes = 0;
  std::size_t open_paths = 0;
};

// An outline that is inside another of these, in the same pen, is a hole in it. The lines are at
// that angle as it is seen, and lie alike in all shapes. A stroke goes from one to the next along
// the outline. It is painted just over its shape, in the outline's colour and width.
Hatched hatch_shapes(const Drawing& drawing, std::span<const SegmentId> ids, double degrees,
                     double pitch, const Progress& progress = {});

}  // namespace linepick::plot

// Fills closed paths with parallel lines, for a pen plotter, which cannot fill an area in any other
// way.
//
// This is a scanline fill by the even-odd rule (geometry/regions/scanlines.hpp). To spare pen
// lifts, the intervals are then linked greedily into zigzags: at the end of one, the stroke follows
// the outline to a neighbouring interval that has not been drawn. Each interval is drawn exactly
// once, and the cost is O(c log c) for c crossings.
#pragma once

#include <linepick/model/editing/edit.hpp>
#include <linepick/model/progress.hpp>

namespace linepick::plot {

struct HatchResult {
  Edit edit;
  std::size_t shapes = 0;      // each is an outline with its holes
  std::size_t too_small = 0;   // the shapes that no line crosses
  std::size_t strokes = 0;     // the zigzags, each drawn without lifting the pen
  std::size_t open_paths = 0;  // these are not hatched
};

// An outline that lies inside another selected outline of the same layer and colour is a hole in
// it. `degrees` is the direction of the hatch lines as seen on screen, and `pitch` is their
// spacing. The hatch lines of all shapes line up with each other. The strokes are painted just
// above their shape, in its outline's colour and width.
HatchResult hatch_shapes(const Drawing& drawing, std::span<const SegmentId> ids, double degrees,
                         double pitch, const Progress& progress = {});

}  // namespace linepick::plot

// Covers fills or closed paths with parallel lines, for a pen plotter, which cannot fill an area in
// any other way.
//
// This is a scanline fill (geometry/regions/scanlines.hpp). To spare pen
// lifts, the intervals are then linked greedily into zigzags: at the end of one, the stroke follows
// the outline to a neighbouring interval that has not been drawn. Each interval is drawn exactly
// once, and the cost is O(c log c) for c crossings.
#pragma once

#include <linepick/model/editing/edit.hpp>
#include <linepick/model/progress.hpp>

namespace linepick::plot {

struct HatchResult {
  Edit edit;
  std::size_t shapes = 0;      // each is a fill, or an outline with its holes
  std::size_t too_small = 0;   // the shapes that no line crosses
  std::size_t strokes = 0;     // the zigzags, each drawn without lifting the pen
  std::size_t open_paths = 0;  // these are not hatched
  std::size_t masks = 0;       // nor are white shapes with no stroke, if there are other fills
};

// Hatches the fills of the shapes that these segments are in, each by its rule, within its clip and
// in its colour. If there are none, it hatches the closed paths in their own colours, and an
// outline inside another of the same layer and colour is a hole in it.
//
// `degrees` is the direction of the hatch lines as seen on screen, and `pitch` is their spacing.
// The lines of all shapes line up with each other. They are plain lines in their shape's group, and
// are painted just above the shape.
HatchResult hatch_shapes(const Drawing& drawing, std::span<const SegmentId> ids, double degrees,
                         double pitch, const Progress& progress = {});

}  // namespace linepick::plot

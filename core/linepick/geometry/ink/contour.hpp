// Builds the outline of the ink of some segments (the area that their strokes cover), as loops of
// lines and arcs that fill it by the nonzero rule. The SVG writer uses this for tapers and joints
// that a stroke cannot express.
//
// It collects the edges of the ink's convex pieces, which all run the same way round. Where two
// pieces abut, their edges run in opposite directions and cancel. The rest are linked end to start.
// Pieces that overlap are not merged, so the loops may overlap too. The cost is O(n log n).
#pragma once

#include <vector>

#include <linepick/geometry/curves/line_or_arc.hpp>
#include <linepick/geometry/ink/ink.hpp>

namespace linepick {

class Contour {
 public:
  void add(const ShapedSegment& shaped);
  // Returns the edges in order. Each starts where the one before it ends, unless it starts a new
  // loop. Every arc turns left, by at most half a turn.
  std::vector<LineOrArc> loops() &&;

 private:
  void add_seam(const Segment& seam, const Segment& line);

  std::vector<LineOrArc> edges_;
};

}  // namespace linepick

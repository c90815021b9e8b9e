// Finds the handles of the selection: the points that the user drags to move a line's end, reshape
// a curve or change a width. The canvas draws them, and the Select tool hit-tests the same list.
#pragma once

#include <linepick/edit/paths/curve_shaping.hpp>
#include <linepick/editor/workspace/workspace.hpp>

namespace linepick {

struct Handle {
  SegmentId id = no_segment;  // the line that it belongs to
  Grip grip;                  // its kind and its position
};

struct Handles {
  std::vector<Handle> all;
  std::vector<Segment> guide_lines;  // thin lines that lead to control points and width handles
};

// Returns no handles unless the whole selection is in one path. Lines that are too small on the
// screen get none either, since their handles would leave nowhere to grab the line itself. A
// selection of very many lines has no handles on its vertices or curves. The two ends of an open
// selection also get a width handle, beside the painted stroke. During a drag, the handles are
// where the preview has them.
Handles find_handles(const Workspace& workspace);

// The axis along which a width handle slides: from an end of the selection, at right angles to it.
struct WidthAxis {
  Point origin;
  Point direction;  // a unit vector
};
WidthAxis width_axis(const Workspace& workspace, End end);

}  // namespace linepick

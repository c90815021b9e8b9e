// The points by which selected lines can be dragged into other shapes.
#pragma once

#include <linepick/edit/paths/curve_shaping.hpp>
#include <linepick/editor/workspace.hpp>

namespace linepick {

struct Handle {
  SegmentId id = no_segment;  // of the line
  Grip grip;
};

struct Handles {
  std::vector<Handle> all;
  std::vector<Segment> guide_lines;  // to the control points and the widths among them
};

// Only a selection that is all in one path has any, and they are where the preview has them. Lines
// that are too small to leave room for a grip between their ends have none. The selection also has
// one on its edge at each end, for the width there.
Handles find_handles(const Workspace& space);

// The line that such a handle slides along.
struct WidthAxis {
  Point origin;
  Point direction;  // of length 1
};
WidthAxis width_axis(const Workspace& space, End end);

}  // namespace linepick

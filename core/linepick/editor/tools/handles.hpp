// The points by which selected lines can be dragged into other shapes.
#pragma once

#include <linepick/edit/curve_shaping.hpp>
#include <linepick/editor/workspace.hpp>

namespace linepick {

struct Handle {
  SegmentId id = no_segment;  // of the line
  Grip grip;
};

struct Handles {
  std::vector<Handle> all;
  std::vector<Segment> arms;  // to the control points among them
};

// Those of a modest selection, where the preview has them, on paths with a line that is long enough
// on screen to leave room to grab the whole too.
Handles handles(const Workspace& space);

}  // namespace linepick

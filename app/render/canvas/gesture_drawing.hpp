// The drawing as a gesture in progress would leave it. The canvas paints this in place of the
// document's own when fills are involved, so that they follow their lines and everything keeps its
// place in the paint order.
//
// It is a copy-on-write snapshot with the gesture's edit applied, so it costs little more than
// that edit does. It has no index: what has not changed is found through the document's.
#pragma once

#include <linepick/editor/workspace/workspace.hpp>

namespace linepick {

struct GestureDrawing {
  // Leaves out any lines that the gesture adds. If the edit is impossible, nothing changes.
  explicit GestureDrawing(const Workspace& workspace);

  Drawing drawing;
  std::vector<SegmentId> changed;  // the segments that differ from the document's, or are new
  // These hold all that is painted differently, as it is in the document and as it is here.
  Box area_before;
  Box area_after;
};

// Returns whether the preview is better shown as a `GestureDrawing` than by floating the lines that
// it changes. Floating is quicker where there is much to repaint, but cannot reshape a fill.
bool needs_gesture_drawing(const Workspace& workspace);

// Returns the shapes that these segments are in, in ascending order.
std::vector<ObjectId> shapes_holding(const Drawing& drawing, std::span<const SegmentId> ids);

}  // namespace linepick

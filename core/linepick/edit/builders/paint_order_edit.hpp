// Builds an edit that moves whole paths to other places in the paint order, and changes nothing
// else about them. They are numbered between their new neighbours, so the edit lists only them. If
// there are too few free numbers there, it renumbers the whole drawing.
#pragma once

#include <linepick/model/editing/edit.hpp>

namespace linepick {

struct PaintOrderMove {
  std::vector<SegmentId> ids;  // whole paths, in the order that they are to have
  LayerId layer = 0;           // it must not be empty
  // They go just under the segment that is now at this position. It must be in the layer's range,
  // or at its end, and not in the middle of a path.
  std::size_t position = 0;
};

// Of two moves to one place, the later is painted over the earlier.
Edit move_in_paint_order(const Drawing& drawing, std::vector<PaintOrderMove> moves,
                         std::string name);

}  // namespace linepick

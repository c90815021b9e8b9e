// A line can be edited while it is there, on a layer that is neither hidden nor locked.
#pragma once

#include <algorithm>

#include <linepick/model/drawing.hpp>

namespace linepick {

inline bool is_editable(const Drawing& drawing, SegmentId id) {
  return drawing.contains(id) && drawing.layer_of(id).editable();
}

// In paint order.
inline std::vector<SegmentId> editable_ids(const Drawing& drawing) {
  std::vector<SegmentId> ids = drawing.visible_ids();
  if (std::ranges::any_of(drawing.properties().layers, &Layer::locked))
    std::erase_if(ids, [&](SegmentId id) { return !is_editable(drawing, id); });
  return ids;
}

}  // namespace linepick

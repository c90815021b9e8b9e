// New lines. The first takes the drawing's `id_limit()` as its id.
#pragma once

#include <linepick/model/edit.hpp>

namespace linepick {

// On top of its layer.
Edit add_line(const Drawing& drawing, LayerId layer, Point from, Point to, const FullStyle& look);
// From the end of the path that `id` is in. A line back to its start closes it.
Edit extend_path(const Drawing& drawing, SegmentId id, Point to, const Style& style);

}  // namespace linepick

// Raising and lowering paths in the paint order, within their layers. Each function moves the whole
// paths that hold the given lines.
#pragma once

#include <span>

#include <linepick/model/editing/document.hpp>

namespace linepick {

enum class StackDirection { up, down };

// Moves them past the next path that reaches into the lines' bounding box, so that the step is
// likely to show, or simply past the next path if none does.
Edit restack_one_step(const Document& document, std::span<const SegmentId> ids,
                      StackDirection direction);
Edit restack_all_the_way(const Drawing& drawing, std::span<const SegmentId> ids,
                         StackDirection direction);

}  // namespace linepick

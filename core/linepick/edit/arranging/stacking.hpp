// Raising and lowering in the paint order. Each function moves the whole paths and shapes that hold
// the given segments. They stay in their layers, and in any group that does not move with them.
// They pass other shapes and groups whole, and never go under a page's background.
#pragma once

#include <span>

#include <linepick/model/editing/document.hpp>

namespace linepick {

enum class StackDirection { up, down };

// Moves them past the next path, shape or group that reaches into their bounding box, so that the
// step is likely to show, or simply past the next one if none does.
Edit restack_one_step(const Document& document, std::span<const SegmentId> ids,
                      StackDirection direction);
Edit restack_all_the_way(const Drawing& drawing, std::span<const SegmentId> ids,
                         StackDirection direction);

}  // namespace linepick

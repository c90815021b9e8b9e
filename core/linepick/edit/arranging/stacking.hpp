// Changes the paint order of the paths that these lines are in, within their layers.
#pragma once

#include <linepick/model/editing/document.hpp>

namespace linepick {

enum class StackDirection { up, down };

// Past the next path that reaches into the lines' bounds, so that each step can be seen.
Edit restack_one_step(const Document& document, std::span<const SegmentId> ids, StackDirection way);
Edit restack_all_the_way(const Drawing& drawing, std::span<const SegmentId> ids,
                         StackDirection way);

}  // namespace linepick

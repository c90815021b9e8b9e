// The ends that can be dragged by themselves.
#pragma once

#include <linepick/editor/workspace.hpp>
#include <linepick/query/joints.hpp>

namespace linepick {

// Those of a modest selection, on paths with a line that is long enough on screen to leave room to
// grab the whole too.
std::vector<SegmentEnd> handles(const Workspace& space);

}  // namespace linepick

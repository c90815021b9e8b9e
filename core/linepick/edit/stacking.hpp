// Changes the paint order of the selection's paths, within their layers.
#pragma once

#include <linepick/editor/workspace.hpp>

namespace linepick {

enum class StackDirection { up, down };

// Past the next path that reaches into the selection's bounds, so that each step can be seen.
void restack_one_step(Workspace& space, StackDirection way);
void restack_all_the_way(Workspace& space, StackDirection way);

}  // namespace linepick

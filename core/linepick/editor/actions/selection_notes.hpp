// For commands that are usually applied to everything, and behave or report differently if they are
// not.
#pragma once

#include <linepick/editor/workspace/workspace.hpp>

namespace linepick {

// Whether the selection holds every editable line, and at least one.
bool is_everything_selected(const Workspace& workspace);
// Returns a sentence to append to the result of a command that is usually applied to everything.
std::string note_if_only_some_are_selected(const Workspace& workspace);

}  // namespace linepick

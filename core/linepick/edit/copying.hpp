// Copies of lines. The clipboard holds SVG text, so it works between windows and with other
// programs.
#pragma once

#include <linepick/editor/workspace.hpp>

namespace linepick {

std::string selection_as_svg(const Workspace& space);

// Adds the lines to the pen's layer, at their true size and the right way up, and selects them.
// They go where they were if that is in view, and otherwise to the middle of the view.
void paste_svg(Workspace& space, std::string_view text);

// A little down and to the right, on the same layers.
void duplicate_selection(Workspace& space);

}  // namespace linepick

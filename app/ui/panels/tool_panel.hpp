// The top of the sidebar, which shows whatever controls the active tool asks for.
#pragma once

#include "ui/widgets/controls.hpp"

namespace linepick::ui {

// Returns whether the tool wants the style and geometry inspectors below its own controls.
bool draw_tool_panel(Editor& editor, Fields& fields);

}  // namespace linepick::ui

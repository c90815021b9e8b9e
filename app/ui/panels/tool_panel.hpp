// What the tool in hand needs to be told, or has to say.
#pragma once

#include "ui/widgets/controls.hpp"

namespace linepick::ui {

// Returns whether the tool also has a use for the pen and the selection's measurements.
bool draw_tool_panel(Editor& editor, Fields& fields);

}  // namespace linepick::ui

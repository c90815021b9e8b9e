// The tools' buttons. The icon font has no arc, fillet or doorway, so those are drawn.
#pragma once

#include <linepick/editor/editor.hpp>

namespace linepick::ui {

// In the middle of the square that has this corner and side.
void draw_tool_icon(ToolKind tool, Point corner, double side);

}  // namespace linepick::ui

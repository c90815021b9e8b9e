// The menu bar at the top of the window, and the status bar at the bottom.
#pragma once

#include <linepick/editor/editor.hpp>

namespace linepick::ui {

void draw_menu_bar(Editor& editor, const Box& box);
void draw_status_bar(Editor& editor, const Box& box);

}  // namespace linepick::ui

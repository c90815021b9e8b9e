// What F1 shows: the gestures, which no menu can.
#pragma once

namespace linepick::ui {

// Returns whether it has been closed.
bool draw_controls_list();

}  // namespace linepick::ui

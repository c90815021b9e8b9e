// The dialogs that only show text and buttons, and so keep no state.
#pragma once

#include <linepick/editor/dialogs.hpp>

namespace linepick::ui {

// Shows the editor's open question, and answers it when a button is chosen.
void draw_question(Dialogs& dialogs);
// Shows the help that F1 opens. It lists the gestures, which appear in no menu.
void draw_controls_list(Dialogs& dialogs);

}  // namespace linepick::ui

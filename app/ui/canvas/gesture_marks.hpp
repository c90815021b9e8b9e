// What the canvas shows of a gesture, or of a form, before it is carried out.
#pragma once

#include <linepick/editor/editor.hpp>

#include "ui/canvas/overlay.hpp"

namespace linepick::ui {

void draw_gesture_marks(const Editor& editor, const Overlay& overlay);

}  // namespace linepick::ui

// The token, its goal and the place where it would stick, on the canvas.
#pragma once

#include <linepick/editor/editor.hpp>

#include "ui/canvas/overlay.hpp"

namespace linepick::ui {

void draw_token(const Editor& editor, const Overlay& overlay);

}  // namespace linepick::ui

// The token, its goal and the place where it would stick, on the canvas.
#pragma once

#include <linepick/editor/editor.hpp>

#include "ui/canvas/overlay.hpp"

namespace linepick::ui {

void draw_token(const Editor& editor, const Overlay& overlay);
// A shut one is marked by a filled square, and an open one by a hollow one.
void draw_doors(const Workspace& space, const Overlay& overlay);

}  // namespace linepick::ui

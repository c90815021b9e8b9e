// The token's part of the sidebar, and its marks on the canvas.
#pragma once

#include <linepick/editor/editor.hpp>

#include "ui/canvas/overlay.hpp"
#include "ui/widgets/widgets.hpp"

namespace linepick::ui {

void draw_token_panel(Editor& editor, Fields& fields);
void draw_token(const Editor& editor, const Overlay& overlay);

}  // namespace linepick::ui

// The token's part of the sidebar.
#pragma once

#include <linepick/editor/editor.hpp>

#include "ui/widgets/fields.hpp"

namespace linepick::ui {

void draw_token_panel(Editor& editor, Fields& fields);

}  // namespace linepick::ui

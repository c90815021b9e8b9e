// The sidebar's panel for the Token tool. The token is a disc that moves about a map and cannot
// cross its lines. The panel sets its size, and says whether it can reach its goal and how far that
// is.
#pragma once

#include <linepick/editor/editor.hpp>

#include "ui/widgets/fields.hpp"

namespace linepick::ui {

void draw_token_panel(Editor& editor, Fields& fields);

}  // namespace linepick::ui

// The parts of the sidebar below the inspector.
#pragma once

#include "ui/widgets/controls.hpp"

namespace linepick::ui {

// One line's ends, or the place and size of many, or with none selected the unit and page.
void draw_measurements(Editor& editor, Fields& fields);
// It fills the rest of its window.
void draw_layers(Editor& editor);

}  // namespace linepick::ui

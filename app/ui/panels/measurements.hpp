// Typed positions and sizes.
#pragma once

#include "ui/widgets/controls.hpp"

namespace linepick::ui {

// One line's ends, or the place and size of many, or with none selected the unit, page and grid.
// During a drag they are as the preview has them.
void draw_measurements(Editor& editor, Fields& fields);

}  // namespace linepick::ui

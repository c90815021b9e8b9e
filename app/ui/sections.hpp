// The parts of the sidebar below the inspector.
#pragma once

#include "ui/controls.hpp"
#include "ui/overlay.hpp"

namespace linepick::ui {

// One line's ends, or the place and size of many, or with none selected the unit and page.
void draw_numbers(Editor& editor, Fields& fields);
void draw_layers(Editor& editor);

void draw_check_panel(Editor& editor, Fields& fields);
// A ring on the canvas round each finding.
void draw_findings(const Checker& checker, const Overlay& overlay);

}  // namespace linepick::ui

// The page and the grid.
#pragma once

#include <linepick/editor/workspace.hpp>

#include "render/colors.hpp"
#include "ui/canvas/overlay.hpp"

namespace linepick::ui {

// Under the lines.
void draw_paper(const Workspace& space, const Overlay& overlay, const PaperColors& colors);
// Along the canvas's top and left. They give way to other labels, so they come last.
void draw_grid_labels(const Workspace& space, const Overlay& overlay, const PaperColors& colors);

}  // namespace linepick::ui

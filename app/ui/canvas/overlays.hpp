// The page and the grid.
#pragma once

#include <linepick/editor/editor.hpp>
#include <linepick/editor/workspace.hpp>

#include "render/colors.hpp"
#include "ui/canvas/overlay_painter.hpp"

namespace linepick::ui {

// Under the lines.
void draw_paper(const Workspace& space, const Overlay& overlay, const PaperColors& colors);
// Along the canvas's top and left. They give way to other labels, so they come last.
void draw_grid_labels(const Workspace& space, const Overlay& overlay, const PaperColors& colors);

// What the canvas shows of a gesture, or of a form, before it is carried out.

void draw_gesture_marks(const Editor& editor, const Overlay& overlay);

// The token, its goal and the place where it would stick, on the canvas.

void draw_token(const Editor& editor, const Overlay& overlay);
// A shut one is marked by a filled square, and an open one by a hollow one.
void draw_doors(const Workspace& space, const Overlay& overlay);

// Shows the hit test at work, for the line that a click would take or else the nearest.

void draw_projection(const Workspace& space, Point place, const Overlay& overlay, Color guide);

}  // namespace linepick::ui

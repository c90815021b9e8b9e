// The page and the grid.
#pragma once

#include <linepick/editor/editor.hpp>
#include <linepick/editor/workspace.hpp>

#include "render/colors.hpp"
#include "ui/canvas/overlay_painter.hpp"

namespace linepick::ui {

// Under the lines.
void draw_paper(const Workspace& space, const OverlayPainter& painter, const PaperColors& colors);
// Along the canvas's top and left. They give way to other labels, so they come last.
void draw_grid_labels(const Workspace& space, const OverlayPainter& painter,
                      const PaperColors& colors);

// What the canvas shows of a gesture, or of a form, before it is carried out.

void draw_gesture_preview(const Editor& editor, const OverlayPainter& painter);

// The token, its goal and the place where it would stick, on the canvas.

void draw_token(const Editor& editor, const OverlayPainter& painter);
// A shut one is marked by a filled square, and an open one by a hollow one.
void draw_doors(const Workspace& space, const OverlayPainter& painter);

// Shows the hit test at work, for the line that a click would take or else the nearest.

void draw_projection(const Workspace& space, Point position, const OverlayPainter& painter,
                     Color guide);

}  // namespace linepick::ui

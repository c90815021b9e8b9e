// The overlays: everything on the canvas that is not part of the drawing. They are redrawn through
// ImGui in every frame, so those that could grow with the drawing limit how much they draw.
#pragma once

#include <optional>

#include <linepick/editor/editor.hpp>

#include "render/colors.hpp"
#include "ui/canvas/overlay_painter.hpp"

namespace linepick::ui {

// In paper_overlays.cpp.

// Draws the page and the grid. This is the only overlay that lies under the drawing.
void draw_paper(const Workspace& workspace, const OverlayPainter& painter,
                const PaperColors& colors);
// Draws the grid's coordinates along the top and left edges. Call it last, because these labels are
// left out wherever another is in the way.
void draw_grid_labels(const Workspace& workspace, const OverlayPainter& painter,
                      const PaperColors& colors);

// In editing_overlays.cpp.

void draw_handles(const Workspace& workspace, const OverlayPainter& painter);
// Marks the point of the selection that stays fixed when it is resized, if the user has chosen one.
void draw_anchor(const Workspace& workspace, const OverlayPainter& painter);
// Shows what the unfinished gesture, or the command whose dialog is open, would do.
void draw_gesture_preview(const Editor& editor, const OverlayPainter& painter);

// In map_overlays.cpp.

// Draws the token, which is the disc that the user walks among the lines, and also its goal, the
// length of its route, and the narrowest gap that it must pass.
void draw_token(const Editor& editor, const OverlayPainter& painter);
// Marks each shut door with a filled square, and each open door with a hollow one.
void draw_doors(const Workspace& workspace, const OverlayPainter& painter);

// In panel_overlays.cpp.

// Circles faults that the Check panel has found, such as gaps and doubled lines: those that its Fix
// button would mend, and those of the kind that it is listing.
void draw_findings(const Editor& editor, std::optional<Fault> listed_fault,
                   const OverlayPainter& painter);
// While the Plot panel plays a simulation of the plotter, draws the pen and the part of its current
// move that it has made.
void draw_plotter_pen(const PlotView& view, const OverlayPainter& painter);

// In projection_overlay.cpp.

// Illustrates the hit test for the line that a click at `position` would pick, or else the nearest.
void draw_projection(const Workspace& workspace, Point position, const OverlayPainter& painter,
                     Color guide);

}  // namespace linepick::ui

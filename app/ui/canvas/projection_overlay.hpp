// Shows the hit test at work, for the line that a click would take or else the nearest.
#pragma once

#include <linepick/editor/workspace.hpp>

#include "ui/canvas/overlay.hpp"

namespace linepick::ui {

void draw_projection(const Workspace& space, Point place, const Overlay& overlay, Color guide);

}  // namespace linepick::ui

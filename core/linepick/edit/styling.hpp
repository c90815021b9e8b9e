// Thickness, colour and cap. Each applies to the selection or, with nothing selected, to the pen.
#pragma once

#include <linepick/editor/workspace.hpp>

namespace linepick {

// A slider calls this with every value it passes, and `finish_styling` once, when it is let go.
void preview_style(Workspace& space, const UniformChange& change);
void finish_styling(Workspace& space);

// A cap belongs to a whole path.
void set_cap(Workspace& space, Cap cap);

// Keeps the differences between the lines.
void multiply_width(Workspace& space, double factor, UndoStep step = UndoStep::own);

// One press of [ or ]. A hairline thickens to a width that can be seen at this zoom.
void step_width(Workspace& space, bool thicker, UndoStep step);

}  // namespace linepick

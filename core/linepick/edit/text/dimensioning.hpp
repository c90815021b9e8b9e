// New dimensions. Once one is in a drawing, model/editing/measured_lines.hpp keeps it up to date.
#pragma once

#include <linepick/model/content/content.hpp>
#include <linepick/model/drawing.hpp>

namespace linepick {

// Returns a dimension between two points whose line passes through a third. An aligned one gives
// their distance. A linear one gives the distance across or down, whichever has its line on the
// side where the third point is. It states the drawing's unit, so it stays true if that is
// converted. Throws an Error if it would have no length.
Content make_dimension(const Drawing& drawing, Dimension::Kind kind, Point from, Point to,
                       Point line_point, double text_height);

}  // namespace linepick

// Makes the backdrop of an SVG source: the file's own text, less the strokes that the editor draws
// itself. What remains is its text, fills, markers and pictures.
#pragma once

#include <linepick/backdrop/backdrop.hpp>

namespace linepick {

Backdrop svg_backdrop(const Source& source);

}  // namespace linepick

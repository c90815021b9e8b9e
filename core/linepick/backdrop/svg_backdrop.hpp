// Makes the backdrop of an SVG file, which is painted under the editable lines. It is the file's
// own markup, less the strokes that the editor draws itself. What remains is its text, fills,
// markers and pictures.
#pragma once

#include <linepick/backdrop/backdrop.hpp>

namespace linepick {

Backdrop svg_backdrop(const Source& source);

}  // namespace linepick

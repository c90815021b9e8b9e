// Makes the backdrop of an SVG file. It is the file's own markup, less the shapes, which the editor
// paints itself. What remains is its text and pictures.
#pragma once

#include <linepick/backdrop/backdrop.hpp>

namespace linepick {

Backdrop svg_backdrop(const Source& source);

}  // namespace linepick

// An SVG file without its strokes.
#pragma once

#include <linepick/backdrop/backdrop.hpp>

namespace linepick {

Backdrop svg_backdrop(const Source& source);

}  // namespace linepick

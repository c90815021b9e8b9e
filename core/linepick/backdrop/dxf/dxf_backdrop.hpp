// Converts a DXF file's text, dimensions and leaders to SVG, which the program
// paints under the lines.
#pragma once

#include <string_view>

#include <linepick/backdrop/backdrop.hpp>
#include <linepick/model/progress.hpp>

namespace linepick {

// Covers the visible layers of model space. An entity that cannot be read is left out.
Backdrop dxf_backdrop(std::string_view bytes, const Legible& legible,
                      const Progress& progress = {});

}  // namespace linepick

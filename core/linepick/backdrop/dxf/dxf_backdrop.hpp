// A DXF file's text, hatches, solids, dimensions and leaders, as SVG.
#pragma once

#include <string_view>

#include <linepick/backdrop/backdrop.hpp>
#include <linepick/model/progress.hpp>

namespace linepick {

// Of model space, less what is on hidden layers. An entity that cannot be read is left out.
Backdrop dxf_backdrop(std::string_view bytes, const Legible& legible,
                      const Progress& progress = {});

}  // namespace linepick

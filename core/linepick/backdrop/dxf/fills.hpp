// The entities that cover an area.
#pragma once

#include <linepick/backdrop/dxf/svg_builder.hpp>
#include <linepick/io/dxf/syntax/records.hpp>

namespace linepick::dxf::backdrop {

void draw_hatch(const Record& hatch, const Brush& brush);
// SOLID or TRACE.
void draw_solid(const Record& solid, const Brush& brush);

}  // namespace linepick::dxf::backdrop

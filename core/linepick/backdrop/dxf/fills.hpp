// The entities that cover an area.
#pragma once

#include <linepick/backdrop/dxf/svg_builder.hpp>
#include <linepick/io/dxf/syntax/records.hpp>

namespace linepick::dxf::backdrop {

void draw_hatch(const Record& hatch, const PaintContext& paint);
// SOLID or TRACE.
void draw_solid(const Record& solid, const PaintContext& paint);

}  // namespace linepick::dxf::backdrop

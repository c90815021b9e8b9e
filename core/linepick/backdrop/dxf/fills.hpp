// Draws the entities that cover an area: HATCH, SOLID and TRACE.
//
// A DXF record is a list of values, each labelled with a number, its *group code*. A point is read
// by the code of its x. The work is charged to a `Budget` (flat_paths.hpp), which limits the time
// and the memory that one file's fills and text may take.
#pragma once

#include <linepick/backdrop/dxf/svg_builder.hpp>
#include <linepick/io/dxf/syntax/records.hpp>

namespace linepick::dxf::backdrop {

// A gradient is drawn in its first colour, and a pattern that has too many lines as a tint, which
// is a translucent fill.
void draw_hatch(const Record& hatch, const PaintContext& paint);
// Draws a SOLID or a TRACE.
void draw_solid(const Record& solid, const PaintContext& paint);

}  // namespace linepick::dxf::backdrop

// The lines and curves in the block of a dimension or a table, which the reader leaves out.
#pragma once

#include <linepick/backdrop/dxf/sheet.hpp>
#include <linepick/io/dxf/records.hpp>

namespace linepick::dxf::backdrop {

// They are thin, but for a polyline with a width of its own, such as a tick or a dot.
void draw_block_line(const Record& shape, Records& rest, const Brush& brush);

}  // namespace linepick::dxf::backdrop

// Draws leaders, which are lines that point at something, and the blocks of dimensions and tables.
// Every arrowhead of a leader is drawn as a filled triangle.
#pragma once

#include <linepick/backdrop/dxf/styles.hpp>
#include <linepick/backdrop/dxf/svg_builder.hpp>
#include <linepick/io/dxf/syntax/records.hpp>

namespace linepick::dxf::backdrop {

// Draws a line or a curve from the block of a dimension or a table. It is a hairline, unless it is
// a polyline with a width of its own, such as a tick or a dot.
void draw_block_line(const Record& shape, RecordCursor& rest, const PaintContext& paint);
// Draws a SOLID or a hatch from such a block, which is mostly an arrowhead. A gradient is drawn in
// one colour, and a pattern as a translucent fill.
void draw_block_fill(const Record& entity, const PaintContext& paint);

// A LEADER's text is a separate entity, so it is not drawn here.
void draw_leader(const Record& leader, const StyleTables& styles, const PaintContext& paint);
// Draws the lines and the text. Content that is a block is left out.
void draw_multileader(const Record& multileader, const StyleTables& styles,
                      const PaintContext& paint);

}  // namespace linepick::dxf::backdrop

// The lines and curves in the block of a dimension or a table, which the reader leaves out.
#pragma once

#include <linepick/backdrop/dxf/styles.hpp>
#include <linepick/backdrop/dxf/svg_builder.hpp>
#include <linepick/io/dxf/syntax/records.hpp>

namespace linepick::dxf::backdrop {

// They are thin, but for a polyline with a width of its own, such as a tick or a dot.
void draw_block_line(const Record& shape, RecordCursor& rest, const PaintContext& paint);

// Lines that point at something. Every arrowhead is a filled triangle.

// Its text is an entity of its own.
void draw_leader(const Record& leader, const StyleTables& styles, const PaintContext& paint);
// With its text, but not a block that it has instead.
void draw_multileader(const Record& multileader, const StyleTables& styles,
                      const PaintContext& paint);

}  // namespace linepick::dxf::backdrop

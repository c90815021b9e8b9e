// Lines that point at something. Every arrowhead is a filled triangle.
#pragma once

#include <linepick/backdrop/dxf/sheet.hpp>
#include <linepick/backdrop/dxf/styles.hpp>

namespace linepick::dxf::backdrop {

// Its text is an entity of its own.
void draw_leader(const Record& leader, const Styles& styles, const Brush& brush);
// With its text, but not a block that it has instead.
void draw_multileader(const Record& multileader, const Styles& styles, const Brush& brush);

}  // namespace linepick::dxf::backdrop

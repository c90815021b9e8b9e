// Draws the entities that are lines or curves, in the tracer's style and on its layer.
#pragma once

#include <linepick/io/dxf/syntax/own_data.hpp>
#include <linepick/io/dxf/syntax/records.hpp>
#include <linepick/io/importing/importer.hpp>

namespace linepick::dxf {

bool is_shape(const Record& entity);

// `space` leads from the entity's block into the drawing. A POLYLINE takes its vertices from
// `rest`. One that `continues`, and starts where the pen is, joins the last path.
void draw_shape(const Record& entity, RecordCursor& rest, const Transform3& space,
                const OwnData& own, Importer& importer);

}  // namespace linepick::dxf

// Reads the entities that are lines or curves, and draws them in the importer's current style and
// layer.
#pragma once

#include <linepick/io/dxf/syntax/own_data.hpp>
#include <linepick/io/dxf/syntax/records.hpp>
#include <linepick/io/importing/importer.hpp>

namespace linepick::dxf {

// Whether the entity becomes lines of the drawing. This includes MLINE and 3DFACE, although
// composites.hpp draws those.
bool is_shape(const Record& entity);

// `space` maps the coordinates of the entity's block to the drawing's. A POLYLINE reads its
// vertices from `rest`. `own` is linepick's extended data for the entity, which extends the last
// path if `own.continues` is set and their ends meet.
void draw_shape(const Record& entity, RecordCursor& rest, const Transform3& space,
                const OwnData& own, Importer& importer);

}  // namespace linepick::dxf

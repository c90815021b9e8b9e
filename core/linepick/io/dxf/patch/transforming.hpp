// Applies a transform to an entity that linepick does not draw anew: a leader, a table, or one that
// it cannot paint at all.
#pragma once

#include <linepick/io/dxf/patch/layer_table.hpp>

namespace linepick::dxf {

// Changes the entity's own numbers if its type is known and can state the result. Any other is
// moved into a new block, and replaced by an INSERT of that.
void transform_entity(PatchedFile& file, CompoundEntity& entity, const Transform& transform);

// Sets a point's x and y, and leaves its z and any digits that have not changed.
void set_xy(EditableRecord& entity, int code, Point place);

// Overrides a variable of the style of a dimension or a leader.
void override_dimension_style(EditableRecord& entity, int code, double value);

// Moves the entities that linepick cannot paint along with the whole drawing. One unit of the
// patched file is `scale` units of the drawing.
void move_unpainted_entities(PatchedFile& file, const SavePlan& plan, const LayerTable& layers,
                             double scale);

}  // namespace linepick::dxf

// Moves an entity as a whole, leaving all else that it says as it is.
#pragma once

#include <linepick/io/dxf/patch/editable_record.hpp>

namespace linepick::dxf {

// Its own plane is the drawing's, seen from above or from below.
bool lies_flat(const EditableRecord& entity);
// A POLYLINE whose vertices are in the world's coordinates, each with a height of its own.
bool is_3d_polyline(const EditableRecord& entity);

// In the file's coordinates.
void translate(CompoundEntity& entity, Point by);
// The same for a move, turn, mirroring or even scaling of an INSERT that lies flat.
void move_insert(CompoundEntity& insert, const Transform& motion);

}  // namespace linepick::dxf

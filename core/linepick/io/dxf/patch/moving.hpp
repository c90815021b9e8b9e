// Moves an entity by changing only its coordinates, so that all else that it says is kept.
#pragma once

#include <linepick/io/dxf/patch/editable_record.hpp>

namespace linepick::dxf {

// Whether the entity's plane is parallel to the xy plane, facing up or down.
bool lies_flat(const EditableRecord& entity);
// A 3D POLYLINE's vertices are in world coordinates, each with a z of its own.
bool is_3d_polyline(const EditableRecord& entity);

// `by` is in the file's world coordinates.
void translate(CompoundEntity& entity, Point by);
// Applies a translation, rotation, reflection or uniform scaling to an INSERT and its attributes.
// For anything but a translation, the INSERT must lie flat.
void move_insert(CompoundEntity& insert, const Transform& motion);

}  // namespace linepick::dxf

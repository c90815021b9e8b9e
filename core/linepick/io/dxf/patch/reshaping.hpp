// Gives an entity in a patched file the shape that is planned for it. If its type and its plane
// can stay, only the numbers change. Otherwise all of its shape's tags are replaced, and it keeps
// its handle, style, elevation and extended data.
#pragma once

#include <linepick/io/dxf/patch/vertices.hpp>

namespace linepick::dxf {

class Reshaper {
 public:
  // One unit of the file is `scale` units of the drawing.
  Reshaper(PatchedFile& file, const Drawing& drawing, const EntityPlanner& planner, double scale,
           LossReport& losses)
      : file_(file), drawing_(drawing), planner_(planner), scale_(scale), losses_(losses) {}

  // `old` holds the vertices that a polyline can reuse. Whatever DXF cannot say about the shape is
  // added to `plan.own`, which is written as linepick's extended data.
  void reshape(CompoundEntity& entity, EntityPlan& plan, const SourceVertices& old);

 private:
  bool can_change_in_place(const EditableRecord& entity, const EntityPlan& plan) const;
  std::vector<Field> make_shape_fields(EntityPlan& plan, const FileCoordinateMapper& to_file) const;
  void replace_shape(CompoundEntity& entity, EntityType type, std::vector<Field> shape) const;

  PatchedFile& file_;
  const Drawing& drawing_;
  const EntityPlanner& planner_;
  double scale_;
  LossReport& losses_;
  const SourceVertices no_old_vertices_{};
};

// Returns the z coordinate of the entity's first point, or 0 if its plane is tilted.
double elevation_of(const CompoundEntity& entity);
bool is_a_polyline(const EditableRecord& entity);

}  // namespace linepick::dxf

// Gives an entity in a patched file its layer, its pen (colour and lineweight) and its dashes,
// changing as few tags as possible.
#pragma once

#include <linepick/io/dxf/patch/layer_table.hpp>
#include <linepick/io/dxf/writing/entity_planner.hpp>

namespace linepick::dxf {

// Returns what `EntityPlanner` starts from when it plans changes to an existing entity: the pen
// that the entity has now, and the layer that it is to go on.
EntityBasis basis_of(const EditableRecord& entity, const TargetLayer& layer,
                     bool has_vertex_widths);

// Moves the entity to the layer. If that is the layer of hidden lines, which the file lacks, it
// makes the entity invisible instead.
void set_layer(CompoundEntity& entity, const TargetLayer& layer);
// Makes a ByLayer linetype explicit if moving between these layers would change it.
void keep_linetype(EditableRecord& entity, const TargetLayer& from, const TargetLayer& to);
// Sets the planned colour, opacity and lineweight.
void set_pen(EditableRecord& entity, const EntityPlan& plan);

// Adds a record to the LTYPE table. Null dashes define a solid line.
void define_linetype(PatchedFile& file, std::string_view name, const SharedDashes& dashes);

// Gives entities their dashes. It prefers an entity's present linetype, then that linetype at
// another scale, and then one of linepick's own, which it defines if necessary.
class LinetypeAssigner {
 public:
  // A reader multiplies a linetype's lengths by `scale` to get those in the drawing. It is
  // $LTSCALE times the size of the file's unit.
  LinetypeAssigner(PatchedFile& file, double scale) : file_(file), scale_(scale) {}

  // A linetype cannot state a dash offset, so a differing one is put in `own`, linepick's extended
  // data for the entity.
  void set(EditableRecord& entity, const TargetLayer& layer, const StrokeDetail& stroke,
           OwnData& own);

 private:
  // These two return null if the linetype is not defined.
  const Linetype* linetype_named(std::string_view name) const;
  const Linetype* linetype_on(const EditableRecord& entity, const TargetLayer& layer) const;

  SharedDashes dashes_of(const EditableRecord& entity, const TargetLayer& layer) const;
  std::string add_linetype(const std::string& name, const SharedDashes& dashes);
  std::string name_for(const SharedDashes& wanted);

  PatchedFile& file_;
  double scale_;
  std::map<std::string, Linetype> added_;             // by case-folded name
  std::map<std::vector<double>, std::string> names_;  // by the lengths that the file states
  std::size_t last_number_ = 0;  // the N of the last name LINEPICK_N that was tried
};

}  // namespace linepick::dxf

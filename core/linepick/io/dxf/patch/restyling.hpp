// Gives an entity a layer, a colour and a width, in the terms that it has already if those still
// do.
#pragma once

#include <linepick/io/dxf/patch/layer_table.hpp>
#include <linepick/io/dxf/pens.hpp>

namespace linepick::dxf {

// The common tags must come before the subclass of the shape.
inline int place_for_pen(const Entity& entity) {
  return entity.has(8) ? 8 : (entity.has(100) ? 100 : 0);
}

class Looks {
 public:
  Looks(const PatchedFile& file, Unit unit, LossReport& losses)
      : file_(file), unit_(unit), losses_(losses) {}

  static void set_layer(Compound& entity, const Destination& layer);
  // Where it would take another from the layer that it is going to.
  static void keep_linetype(Entity& entity, const Destination& from, const Destination& to);
  void set_color(Entity& entity, const Destination& layer, Color color);

  // The width that its lineweight comes to.
  double width_of_pen(const Entity& entity, const Destination& layer) const;
  // For a new entity, which should not repeat the fault of the one that it comes from.
  static void use_a_listed_lineweight(Entity& entity);
  // Whether only a polyline's own width can say that one.
  bool is_too_broad(const Style& style) const;
  // Sets the nearest lineweight, and notes in `own` what that misses.
  void set_width(Entity& entity, const Destination& layer, double width, OwnData& own) const;

 private:
  const PatchedFile& file_;
  Unit unit_;
  LossReport& losses_;
  NearestIndices indices_;
};

// Gives an entity dashes: by the linetype that it has if that will do, or else by a new one.

// Adds a record to the table. Null dashes are a solid line.
void define_linetype(PatchedFile& file, std::string_view name, const SharedDashes& dashes);

class Dashing {
 public:
  // A linetype's lengths are to be read as `scale` times as much in the drawing.
  Dashing(PatchedFile& file, double scale) : file_(file), scale_(scale) {}

  // Notes in `own` what the entity cannot say.
  void set(Entity& entity, const Destination& layer, const StrokeDetail& stroke, OwnData& own);

 private:
  // Null if the file does not define it.
  const Linetype* linetype_named(std::string_view name) const;
  const Linetype* linetype_on(const Entity& entity, const Destination& layer) const;
  SharedDashes dashes_of(const Entity& entity, const Destination& layer) const;
  std::string add_linetype(const std::string& name, const SharedDashes& dashes);
  std::string name_for(const SharedDashes& wanted);

  PatchedFile& file_;
  double scale_;
  std::map<std::string, Linetype> added_;  // by key
  std::map<std::vector<double>, std::string> names_;
  std::size_t last_number_ = 0;
};

}  // namespace linepick::dxf

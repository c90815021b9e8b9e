// Gives an entity dashes: by the linetype that it has if that will do, or else by a new one.
#pragma once

#include <linepick/io/dxf/patch/layer_table.hpp>

namespace linepick::dxf {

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

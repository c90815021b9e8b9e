// Gives an entity another shape, changing its type only if it must.
#pragma once

#include <linepick/io/dxf/patch/vertices.hpp>

namespace linepick::dxf {

class Reshaper {
 public:
  // One of the file's units is `scale` of the drawing's.
  Reshaper(PatchedFile& file, const Drawing& drawing, double scale, LossReport& losses)
      : file_(file), drawing_(drawing), scale_(scale), losses_(losses) {}

  // Notes in `own` what the entity cannot say.
  void reshape(Compound& entity, const Figure& figure, const OldVertices& old, OwnData& own);

 private:
  // Whether it can be the figure as the type that it is.
  bool can_hold(const Entity& entity, const Figure& figure) const;
  std::string_view type_for(const Figure& figure, const Entity& entity) const;
  std::vector<Field> fields_for(std::string_view type, const Figure& figure, const Placing& placing,
                                OwnData& own) const;
  void restate(Compound& entity, std::string_view type, std::vector<Field> shape) const;

  PatchedFile& file_;
  const Drawing& drawing_;
  double scale_;
  LossReport& losses_;
  const OldVertices no_old_vertices_{};
};

// Of its first point.
double height_of(const Compound& entity);
bool is_a_polyline(const Entity& entity);

}  // namespace linepick::dxf

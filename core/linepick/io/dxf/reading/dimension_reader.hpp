// Reads what a DIMENSION measures, and how it writes its value.
#pragma once

#include <linepick/io/dxf/reading/contents.hpp>
#include <linepick/model/content/annotation.hpp>

namespace linepick::dxf {

inline bool is_a_dimension(std::string_view type) {
  return type.ends_with("dimension");
}

// The kinds of dimension, which are the lowest bits of group 70.
enum class DimensionType {
  linear,
  aligned,
  between_lines,
  diameter,
  radius,
  at_a_vertex,
  ordinate,
  other
};
DimensionType type_of_dimension(const Record& entity);

// Gives the annotation, which has the picture from the entity's block, its `dimension`. A linear or
// an aligned one that has no picture is drawn too.
void add_measurement(Annotation& annotation, const Record& entity, const Contents& contents,
                     const Shaper* shaper);

}  // namespace linepick::dxf

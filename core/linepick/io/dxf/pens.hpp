// The fixed lists from which DXF takes its colours, lineweights and units.
#pragma once

#include <optional>
#include <unordered_map>

#include <linepick/geometry/segment.hpp>
#include <linepick/model/strokes/imported_attributes.hpp>
#include <linepick/model/strokes/lineweights.hpp>
#include <linepick/model/unit.hpp>

namespace linepick::dxf {

// By its index, from 1 to 255. Index 7 is the colour that shows on the paper: black.
Color indexed_color(int index);
int nearest_index(Color color);
// The same, remembering each answer.
class ColorIndexCache {
 public:
  int of(Color color);

 private:
  std::unordered_map<int, int> known_;
};

// The value of group 440 has this bit if it holds an opacity, and does not go by a block.
inline constexpr int explicit_opacity_flag = 0x02000000;
inline constexpr int opacity_by_block = 0x01000000;
constexpr int transparency_for(std::uint8_t alpha) {
  return explicit_opacity_flag | alpha;
}

// Of an entity on a layer with that pen. It is opaque.
Color color_of(const CadPen& pen, const CadPen& layer);

// The lineweight that stands for a line's width. Absent if that takes a polyline's own: when it is
// too broad, or has a polyline's butt ends and no unit to say how broad it is.
std::optional<int> lineweight_for(double width, Cap cap, Unit unit);

// Some files have lineweights that are not on the list, which other programs take for faults.
int standard_lineweight(int lineweight);

// What $INSUNITS stands for: one of it is `scale` of our `unit`.
struct FileUnit {
  Unit unit = Unit::none;
  double scale = 1;
};
FileUnit unit_numbered(int number);
constexpr bool is_metric(Unit unit) {
  return unit != Unit::in && unit != Unit::ft;
}
// Absent for px and pt.
std::optional<int> number_of(Unit unit);

}  // namespace linepick::dxf

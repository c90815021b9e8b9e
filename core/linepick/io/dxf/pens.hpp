// Converts between linepick's colours, widths and units and DXF's numbers for them: the AutoCAD
// Color Index, transparency, lineweights and $INSUNITS.
#pragma once

#include <optional>
#include <unordered_map>

#include <linepick/geometry/segment.hpp>
#include <linepick/model/strokes/imported_attributes.hpp>
#include <linepick/model/strokes/lineweights.hpp>
#include <linepick/model/unit.hpp>

namespace linepick::dxf {

// The index runs from 1 to 255. Index 7 is the opposite of the paper's colour, so it is black.
Color indexed_color(int index);
// Returns the colour that the low three bytes give as 0xRRGGBB.
Color color_of_rgb(int rgb);
int nearest_index(Color color);
// Caches `nearest_index`, which has to try all 255 colours.
class ColorIndexCache {
 public:
  int of(Color color);

 private:
  std::unordered_map<int, int> known_;
};

// These are bits of group 440, the transparency. If the first is set, the value's lowest byte is
// the opacity.
inline constexpr int explicit_opacity_flag = 0x02000000;
inline constexpr int opacity_by_block = 0x01000000;
constexpr int transparency_for(std::uint8_t alpha) {
  return explicit_opacity_flag | alpha;
}

// Returns the opaque colour that `pen` gives an entity on a layer whose pen is `layer`. A pen is
// the colour and lineweight as DXF's own numbers state them.
Color color_of(const CadPen& pen, const CadPen& layer);

// Returns the nearest lineweight, or nothing if the width must be stated as a polyline's own width
// instead. That is so for a line wider than any lineweight, and for one with butt caps in a drawing
// with no unit: lineweights are in hundredths of a mm, and a wall that is 0.2 thick may be in
// metres.
std::optional<int> lineweight_for(double width, Cap cap, Unit unit);

// Returns the nearest standard lineweight, because other programs take any other for an error. The
// negative values, such as ByLayer, are returned as they are.
int standard_lineweight(int lineweight);

// A value of $INSUNITS. One such unit is `scale` times `unit`.
struct FileUnit {
  Unit unit = Unit::none;
  double scale = 1;
};
FileUnit unit_numbered(int number);
constexpr bool is_metric(Unit unit) {
  return unit != Unit::in && unit != Unit::ft;
}
// Returns the unit's value of $INSUNITS, or nothing for px and pt.
std::optional<int> number_of(Unit unit);

}  // namespace linepick::dxf

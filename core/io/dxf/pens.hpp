// The fixed lists from which DXF takes its colours, lineweights and units.
#pragma once

#include <optional>

#include <linepick/geometry/segment.hpp>
#include <linepick/model/unit.hpp>

namespace linepick::dxf {

// By its index, from 1 to 255. Index 7 is the colour that shows on the paper: black.
Color indexed_color(int index);
int nearest_index(Color color);

// Lineweights are hundredths of a millimetre. A drawing with no unit counts as in mm.
double width_of(int lineweight, Unit unit);
// Absent if the width is not on the list.
std::optional<int> lineweight_of(double width, Unit unit);

// What $INSUNITS stands for: one of it is `scale` of our `unit`.
struct FileUnit {
  Unit unit = Unit::none;
  double scale = 1;
};
FileUnit unit_numbered(int number);
// Absent for px and pt.
std::optional<int> number_of(Unit unit);

}  // namespace linepick::dxf

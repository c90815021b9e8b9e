// The widths that CAD programs choose from, in hundredths of a millimetre. A drawing with no unit
// counts as in mm.
#pragma once

#include <optional>

#include <linepick/model/unit.hpp>

namespace linepick {

inline constexpr int broadest_lineweight = 211;

double width_of_lineweight(int lineweight, Unit unit);
// The nearest on the list. Absent if the width is more than the broadest.
std::optional<int> lineweight_near(double width, Unit unit);

}  // namespace linepick

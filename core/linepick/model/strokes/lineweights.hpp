// The line widths that CAD programs choose from, in hundredths of a millimetre.
#pragma once

#include <optional>

#include <linepick/model/unit.hpp>

namespace linepick {

inline constexpr int broadest_lineweight = 211;

// Returns the width in the given unit. A drawing with no unit counts as being in mm.
double width_of_lineweight(int lineweight, Unit unit);
// Returns the nearest standard lineweight, or nothing if the width exceeds the broadest.
std::optional<int> lineweight_near(double width, Unit unit);

}  // namespace linepick

// Sizes of paper, by name.
#pragma once

#include <linepick/editor/commands/parameters.hpp>

namespace linepick::takes {

// In mm: a4, a4-landscape, letter, or 200x150mm.
ParameterOf<Point> paper();
// In mm unless it names another unit, whatever the drawing's is.
ParameterOf<double> margin();

}  // namespace linepick::takes

// How far apart two ends may be, and still be meant to meet.
#pragma once

#include <linepick/model/drawing.hpp>

namespace linepick {

// 0.1 mm, about a laser's kerf, or a hundredth of a drawing that is smaller than 10 mm.
double default_gap(const Drawing& drawing);

}  // namespace linepick

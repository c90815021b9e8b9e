// Whether a drawing that has just been read is likely to be the size that its maker meant.
#pragma once

#include <vector>

#include <linepick/model/drawing.hpp>

namespace linepick {

// The units that it might really be in, the likeliest first. Empty unless its unit is unknown, or
// gives it a size that few drawings in that unit have.
std::vector<Unit> units_to_ask_about(const Drawing& drawing);

// A person has settled its unit, and would be asked again unless its file said so.
bool is_unit_worth_confirming(const Drawing& drawing);

}  // namespace linepick

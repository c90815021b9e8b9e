// Guesses whether a file states the right unit, by comparing the drawing's size with the sizes that
// are usual in each unit.
#pragma once

#include <vector>

#include <linepick/model/drawing.hpp>

namespace linepick {

// Returns the units that the drawing might really be in, the likeliest first. The list is empty if
// the unit is certain (linepick wrote the file, or the user confirmed it), or gives the drawing a
// usual size.
std::vector<Unit> units_to_ask_about(const Drawing& drawing);

// Whether the unit is certain but looks unlikely. A writer should then record that it is certain,
// or the user would be asked about it each time the file is opened.
bool is_unit_worth_confirming(const Drawing& drawing);

}  // namespace linepick

// Helpers that make drawings with curves, and measure them by their true geometry.
#pragma once

#include <linepick/edit/builders/path_edit.hpp>

#include "support/drawings.hpp"

namespace linepick::test {

// Returns a drawing of SVG shapes, in mm. They are 0.1 wide, with round caps.
Drawing curved(std::string_view shapes);

Curve random_curve(Dice& dice, Point from, double size);
// Returns circles, ellipses, and open and closed paths of every kind of line, within about 0..size.
Drawing random_curves(Dice& dice, std::size_t paths, double size,
                      Properties properties = {.unit = Unit::mm});

// Returns the lines in paint order.
Chain lines_of(const Drawing& drawing);
// Returns the line with that index as an arc. The test fails if it is not one.
Arc arc_in(const Drawing& drawing, std::size_t place = 0);
double true_length(const Drawing& drawing);
// Returns segments that deviate from the true lines by no more than `precision`.
std::vector<Segment> finely(const Drawing& drawing, double precision);
// Returns the Hausdorff distance between the drawings' true lines, to within `precision`.
double distance_between(const Drawing& one, const Drawing& other, double precision);

}  // namespace linepick::test

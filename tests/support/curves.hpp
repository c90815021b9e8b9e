// Drawings with curves, for tests.
#pragma once

#include <linepick/edit/builders/path_edit.hpp>

#include "support/drawings.hpp"

namespace linepick::test {

// Of SVG shapes, in mm. They are 0.1 wide, with round caps.
Drawing curved(std::string_view shapes);

Curve random_curve(Dice& dice, Point from, double size);
// Circles, ellipses, and open and closed paths of every kind of line, within about 0..size.
Drawing random_curves(Dice& dice, std::size_t paths, double size,
                      Properties properties = {.unit = Unit::mm});

// In paint order.
Chain lines_of(const Drawing& drawing);
// The arc that the line in that place is. The test fails if it is not one.
Arc arc_in(const Drawing& drawing, std::size_t place = 0);
double true_length(const Drawing& drawing);
// Segments that stray no farther than that from the true lines.
std::vector<Segment> finely(const Drawing& drawing, double precision);
// The farthest that a point of either's true lines is from the other's, to within the precision.
double distance_between(const Drawing& one, const Drawing& other, double precision);

}  // namespace linepick::test

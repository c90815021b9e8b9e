// Helpers that make drawings with joins, tapers and dashes.
#pragma once

#include <linepick/edit/styling/dashing.hpp>
#include <linepick/edit/styling/styling.hpp>
#include <linepick/model/strokes/drawing_end_shapes.hpp>

#include "support/drawings.hpp"

namespace linepick::test {

inline constexpr Style wall{10, Cap::butt, {}, Join::miter};

Drawing edited(Drawing drawing, Edit edit);
// Each of these returns the drawing with all of its lines changed.
Drawing restyled(const Drawing& drawing, const StyleChange& change);
Drawing tapered(const Drawing& drawing, double start, double end);
Drawing dashed(const Drawing& drawing, std::vector<double> lengths, double offset = 0);

// Returns one opaque path within about 0..100, in any cap and join, with hairpins, straight runs,
// segments that are shorter than they are wide, and segments of no length.
Drawing awkward_path(Dice& dice);
// Some paths are tapered from end to end, and some lines by themselves.
Drawing with_some_tapers(Drawing drawing, Dice& dice, double widest);
// Some paths get dashes, and mitre limits that are not whole numbers.
Drawing with_some_dashes(Drawing drawing, Dice& dice, double longest);

// Returns the start and end widths of each line, in paint order.
std::vector<std::pair<double, double>> widths_in(const Drawing& drawing);
double distance_to_all_ink(const Drawing& drawing, Point point);

}  // namespace linepick::test

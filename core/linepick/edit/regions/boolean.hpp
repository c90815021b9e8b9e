// Boolean operations on areas that are bounded by straight lines and curves.
//
// Clipper does the work, on the curves' chords rounded to integers. Each side of its answer is then
// traced back to the chord that it lies on. Consecutive chords of one curve become that part of the
// exact curve again, and each crossing moves to where the exact lines meet. So the answer has the
// topology of the chords, and the geometry of the curves: what is left of a disc is still an arc.
//
// For n chords and k crossings the cost is usually O((n + k) log n). Clipper's sweep can take
// O(n^2) if most of the chords cross one horizontal line.
#pragma once

#include <linepick/edit/builders/chain.hpp>

namespace linepick {

// Closed chains that are filled together. They may cross themselves and each other.
struct FilledRings {
  std::vector<Chain> rings{};
  FillRule rule = FillRule::nonzero;
};

enum class BooleanOperation { intersection, difference };

// Combines `subject` with the union of `others`. The rings that are returned do not cross, and
// holes run the other way round, so both fill rules give the same area. Their lines have no ids and
// the default style. Slivers that are only rounding error are left out.
std::vector<Chain> combine_areas(const FilledRings& subject, std::span<const FilledRings> others,
                                 BooleanOperation operation, Unit unit);

}  // namespace linepick

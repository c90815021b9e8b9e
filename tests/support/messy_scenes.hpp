// Seeded random drawings, full of gaps and doubled lines, that stress Fix at a gap of 1.
#pragma once

#include "support/drawings.hpp"

namespace linepick::test {

// The seed also chooses the kind of scene.
Drawing messy_scene(unsigned seed);
// Returns such a scene of true curves: parts of a few curves, repeated a little off, and lines that
// end near them.
Drawing messy_curves(unsigned seed);

}  // namespace linepick::test

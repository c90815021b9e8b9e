// Random drawings that are hard on Fix, at a gap of 1.
#pragma once

#include "support/drawings.hpp"

namespace linepick::test {

// The seed also chooses the kind of scene.
Drawing careless_scene(unsigned seed);
// The same with true curves: parts of a few, drawn again a little off, and lines that end near
// them.
Drawing careless_curves(unsigned seed);

}  // namespace linepick::test

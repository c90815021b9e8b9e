// Random drawings that are hard on Fix, at a gap of 1.
#pragma once

#include "support/drawings.hpp"

namespace linepick::test {

// The seed also chooses the kind of scene.
Drawing careless_scene(unsigned seed);

}  // namespace linepick::test

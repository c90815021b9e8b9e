// A CAD program paints entities in the file's order, but a drawing is painted layer by layer. So a
// fill can hide lines of a lower layer that the file draws over it. This looks for that, so that
// the user can be told which layer to move.
//
// It tests the middles of an even sample of the lines, within a budget, so it may miss a few.
#pragma once

#include <set>

#include <linepick/model/drawing.hpp>

namespace linepick::dxf {

// Returns the layers of such fills. The drawing must be as it was read.
std::set<LayerId> find_layers_covering_later_lines(const Drawing& drawing);

}  // namespace linepick::dxf

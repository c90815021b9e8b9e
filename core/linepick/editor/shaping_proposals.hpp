// The changes of shape that both a tool and a command make, with what is to be said of each. They
// throw an Error for what cannot be done.
#pragma once

#include <linepick/edit/maps/doorway.hpp>
#include <linepick/edit/paths/corners.hpp>
#include <linepick/edit/paths/cropping.hpp>
#include <linepick/edit/shapes.hpp>
#include <linepick/editor/proposal.hpp>

namespace linepick {

ShapeMaker shapes_for(const Workspace& space);
// On the current layer.
Proposal propose_shape(const Workspace& space, Chain shape, std::string name);

Proposal propose_corner_cuts(const Workspace& space, std::span<const Corner> corners,
                             CornerCut cut);

Proposal propose_doorway(const Workspace& space, const Doorway& doorway);

// Of the selection or, with none, of all that can be edited.
Proposal propose_crop(const Workspace& space, const Box& box, Keep keep);
// Of all the other lines that can be edited, at the selected closed paths.
Proposal propose_crop_to_selection(const Workspace& space, Keep keep);

}  // namespace linepick

// Proposes the edits that both a tool and a command can make (shapes, fillets and chamfers,
// doorways and crops), so that the two give the same result and message. Each function throws an
// Error if its edit cannot be made.
#pragma once

#include <linepick/edit/maps/doorway.hpp>
#include <linepick/edit/paths/corners.hpp>
#include <linepick/edit/paths/cropping.hpp>
#include <linepick/edit/shapes.hpp>
#include <linepick/editor/proposal.hpp>

namespace linepick {

ShapeMaker shapes_for(const Workspace& space);
// The shape goes on the current layer, and becomes the selection.
Proposal propose_shape(const Workspace& space, Chain shape, std::string name);

Proposal propose_corner_cuts(const Workspace& space, std::span<const Corner> corners,
                             CornerCut cut);

Proposal propose_doorway(const Workspace& space, const Doorway& doorway);

// Crops the selection or, if nothing is selected, every editable line.
Proposal propose_crop(const Workspace& space, const Box& box, Keep keep);
// Uses the selected closed paths as the boundary, and crops every other editable line.
Proposal propose_crop_to_selection(const Workspace& space, Keep keep);

}  // namespace linepick

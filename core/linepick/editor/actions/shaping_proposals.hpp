// Proposes the edits that both a tool and a command can make (shapes, fillets and chamfers,
// doorways and crops), so that the two give the same result and message. Each function throws an
// Error if its edit cannot be made.
#pragma once

#include <linepick/edit/maps/doorway.hpp>
#include <linepick/edit/paths/corners.hpp>
#include <linepick/edit/paths/cropping.hpp>
#include <linepick/edit/shapes.hpp>
#include <linepick/editor/actions/proposed_edit.hpp>

namespace linepick {

// The shapes that it makes have the style for new lines.
ShapeMaker shape_maker_for(const Workspace& workspace);
// The shape goes on the current layer, and becomes the selection.
ProposedEdit propose_shape(const Workspace& workspace, Chain shape, std::string name);

ProposedEdit propose_corner_cuts(const Workspace& workspace, std::span<const LineCorner> corners,
                                 CornerCut cut);

ProposedEdit propose_doorway(const Workspace& workspace, const Doorway& doorway);

// Crops the selection or, if nothing is selected, every editable line.
ProposedEdit propose_crop(const Workspace& workspace, const Box& box, Keep keep);
// Uses the selected closed paths as the boundary, and crops every other editable line.
ProposedEdit propose_crop_to_selection(const Workspace& workspace, Keep keep);

}  // namespace linepick

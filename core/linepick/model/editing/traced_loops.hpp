// Makes a fill's boundary follow the outline that it was traced from, as an associative hatch does.
//
// Each loop of the boundary is linked to the parts of lines that it lies along (`TracedLoop` in
// objects/object.hpp). After an edit to those lines, the parts are put together again. If the loop
// was one whole closed path, that path is taken as it now is, so it may gain, lose or reverse
// lines. If it was separate lines, new ones may come between them, as fillets do. Then:
// - if the result is where the boundary already is, as when both were moved, nothing changes;
// - if it is a closed loop elsewhere, and the edit left the boundary alone, the boundary moves
//   there;
// - if the outline of an island has been deleted, the island goes too;
// - otherwise the outline has been cut or deleted, or the fill moved away, and the link is dropped.
//   So it is if the fill's layer is locked.
//
// An edit costs a glance at each link. One that changes a boundary takes a pass over the drawing.
#pragma once

#include <linepick/model/editing/edit.hpp>

namespace linepick {

// Returns how far a point may be from this loop and still count as on it.
double tracing_tolerance(const Drawing& drawing, std::span<const SegmentId> loop);

// Adds to an edit, which has not been applied yet, the changes to boundaries and their links.
void follow_traced_outlines(const Drawing& drawing, Edit& edit);

}  // namespace linepick

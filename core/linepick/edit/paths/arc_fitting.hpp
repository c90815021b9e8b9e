// Converting curves into straight lines, and polylines back into circular arcs.
#pragma once

#include <span>

#include <linepick/model/editing/edit.hpp>

namespace linepick {

// Replaces each curve among these lines with its chords, as straight lines.
Edit straighten(const Drawing& drawing, std::span<const SegmentId> ids);

// Puts an arc in place of each run of these lines that looks like the chords of a circle, and stays
// within `tolerance` of that circle. Lines of one style that touch end to end count as one path,
// and are joined if an arc is found in it. `ids` must be in ascending order.
Edit fit_arcs(const Drawing& drawing, std::span<const SegmentId> ids, double tolerance);

}  // namespace linepick

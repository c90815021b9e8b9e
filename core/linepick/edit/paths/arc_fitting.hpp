// Between curves and straight lines, both ways.
#pragma once

#include <linepick/model/editing/edit.hpp>

namespace linepick {

// The curves among these become their chords.
Edit straighten(const Drawing& drawing, std::span<const SegmentId> ids);

// Runs of these lines that look like the chords of a circle, and stay within the tolerance of it,
// become arcs. Lines that touch count as a path. `ids` must be in rising order.
Edit fit_arcs(const Drawing& drawing, std::span<const SegmentId> ids, double tolerance);

}  // namespace linepick

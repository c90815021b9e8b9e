// Measures the clear space between the ink of two sets of segments. The nearest pairs are found by
// their chords, and only those are measured again on finely divided curves.
#pragma once

#include <linepick/geometry/ink/convex_piece.hpp>
#include <linepick/model/drawing.hpp>

namespace linepick {

// Returns the shortest gap from the ink of `first` to that of `others`, by their true curves.
// Neither list may be empty.
Gap gap_between_ink(const Drawing& drawing, std::span<const SegmentId> first,
                    std::span<const SegmentId> others);

}  // namespace linepick

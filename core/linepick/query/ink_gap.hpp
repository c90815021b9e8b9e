// Measures the clear space between two sets of segments, from ink to ink. *Ink* is the area that a
// stroke paints. A curve is stored as straight chords, so the nearest pairs are found by those, and
// only these pairs are measured again, on finely divided curves.
#pragma once

#include <linepick/geometry/ink/convex_piece.hpp>
#include <linepick/model/drawing.hpp>

namespace linepick {

// Returns the shortest gap from the ink of `first` to that of `others`, by their true curves.
// Neither list may be empty.
Gap gap_between_ink(const Drawing& drawing, std::span<const SegmentId> first,
                    std::span<const SegmentId> others);

}  // namespace linepick

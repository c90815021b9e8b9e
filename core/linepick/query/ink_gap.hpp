// The clear space between two lines.
#pragma once

#include <linepick/geometry/ink/convex_piece.hpp>
#include <linepick/model/drawing.hpp>

namespace linepick {

// From the ink of the first segments to that of the others, by their true curves. Neither is empty.
Gap gap_between_ink(const Drawing& drawing, std::span<const SegmentId> first,
                    std::span<const SegmentId> others);

}  // namespace linepick

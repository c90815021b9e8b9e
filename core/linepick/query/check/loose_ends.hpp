// Finds the ends that just miss another line, and those that meet nothing.
//
// An end is *loose* if no other line ends at exactly the same point. For each loose end, the index
// is searched within the tolerance `distances.gap`, and the best target is taken: another loose end
// before the middle of a line, the same pen (layer and colour) before another, and then the
// nearest. The end's own continuation, lines that run beside it, and hatching (close, evenly spaced
// parallels) are not targets. The ends are searched in parallel, in about O(n log n) unless
// thousands lie within that tolerance of each other.
#pragma once

#include <linepick/model/editing/document.hpp>
#include <linepick/model/progress.hpp>
#include <linepick/query/check/faults.hpp>
#include <linepick/query/connections/joints.hpp>

namespace linepick {

struct LooseEnds {
  // Gaps, near misses and gaps between pens. A pair of ends is listed from both sides, and gaps
  // that are only rounding errors are included.
  std::vector<Finding> gaps;
  // The ends that meet nothing and have no target. Most ends in a drawing for a plotter are like
  // that, so they are not stored as whole findings.
  std::vector<SegmentEnd> open;
};

LooseEnds find_loose_ends(const Document& document, std::span<const SegmentId> ids,
                          CheckDistances distances, const Progress& progress);

}  // namespace linepick

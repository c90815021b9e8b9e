// Finds the ends that just miss another line, and those that meet nothing.
#pragma once

#include <linepick/model/editing/document.hpp>
#include <linepick/model/progress.hpp>
#include <linepick/query/check/faults.hpp>
#include <linepick/query/connections/joints.hpp>

namespace linepick {

struct LooseEnds {
  // Gaps, near misses and gaps between pens. A pair of ends comes from both sides, and gaps that
  // are mere rounding come too.
  std::vector<Finding> gaps;
  // Most of a plot's ends are, so they are kept small.
  std::vector<SegmentEnd> open;
};

LooseEnds find_loose_ends(const Document& document, std::span<const SegmentId> ids,
                          CheckDistances distances, const Progress& progress);

}  // namespace linepick

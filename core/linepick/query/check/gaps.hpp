// Finds the ends that just miss another line, and those that meet nothing.
#pragma once

#include <linepick/model/document.hpp>
#include <linepick/model/progress.hpp>
#include <linepick/query/check/faults.hpp>

namespace linepick::detail {

// For each loose end of `ids`: a gap, a near miss, a gap between pens or an open end. So a pair of
// ends comes from both sides, and gaps that are mere rounding come too.
std::vector<Finding> find_loose_ends(const Document& document, std::span<const SegmentId> ids,
                                     CheckDistances distances, const Progress& progress);

}  // namespace linepick::detail

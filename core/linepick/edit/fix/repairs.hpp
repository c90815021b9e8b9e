// The things that Fix does. Each is one round of changes, which `WorkingCopy::apply` then makes.
#pragma once

#include <set>

#include <linepick/edit/fix/working_copy.hpp>
#include <linepick/query/check/doubled_lines.hpp>

namespace linepick {

// Where a line was cut back or dropped, and so where an end may now be loose.
using LineCuts = std::set<std::pair<double, double>>;

// `doubles` are in the order that `find_doubled_lines` gives.
void drop_doubles(WorkingCopy& work, std::span<const DoubledLine> doubles, CheckDistances distances,
                  LineCuts& cuts);

// Moves each end, where that leaves no ink farther than `allowance` from a line and disturbs
// nothing else. Otherwise it adds a short line across the gap.
void close_gaps(WorkingCopy& work, std::span<const Finding> gaps, CheckDistances distances,
                double allowance);

// The parts of a span that have none of the drawing's lines within reach, in its pen and at least
// as broad. `index` is of that drawing.
std::vector<Interval> uncovered_parts(const CurveSpan& line, const Drawing& drawing,
                                      const SpatialIndex& index, double reach);

// Each step is small, but steps can add up. This brings back whatever part of an original line now
// has no line of its pen, at least as broad, within the allowance. Only the `suspects` are looked
// at.
void restore_lost_ink(WorkingCopy& work, std::span<const SegmentId> suspects, double allowance,
                      LineCuts& cuts, const Progress& progress);

}  // namespace linepick

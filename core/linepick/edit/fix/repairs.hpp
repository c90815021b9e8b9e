// The three main repairs of the Fix command (fix.hpp), which mends gaps and doubled lines. Each
// reads the working copy and queues changes on it, which take effect at the next
// `WorkingCopy::apply`.
#pragma once

#include <set>
#include <span>
#include <utility>
#include <vector>

#include <linepick/edit/fix/working_copy.hpp>
#include <linepick/query/check/doubled_lines.hpp>

namespace linepick {

// The points (x, y) at which Fix itself has cut, removed or restored a line. Each may be a loose
// end that the original did not have, which Fix must then close.
using CutPoints = std::set<std::pair<double, double>>;

// Cuts out the doubled parts. `doubles` must be in the order that `find_doubled_lines` gives.
void drop_doubles(WorkingCopy& work, std::span<const DoubledLine> doubles, CheckDistances distances,
                  CutPoints& cuts);

// Closes each gap by moving its loose end, if that moves no part of a line farther than `allowance`
// and disturbs no other line, and otherwise by adding a short line across it.
void close_gaps(WorkingCopy& work, std::span<const Finding> gaps, CheckDistances distances,
                double allowance);

// Adds back each part of these original lines that the working copy no longer covers to within
// `allowance`.
void restore_lost_ink(WorkingCopy& work, std::span<const SegmentId> original_ids, double allowance,
                      CutPoints& cuts, const Progress& progress);

// Whether `cover` may take the place of `line` where it lies close enough. It must have the same
// layer and colour, and be at least as wide.
inline bool can_cover(const Drawing& drawing, const Segment& cover, const Segment& line) {
  return same_pen(drawing, cover, line) && rounded_width(cover) >= rounded_width(line);
}

// Returns the parts of the span, as ranges of its own parameter u (from 0 to 1), that are farther
// than `reach` from every line of the drawing that can cover it. `index` must be that drawing's.
std::vector<Interval> uncovered_parts(const CurveSpan& span, const Drawing& drawing,
                                      const SpatialIndex& index, double reach);

}  // namespace linepick

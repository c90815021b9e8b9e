// Finds the lines that lie on top of other lines, and decides which of each pair to keep.
//
// Where two segments run together, an end of one lies on the other. So it is enough to search the
// index round each end, which avoids the cost of a long line's crossings. The pairs that are found
// are then strung together along paths. Those where curves only touch, or where the lines are
// hatching (close, evenly spaced parallels), are dropped. The search runs in parallel, and takes
// about O(n log n): it stops at a line's first exact copy, and uses `SegmentsAtVertex` where many
// lines share an end.
#pragma once

#include <linepick/model/editing/document.hpp>
#include <linepick/model/progress.hpp>
#include <linepick/query/check/parallels.hpp>

namespace linepick {

// A curve counts as one line here, and is named by its first chord.
struct DoubledLine {
  SegmentId id = no_segment;      // the line whose shared part can be removed
  SegmentId keeper = no_segment;  // the line that stays, which is at least as wide
  ParallelPart where;             // the shared part, as a range of the parameter t of `id`
  bool in_one_pen = true;         // whether they match in layer, colour, dashes, markers and taper
};

// Which pairs to find: only those that are `in_one_pen`, or all. A *pen* is a layer and a colour.
enum class Pens { same, any };

// Returns the pairs that are found from the ends of `ids`. The entries for one line come together,
// in order along it, and after the entries in which one of its keepers is itself the doubled line.
std::vector<DoubledLine> find_doubled_lines(const Document& document,
                                            std::span<const SegmentId> ids,
                                            CheckDistances distances, Pens pens,
                                            const Progress& progress);

}  // namespace linepick

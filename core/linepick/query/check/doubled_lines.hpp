// Finds the lines that lie on other lines, and says which of each pair is the one too many.
#pragma once

#include <linepick/model/editing/document.hpp>
#include <linepick/model/progress.hpp>
#include <linepick/query/check/parallels.hpp>

namespace linepick {

// A curve is one line here, and goes by its first chord.
struct DoubledLine {
  SegmentId id = no_segment;      // the line that gives way
  SegmentId keeper = no_segment;  // at least as broad
  ParallelPart where;             // by the line's t
  bool in_one_pen = true;
};

enum class Pens { same, any };

// Those that an end of one of `ids` takes part in. A line's own come together, in order along it,
// and after those of any line that it gives way to.
std::vector<DoubledLine> find_doubled_lines(const Document& document,
                                            std::span<const SegmentId> ids,
                                            CheckDistances distances, Pens pens,
                                            const Progress& progress);

}  // namespace linepick

// Joins paths whose ends nearly meet, so that the pen stays down.
#pragma once

#include <linepick/model/editing/edit.hpp>
#include <linepick/model/progress.hpp>
#include <linepick/plot/tour/tour.hpp>

namespace linepick::plot {

struct Merged {
  Edit edit;
  std::size_t paths_before = 0;
  std::size_t paths_after = 0;
  std::size_t closed = 0;  // whose own ends came that near
};

// The nearest ends of one layer and style go first. A short line bridges each gap, so no ink
// moves, unless the gap is only the rounding of a file's numbers. Patterned paths are left.
Merged merge_paths(const Drawing& drawing, std::span<const SegmentId> ids, double reach, Ways ways,
                   const Progress& progress = {});

}  // namespace linepick::plot

// Joins paths whose ends nearly meet, so that the pen stays down.
//
// Among the open paths of each layer, colour and style, ends are paired greedily, the nearest first
// (plot/tour/greedy_matching.hpp). The cost is about O(n log n).
//
// A merged path takes the place of its lowest part in the paint order, or of its highest if a fill
// lies between them. Two parts are not joined if that would bring one out from under a fill. The
// fills themselves stay as they are.
#pragma once

#include <linepick/edit/regions/raising.hpp>
#include <linepick/model/editing/edit.hpp>
#include <linepick/model/progress.hpp>
#include <linepick/plot/tour/tour.hpp>

namespace linepick::plot {

struct MergeResult {
  Edit edit;
  std::size_t paths_before = 0;
  std::size_t paths_after = 0;
  std::size_t closed = 0;  // the merged paths that were also closed
};

// Joins ends that are no farther apart than `reach`. A short line bridges each gap, so that no
// existing line moves, unless the gap is only the rounding of a file's numbers. Paths with dashes
// or SVG markers, and the doors and windows of a tabletop map, are left alone.
MergeResult merge_paths(const Drawing& drawing, std::span<const SegmentId> ids, double reach,
                        PathDirection direction, FillOrder fill_order,
                        const Progress& progress = {});

}  // namespace linepick::plot

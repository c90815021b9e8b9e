// Records why lines that were read from a file have since been cut. A save needs this to decide
// whether a shape whose outline is no longer whole keeps its fill.
#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

#include <linepick/model/editing/edit.hpp>

namespace linepick {

using detail::CutLog;

// Both lists hold the ids that the lines had when they were read, in ascending order.
struct detail::CutLog {
  std::vector<SegmentId> cut_for_overlap;  // cut or removed because other lines lie over them
  std::vector<SegmentId> cropped;          // one line of each path that a crop cut open

  // Whether a crop has cut open a path that has a line in this range of ids, `last` excluded.
  bool is_cut_by_a_crop(std::size_t first, std::size_t last) const {
    const auto found = std::ranges::lower_bound(cropped, first);
    return found != cropped.end() && *found < last;
  }
};

// Makes the edit add these ids to one of the two lists in the drawing's log.
inline void log_cuts(Edit& edit, const Drawing& drawing, std::vector<SegmentId> CutLog::* list,
                     std::span<const SegmentId> ids) {
  const auto log = std::make_shared<CutLog>(drawing.cuts());
  std::vector<SegmentId>& all = (*log).*list;
  all.insert(all.end(), ids.begin(), ids.end());
  std::ranges::sort(all);
  edit.cuts = log;
}

}  // namespace linepick

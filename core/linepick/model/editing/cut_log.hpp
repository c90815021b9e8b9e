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

// Each list holds the ids that the lines had when they were read, in ascending order. What happens
// to a copy must not change its original's fill, so the first two lists leave copies out.
struct detail::CutLog {
  std::vector<SegmentId> cut_for_overlap;  // cut or removed because other lines lie over them
  std::vector<SegmentId> cropped;          // one line of each path that a crop cut open
  std::vector<SegmentId> cropped_copies;   // the same, for paths of which it cut open a copy

  // Whether the list has an id in this range, `last` excluded.
  static bool has_any(const std::vector<SegmentId>& list, std::size_t first, std::size_t last) {
    const auto found = std::ranges::lower_bound(list, first);
    return found != list.end() && *found < last;
  }
};

// Makes the edit add these ids to one of the lists in the drawing's log.
inline void log_cuts(Edit& edit, const Drawing& drawing, std::vector<SegmentId> CutLog::* list,
                     std::span<const SegmentId> ids) {
  const auto log = std::make_shared<CutLog>(edit.cuts ? *edit.cuts : drawing.cuts());
  std::vector<SegmentId>& all = (*log).*list;
  all.insert(all.end(), ids.begin(), ids.end());
  std::ranges::sort(all);
  edit.cuts = log;
}

}  // namespace linepick

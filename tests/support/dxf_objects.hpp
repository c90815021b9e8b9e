// Helpers for the tests of DXF's fills and groups.
#pragma once

#include <gmock/gmock.h>

#include <linepick/model/lines.hpp>
#include <linepick/model/objects/frames.hpp>
#include <linepick/model/paths.hpp>

#include "support/drawings.hpp"
#include "support/saving_in_place.hpp"

namespace linepick::test {

// Returns the segments round each fill, in paint order.
inline std::vector<SegmentIds> filled_runs(const Drawing& drawing) {
  std::vector<SegmentIds> runs;
  for_each_run(drawing, drawing.paint_order(), [&](SegmentIds run) {
    if (fill_inside(drawing, run.front()) != nullptr && content_of(drawing, run.front()) == nullptr)
      runs.push_back(run);
  });
  return runs;
}

// Returns how many lines, and how many fills, each group holds at any depth. It is sorted.
inline std::vector<std::pair<int, int>> lines_in_groups(const Drawing& drawing) {
  std::map<ObjectId, std::pair<int, int>> counts;
  for (const SegmentId id : lines_among(drawing, drawing.paint_order())) {
    if (!starts_line(drawing, id)) continue;
    for (const ObjectId group : groups_around(drawing, id)) ++counts[group].first;
  }
  for (const SegmentIds run : filled_runs(drawing)) {
    for (const ObjectId group : groups_around(drawing, run.front())) ++counts[group].second;
  }
  std::vector<std::pair<int, int>> sorted;
  sorted.reserve(counts.size());
  for (const auto& [group, count] : counts) sorted.push_back(count);
  std::ranges::sort(sorted);
  return sorted;
}

}  // namespace linepick::test

// Helpers for the tests of DXF's fills and groups.
#pragma once

#include <gmock/gmock.h>

#include <linepick/model/lines.hpp>
#include <linepick/model/paths.hpp>

#include "support/drawings.hpp"
#include "support/saving_in_place.hpp"

namespace linepick::test {

// Returns the segments round each fill, in paint order.
inline std::vector<SegmentIds> filled_runs(const Drawing& drawing) {
  std::vector<SegmentIds> runs;
  for_each_run(drawing, drawing.paint_order(), [&](SegmentIds run) {
    if (fill_inside(drawing, run.front()) != nullptr) runs.push_back(run);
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
  for (const auto& [group, count] : counts) sorted.push_back(count);
  std::ranges::sort(sorted);
  return sorted;
}

inline Edit filling_edit(const Drawing& drawing, SegmentId id, Color color) {
  Edit edit{"Fill"};
  if (fill_inside(drawing, id) != nullptr) {
    Object shape = object_of(drawing, id);
    shape.fill = Fill{color, shape.fill->rule};
    edit.objects.push_back({membership_of(drawing, id).object, shape});
  } else if (drawing[id].joined_a && !object_of(drawing, id).is_a_shape()) {
    const ObjectId shape = object_id_limit(drawing);
    edit.objects.push_back({shape, {.parent = group_around(drawing, id), .fill = Fill{color}}});
    for (const SegmentId one : drawing.ids_in(path_of(drawing, id))) edit.members.push_back({one, {shape}});
  }
  return edit;
}
inline Edit grouping_edit(const Drawing& drawing, SegmentIds ids) {
  Edit edit{"Group"};
  const ObjectId group = object_id_limit(drawing);
  edit.objects.push_back({group, {.kind = Object::Kind::group}});
  for (const SegmentId id : ids) {
    ObjectId top = membership_of(drawing, id).object;
    if (top == no_object) { edit.members.push_back({id, {group}}); continue; }
    while (object_with_id(drawing, top).parent != no_object) top = object_with_id(drawing, top).parent;
    Object object = object_with_id(drawing, top);
    object.parent = group;
    edit.objects.push_back({top, object});
  }
  return edit;
}
inline Edit ungrouping_edit(const Drawing& drawing, SegmentId id) {
  Edit edit{"Ungroup"};
  const auto groups = groups_around(drawing, id);
  if (groups.empty()) return edit;
  Object object = object_with_id(drawing, groups.back());
  object.kind = Object::Kind::transparent_group;
  edit.objects.push_back({groups.back(), object});
  return edit;
}

}  // namespace linepick::test

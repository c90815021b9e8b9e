#include <linepick/edit/arranging/stacking.hpp>

#include <algorithm>
#include <map>

#include <linepick/edit/builders/paint_order_edit.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/strokes/drawing_end_shapes.hpp>
#include <linepick/query/area.hpp>
#include <linepick/query/picking/whole_objects.hpp>

namespace linepick {
namespace {

// What moves within one layer and one group, which may be `no_object`.
struct Siblings {
  LayerId layer = 0;
  ObjectId group = no_object;
  IndexRange room{};             // the part of the paint order that they must stay in
  std::vector<SegmentId> ids{};  // in paint order
};

// A group that has been ungrouped no longer holds its members together, unless it still blends
// them.
bool holds_together(const Object& object) {
  return object.kind != Object::Kind::transparent_group || object.opacity < 1;
}

IdSet whole_paths_and_shapes(const Drawing& drawing, const ObjectMembers& members, SegmentIds ids) {
  std::vector<SegmentId> whole = whole_paths(drawing, ids);
  for (const ObjectId shape : shapes_of(drawing, ids)) {
    std::ranges::copy_if(members.of(shape), std::back_inserter(whole),
                         [&](SegmentId id) { return is_editable(drawing, id); });
  }
  return IdSet(whole);
}

IndexRange room_in(const Drawing& drawing, const ObjectMembers& members, LayerId layer,
                   ObjectId group) {
  IndexRange room = drawing.layer_range(layer);
  if (group != no_object) {
    room = {room.last, room.first};
    for (const SegmentId id : members.of(group)) {
      if (drawing[id].layer != layer) continue;
      room.first = std::min(room.first, drawing.position_of(id));
      room.last = std::max(room.last, drawing.position_of(id) + 1);
    }
  }
  while (room.size() > 0 && object_of(drawing, drawing.paint_order()[room.first]).is_background)
    ++room.first;
  return room;
}

// Where two lists go to the same place, the inner group's must stay next to the rest of that group.
// So the lists are sorted with that one first for going up, and last for going down.
std::vector<Siblings> find_siblings(const Drawing& drawing, const ObjectMembers& members,
                                    const IdSet& moving, StackDirection direction) {
  std::vector<SegmentId> ids(moving.ids().begin(), moving.ids().end());
  drawing.sort_by_paint_order(ids);
  WholeObjects whole(drawing, members, moving);
  std::map<std::pair<LayerId, ObjectId>, std::vector<SegmentId>> lists;
  for_each_run(drawing, ids, [&](SegmentIds run) {
    ObjectId group = group_around(drawing, run.front());
    while (group != no_object &&
           (!holds_together(object_with_id(drawing, group)) || whole.holds(group)))
      group = object_with_id(drawing, group).parent;
    std::vector<SegmentId>& list = lists[{drawing[run.front()].layer, group}];
    list.insert(list.end(), run.begin(), run.end());
  });

  std::vector<Siblings> found;
  found.reserve(lists.size());
  for (auto& [key, list] : lists)
    found.push_back(
        {key.first, key.second, room_in(drawing, members, key.first, key.second), std::move(list)});
  std::ranges::stable_sort(found, {}, [](const Siblings& one) { return one.room.size(); });
  if (direction == StackDirection::down) std::ranges::reverse(found);
  return found;
}

// Returns the range of what is passed along with the segment: the outermost shape or group that it
// is in, short of the siblings' own, or else its path.
IndexRange range_passed_with(const Drawing& drawing, SegmentId id, const Siblings& siblings) {
  ObjectId unit = no_object;
  for (ObjectId outer = membership_of(drawing, id).object;
       outer != no_object && outer != siblings.group;
       outer = object_with_id(drawing, outer).parent) {
    if (holds_together(object_with_id(drawing, outer))) unit = outer;
  }
  IndexRange range = path_of(drawing, id);
  const auto is_in_unit = [&](std::size_t position) {
    return unit != no_object && is_within(drawing, drawing.paint_order()[position], unit);
  };
  while (range.first > siblings.room.first && is_in_unit(range.first - 1)) --range.first;
  while (range.last < siblings.room.last && is_in_unit(range.last)) ++range.last;
  return range;
}

// Going in the given direction from the hindmost sibling, returns the next segment in `near` that
// is not moving or, if there is none, simply the next one. It may return `no_segment`.
SegmentId find_obstacle(const Drawing& drawing, const Siblings& siblings, const IdSet& moving,
                        const IdSet& near, StackDirection direction) {
  const bool is_up = direction == StackDirection::up;
  const std::size_t start = drawing.position_of(is_up ? siblings.ids.front() : siblings.ids.back());
  const std::size_t steps = is_up ? siblings.room.last - start : start + 1 - siblings.room.first;
  SegmentId next = no_segment;
  for (std::size_t step = 0; step < steps; ++step) {
    const SegmentId id = drawing.paint_order()[is_up ? start + step : start - step];
    if (moving.contains(id)) continue;
    if (near.contains(id)) return id;
    if (next == no_segment) next = id;
  }
  return next;
}

// Returns the lines that reach into the segments' bounding box, and a segment of each such fill.
IdSet segments_near(const Document& document, SegmentIds ids) {
  Box bounds;
  for (const SegmentId id : ids) bounds.include(true_ink_bounds(document.drawing(), id));
  std::vector<SegmentId> near = touched_by(document.index(), bounds);
  document.shape_index().search(document.drawing(), bounds, [&](SegmentIds run) {
    near.push_back(run.front());
    return true;
  });
  return IdSet(near);
}

}  // namespace

Edit restack_one_step(const Document& document, SegmentIds ids, StackDirection direction) {
  const Drawing& drawing = document.drawing();
  const bool is_up = direction == StackDirection::up;
  const IdSet moving = whole_paths_and_shapes(drawing, document.members(), ids);
  const IdSet near = segments_near(document, ids);
  std::vector<PaintOrderMove> moves;
  for (Siblings& siblings : find_siblings(drawing, document.members(), moving, direction)) {
    const SegmentId obstacle = find_obstacle(drawing, siblings, moving, near, direction);
    if (obstacle == no_segment) continue;
    const IndexRange passed = range_passed_with(drawing, obstacle, siblings);
    // Those that are beyond the obstacle already stay where they are.
    std::erase_if(siblings.ids, [&](SegmentId id) {
      return is_up ? drawing.position_of(id) >= passed.last
                   : drawing.position_of(id) < passed.first;
    });
    moves.push_back({std::move(siblings.ids), siblings.layer, is_up ? passed.last : passed.first});
  }
  return move_in_paint_order(drawing, std::move(moves), is_up ? "Raise" : "Lower");
}

Edit restack_all_the_way(const Drawing& drawing, SegmentIds ids, StackDirection direction) {
  const ObjectMembers members(drawing);
  const bool is_up = direction == StackDirection::up;
  std::vector<PaintOrderMove> moves;
  for (Siblings& siblings :
       find_siblings(drawing, members, whole_paths_and_shapes(drawing, members, ids), direction)) {
    moves.push_back({std::move(siblings.ids), siblings.layer,
                     is_up ? siblings.room.last : siblings.room.first});
  }
  return move_in_paint_order(drawing, std::move(moves), is_up ? "Raise to Top" : "Lower to Bottom");
}

}  // namespace linepick

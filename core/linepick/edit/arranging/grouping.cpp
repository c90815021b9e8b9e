#include <linepick/edit/arranging/grouping.hpp>

#include <set>

#include <linepick/edit/builders/paint_order_edit.hpp>
#include <linepick/model/error.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/query/picking/whole_objects.hpp>

namespace linepick {
namespace {

// Returns the innermost group that has all of the segments and more, or `no_object`. A transparent
// group counts even if it has no more, so that its opacity still applies.
ObjectId group_to_nest_in(const Document& document, const IdSet& ids) {
  const Drawing& drawing = document.drawing();
  ObjectId group = group_around(drawing, ids.ids().front());
  for (const SegmentId id : ids.ids()) {
    while (group != no_object && !is_within(drawing, id, group))
      group = object_with_id(drawing, group).parent;
  }
  WholeObjects whole(drawing, document.members(), ids);
  const ObjectId outermost_whole = whole.outermost_group_around(ids.ids().front());
  if (outermost_whole == no_object) return group;
  const bool has_them_all = std::ranges::all_of(
      ids.ids(), [&](SegmentId id) { return is_within(drawing, id, outermost_whole); });
  return has_them_all ? object_with_id(drawing, outermost_whole).parent : group;
}

// Returns the outermost shape or group around the segment that is inside `container` and can be
// picked, or `no_object`.
ObjectId outermost_object_in(const Drawing& drawing, ObjectId container, SegmentId id) {
  ObjectId outermost = no_object;
  for (ObjectId outer = membership_of(drawing, id).object; outer != container;
       outer = object_with_id(drawing, outer).parent) {
    if (object_with_id(drawing, outer).kind != Object::Kind::transparent_group) outermost = outer;
  }
  return outermost;
}

// Moves the segments to just under the topmost of them, unless they are there already.
Edit gather_at_topmost(const Drawing& drawing, std::vector<SegmentId> ids, std::string name) {
  drawing.sort_by_paint_order(ids);
  const LayerId layer = drawing[ids.back()].layer;
  std::size_t position = drawing.position_of(ids.back()) + 1;
  while (!ids.empty() && drawing[ids.back()].layer == layer &&
         drawing.position_of(ids.back()) + 1 == position) {
    ids.pop_back();
    --position;
  }
  return move_in_paint_order(drawing, {{std::move(ids), layer, position}}, std::move(name));
}

}  // namespace

Edit make_group(const Document& document, const IdSet& ids) {
  const Drawing& drawing = document.drawing();
  const IdSet paths(whole_paths(drawing, ids.ids()));
  const ObjectId container = group_to_nest_in(document, paths);
  std::set<ObjectId> objects;
  std::vector<SegmentId> loose;
  for (const SegmentId id : paths.ids()) {
    const ObjectId object = outermost_object_in(drawing, container, id);
    object != no_object ? void(objects.insert(object)) : loose.push_back(id);
  }

  std::vector<SegmentId> all = loose;
  for (const ObjectId object : objects)
    std::ranges::copy(segments_of_object(document, object), std::back_inserter(all));
  if (all.empty()) throw Error("nothing that can be grouped is selected");

  Edit edit = gather_at_topmost(drawing, std::move(all), "Group");
  const ObjectId group = object_id_limit(drawing);
  edit.objects.push_back({group, {.kind = Object::Kind::group, .parent = container}});
  for (const ObjectId object : objects) {
    edit.objects.push_back({object, object_with_id(drawing, object)});
    edit.objects.back().object.parent = group;
  }
  for (const SegmentId id : loose) edit.members.push_back({id, {group}});
  return edit;
}

Edit dissolve_groups(const Document& document, const IdSet& ids) {
  Edit edit{"Ungroup"};
  for (const ObjectId group :
       WholeObjects(document.drawing(), document.members(), ids).outermost_groups()) {
    edit.objects.push_back({group, object_with_id(document.drawing(), group)});
    edit.objects.back().object.kind = Object::Kind::transparent_group;
  }
  if (edit.empty()) throw Error("no whole group is selected");
  return edit;
}

}  // namespace linepick

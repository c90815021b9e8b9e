#include <linepick/query/picking/whole_objects.hpp>

#include <linepick/geometry/projection.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {
namespace {

// Returns the objects that `object_for` names, once each and in ascending order.
template <class ObjectFor>
std::vector<ObjectId> distinct_objects(SegmentIds ids, ObjectFor object_for) {
  std::vector<ObjectId> objects;
  for (const SegmentId id : ids) {
    const ObjectId object = object_for(id);
    if (object != no_object && (objects.empty() || objects.back() != object))
      objects.push_back(object);
  }
  std::ranges::sort(objects);
  objects.erase(std::ranges::unique(objects).begin(), objects.end());
  return objects;
}

template <class Test>
std::vector<SegmentId> boundaries_near(const Document& document, const Box& area, Test passes) {
  const Drawing& drawing = document.drawing();
  std::vector<SegmentId> ids;
  if (!has_boundaries(drawing)) return ids;
  document.shape_index().search(drawing, area, [&](SegmentIds run) {
    if (is_boundary(drawing, run.front()) && passes(run))
      ids.insert(ids.end(), run.begin(), run.end());
    return true;
  });
  return ids;
}

}  // namespace

std::vector<ObjectId> shapes_of(const Drawing& drawing, SegmentIds ids) {
  if (!has_shapes(drawing)) return {};
  return distinct_objects(ids, [&](SegmentId id) -> ObjectId {
    return object_of(drawing, id).is_a_shape() ? membership_of(drawing, id).object : no_object;
  });
}

std::vector<SegmentId> segments_of_object(const Document& document, ObjectId object) {
  std::vector<SegmentId> ids;
  std::ranges::copy_if(document.members().of(object), std::back_inserter(ids),
                       [&](SegmentId id) { return is_editable(document.drawing(), id); });
  return ids;
}

std::vector<SegmentId> whole_shape_of(const Document& document, SegmentId id) {
  const Drawing& drawing = document.drawing();
  const Object& shape = object_of(drawing, id);
  if (!shape.is_a_shape()) return whole_paths(drawing, std::span(&id, 1));
  if (!shape.fill || shape.has_boundary)
    return segments_of_object(document, membership_of(drawing, id).object);
  // The outline of a fill is one run, so the lists of members need not be made.
  const SegmentIds run = run_of(drawing, id);
  return {run.begin(), run.end()};
}

std::vector<SegmentId> whole_boundaries(const Drawing& drawing, SegmentIds ids) {
  std::vector<SegmentId> whole;
  if (!has_boundaries(drawing)) return whole;
  std::vector<bool> is_listed(drawing.id_limit());
  for (const SegmentId id : ids) {
    if (is_listed[id] || !is_boundary(drawing, id)) continue;
    for (const SegmentId other : run_of(drawing, id)) {
      is_listed[other] = true;
      whole.push_back(other);
    }
  }
  return whole;
}

std::vector<SegmentId> boundaries_enclosed_by(const Document& document, const Box& area) {
  return boundaries_near(document, area, [&](SegmentIds run) {
    const Box box = bounds_of_centre_lines(document.drawing(), run);
    return area.contains(box.min) && area.contains(box.max);
  });
}

std::vector<SegmentId> boundaries_touched_by(const Document& document, const Box& area) {
  return boundaries_near(document, area, [&](SegmentIds run) {
    return std::ranges::any_of(run, [&](SegmentId id) {
      return clip(document.drawing()[id].a, document.drawing()[id].b, area).has_value();
    });
  });
}

bool WholeObjects::holds(ObjectId object) {
  const auto [entry, is_new] = is_held_.try_emplace(object);
  if (is_new) {
    entry->second = std::ranges::all_of(members_.of(object), [this](SegmentId id) {
      return ids_.contains(id) || !is_editable(drawing_, id);
    });
  }
  return entry->second;
}

ObjectId WholeObjects::outermost_group_around(SegmentId id) {
  ObjectId outermost = no_object;
  for (ObjectId group = group_around(drawing_, id); group != no_object && holds(group);
       group = object_with_id(drawing_, group).parent) {
    if (object_with_id(drawing_, group).kind == Object::Kind::group) outermost = group;
  }
  return outermost;
}

std::vector<ObjectId> WholeObjects::outermost_groups() {
  if (drawing_.objects() == nullptr) return {};
  // Neighbours are usually in the same object, and then share one answer.
  ObjectId last_object = no_object;
  ObjectId last_group = no_object;
  return distinct_objects(ids_.ids(), [&](SegmentId id) {
    const ObjectId object = membership_of(drawing_, id).object;
    if (std::exchange(last_object, object) != object) last_group = outermost_group_around(id);
    return last_group;
  });
}

}  // namespace linepick

#include <linepick/editor/workspace/click_targets.hpp>

#include <set>

#include <linepick/edit/arranging/parts.hpp>
#include <linepick/model/objects/frames.hpp>
#include <linepick/query/picking/whole_objects.hpp>

namespace linepick {
namespace {

// Returns the outermost group around the segment, or else its shape, or else `no_object`.
ObjectId outermost_object_of(const Drawing& drawing, SegmentId id) {
  const std::vector<ObjectId> groups = groups_around(drawing, id);
  if (!groups.empty()) return groups.back();
  return object_of(drawing, id).is_a_shape() ? membership_of(drawing, id).object : no_object;
}

}  // namespace

std::vector<SegmentId> whole_object_of(const Document& document, SegmentId id) {
  const ObjectId object = outermost_object_of(document.drawing(), id);
  return object != no_object ? segments_of_object(document, object)
                             : part_outlined_by(document, id);
}

bool has_selected(const Workspace& workspace, const ObjectHit& hit) {
  const auto is_selected = [&](SegmentId id) { return workspace.selection.contains(id); };
  return is_selected(hit.id) &&
         (!hit.is_fill ||
          std::ranges::all_of(whole_shape_of(workspace.document(), hit.id), is_selected));
}

std::vector<SegmentId> taken_by_click(const Workspace& workspace, const ObjectHit& hit) {
  if (workspace.settings.pick == Pick::object) return whole_object_of(workspace.document(), hit.id);
  if (hit.is_fill) return whole_shape_of(workspace.document(), hit.id);
  if (const ObjectId lettering = lettering_group_of(workspace.drawing(), hit.id))
    return segments_of_object(workspace.document(), lettering);
  std::vector<SegmentId> run = workspace.apparent_lines().smooth_run_of(hit.id);
  return workspace.settings.pick == Pick::path ? whole_paths(workspace.drawing(), run) : run;
}

std::vector<SegmentId> one_level_up(const Document& document, SegmentId id, SegmentIds level) {
  const Drawing& drawing = document.drawing();
  IdSet taken(level);
  const std::size_t count = taken.size();
  const auto grows_by = [&](const std::vector<SegmentId>& more) {
    taken.add(more);
    return taken.size() > count;
  };
  const std::vector<ObjectId> groups = groups_around(drawing, id);
  const bool has_grown =
      grows_by(whole_paths(drawing, level)) || grows_by(whole_shape_of(document, id)) ||
      std::ranges::any_of(
          groups, [&](ObjectId group) { return grows_by(segments_of_object(document, group)); });
  if (!has_grown && groups.empty()) taken.add(larger_part_of(drawing, id, count));
  return {taken.ids().begin(), taken.ids().end()};
}

std::vector<SegmentId> taken_by_area(const Workspace& workspace, const AreaPreview& area) {
  const Document& document = workspace.document();
  const Drawing& drawing = workspace.drawing();
  std::vector<SegmentId> ids = area.encloses
                                   ? lines_enclosed_by(document, area.box)
                                   : lines_touched_by(document, area.box, workspace.shown());
  std::ranges::copy(area.encloses ? boundaries_enclosed_by(document, area.box)
                                  : boundaries_touched_by(document, area.box),
                    std::back_inserter(ids));
  if (!workspace.settings.show_backdrop)
    std::erase_if(ids, [&](SegmentId id) { return content_of(drawing, id) != nullptr; });
  if (workspace.settings.pick == Pick::line) return ids;

  const IdSet found(ids);
  const auto is_found = [&](SegmentId id) { return found.contains(id); };
  const auto take = [&](SegmentIds whole) {
    if (!area.encloses || std::ranges::all_of(whole, is_found))
      ids.insert(ids.end(), whole.begin(), whole.end());
  };
  std::set<ObjectId> objects;
  for (const IndexRange path : paths_of(drawing, std::exchange(ids, {}))) {
    const SegmentId first = drawing.paint_order()[path.first];
    const bool picks_objects = workspace.settings.pick == Pick::object && workspace.editable(first);
    const ObjectId object = picks_objects ? outermost_object_of(drawing, first) : no_object;
    object != no_object ? void(objects.insert(object)) : take(drawing.ids_in(path));
  }
  for (const ObjectId object : objects) take(segments_of_object(document, object));
  return ids;
}

}  // namespace linepick

#include "render/canvas/gesture_drawing.hpp"

#include <linepick/model/editing/shape_upkeep.hpp>
#include <linepick/model/error.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {
namespace {

// An area with up to this many segments can be repainted in every frame.
constexpr std::size_t max_repainted_each_frame = 4000;

// Returns the box around the segments' ink, with their joins and all of their shapes.
Box painted_area_of(const Drawing& drawing, std::span<const SegmentId> ids) {
  Box area;
  std::vector<bool> is_included(drawing.id_limit());
  const auto include = [&](SegmentId id) {
    if (id == no_segment || is_included[id]) return;
    is_included[id] = true;
    area.include(true_ink_bounds(drawing, id));
  };
  for (const SegmentId id : ids) {
    if (!drawing.contains(id)) continue;
    if (!object_of(drawing, id).is_a_shape()) {
      for (const SegmentId near :
           {id, neighbour(drawing, id, End::a), neighbour(drawing, id, End::b)})
        include(near);
    } else if (!is_included[id]) {
      const std::span<const SegmentId> run = run_of(drawing, id);
      std::ranges::for_each(run, include);
      area.include(bounds_of_fill_and_markers(drawing, run));
    }
  }
  return area;
}

bool has_many_segments_in(const Document& document, const Box& area) {
  std::size_t count = 0;
  const auto is_within_limit = [&](auto /*found*/) { return ++count <= max_repainted_each_frame; };
  return !document.index().search_box(area, is_within_limit) ||
         !document.shape_index().search(document.drawing(), area, is_within_limit);
}

bool selects_only_whole_shapes(const Workspace& workspace) {
  const auto is_selected = [&](SegmentId id) { return workspace.selection.contains(id); };
  return std::ranges::all_of(
      shapes_holding(workspace.drawing(), workspace.selection.ids()), [&](ObjectId shape) {
        return std::ranges::all_of(workspace.document().members().of(shape), is_selected);
      });
}

}  // namespace

GestureDrawing::GestureDrawing(const Workspace& workspace) : drawing(workspace.drawing()) {
  Preview preview = workspace.feedback.preview();
  std::erase_if(preview.reshaped, [&](const Line& line) { return !drawing.contains(line.id); });
  try {
    Edit edit = workspace.edit_for(preview, /*name=*/"");
    keep_shapes_valid(drawing, edit);
    drawing.exchange(edit);
    changed = edit.ids();
    // An edit may change a shape's paint and none of its segments.
    for (const ObjectChange& change : edit.objects)
      std::ranges::copy(workspace.document().members().of(change.id), std::back_inserter(changed));
  } catch (const Error&) {
    return;  // the user is told why when the gesture ends
  }
  area_before = painted_area_of(workspace.drawing(), changed);
  area_after = painted_area_of(drawing, changed);
}

bool needs_gesture_drawing(const Workspace& workspace) {
  if (workspace.document().shape_index().size() == 0) return false;
  const Drawing& drawing = workspace.drawing();
  const Preview& preview = workspace.feedback.preview();
  const auto is_old = [&](const Line& line) { return drawing.contains(line.id); };
  const auto is_in_a_shape = [&](const Line& line) {
    return is_old(line) && object_of(drawing, line.id).is_a_shape();
  };
  if (!preview.uniform_change) return std::ranges::any_of(preview.reshaped, is_old);
  const bool is_large =
      workspace.selection.size() > max_repainted_each_frame ||
      has_many_segments_in(workspace.document(), workspace.selection.summary().bounds);
  return !is_large || std::ranges::any_of(preview.reshaped, is_in_a_shape) ||
         !selects_only_whole_shapes(workspace);
}

std::vector<ObjectId> shapes_holding(const Drawing& drawing, std::span<const SegmentId> ids) {
  if (!has_shapes(drawing)) return {};
  std::vector<ObjectId> shapes;
  for (const SegmentId id : ids) {
    const ObjectId object = membership_of(drawing, id).object;
    if ((shapes.empty() || shapes.back() != object) && object_with_id(drawing, object).is_a_shape())
      shapes.push_back(object);
  }
  std::ranges::sort(shapes);
  shapes.erase(std::ranges::unique(shapes).begin(), shapes.end());
  return shapes;
}

}  // namespace linepick

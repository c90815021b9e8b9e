#include <linepick/editor/actions/selection_notes.hpp>

#include <linepick/model/layers.hpp>

namespace linepick {
namespace {

std::size_t count_editable(const Drawing& drawing) {
  std::size_t count = 0;
  for (std::size_t layer = 0; layer < drawing.properties().layers.size(); ++layer) {
    if (drawing.layer(layer).editable())
      count += drawing.layer_range(static_cast<LayerId>(layer)).size();
  }
  return count;
}

}  // namespace

bool is_everything_selected(const Workspace& workspace) {
  const Drawing& drawing = workspace.drawing();
  if (workspace.selection.empty()) return false;
  if (!has_boundaries(drawing)) return workspace.selection.size() == count_editable(drawing);
  return std::ranges::all_of(drawing.paint_order(), [&](SegmentId id) {
    return workspace.selection.contains(id) || is_boundary(drawing, id) ||
           !is_editable(drawing, id);
  });
}

std::string note_if_only_some_are_selected(const Workspace& workspace) {
  return workspace.selection.empty() || is_everything_selected(workspace)
             ? ""
             : ". Lines that are not selected are left as they are";
}

}  // namespace linepick

#include <linepick/editor/actions/backdrop_warnings.hpp>

#include <linepick/io/formats.hpp>

namespace linepick {
namespace {

// Whether the file has text or pictures that belong to no line, and so do not move with any.
bool has_backdrop(const Workspace& workspace) {
  if (!workspace.source() || !workspace.source()->map.has_backdrop) return false;
  // An item that has a range of segments, such as the text of a DXF block, moves with those. If the
  // reader listed no items, nothing says that any are tied to lines.
  const auto& items = workspace.source()->map.items;
  const auto has_no_segments = [](const BackdropItem& item) { return item.first == item.last; };
  return items.empty() || std::ranges::any_of(items, has_no_segments);
}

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

std::string_view warning_about_moving(const Workspace& workspace) {
  return is_everything_selected(workspace) ? warning_about_laying_out(workspace) : "";
}

std::string_view warning_about_laying_out(const Workspace& workspace) {
  if (!has_backdrop(workspace)) return "";
  return "Only the lines and fills will move: the file's text, dimensions and pictures stay where "
         "they are.";
}

// An SVG is rescaled as a whole, through its viewport, which takes the backdrop along.
std::string_view warning_about_converting(const Workspace& workspace) {
  if (!has_backdrop(workspace) || workspace.source()->format->holds.viewport) return "";
  return "Only the lines and fills will be converted: the file's text and dimensions keep their "
         "numbers, and will no longer fit them.";
}

std::string_view warning_about_fitting_the_page(const Workspace& workspace) {
  if (!has_backdrop(workspace) || !workspace.source()->format->holds.viewport) return "";
  return "The page will fit the lines and fills alone, and may cut off the file's text and "
         "pictures.";
}

}  // namespace linepick

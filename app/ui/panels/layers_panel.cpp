// The layers, top first. The lit one takes new lines, and the buttons work on it.

#include <algorithm>

#include <linepick/edit/layering.hpp>
#include <linepick/editor/layer_names.hpp>
#include <linepick/editor/quantity.hpp>

#include "ui/panels/sidebar_sections.hpp"
#include "ui/widgets/icons.hpp"

namespace linepick::ui {
namespace {

// Returns whether it was clicked.
bool flag_button(const char* icon, bool stands_out, const char* tip) {
  ImGui::PushStyleColor(ImGuiCol_Text, packed(stands_out ? shade::warning : shade::dim));
  const bool clicked = icon_button(icon, false, row_height);
  ImGui::PopStyleColor();
  tooltip(tip);
  ImGui::SameLine(0, 2);
  return clicked;
}

void scroll_to_a_new_choice(int row) {
  int& shown = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("chosen row"), -1);
  if (std::exchange(shown, row) != row) scroll_to_row(row, row_height);
}

void draw_row(Editor& editor, LayerId id) {
  Workspace& space = editor.space;
  Layer layer = space.properties().layers[id];
  ImGui::PushID(id);
  layer.visible ^= flag_button(layer.visible ? icon::shown : icon::hidden, !layer.visible,
                               layer.visible ? "Hide" : "Show");
  layer.locked ^= flag_button(
      layer.locked ? icon::locked : icon::unlocked, layer.locked,
      layer.locked ? "Unlock"
                   : "Lock: its lines cannot be picked, but are still walls and snap targets");
  if (layer != space.properties().layers[id])
    space.submit(change_layer(space.drawing(), id, layer));

  const std::size_t lines = detail::count_lines(space.drawing(), id);
  const std::string shown = full_layer_name(space.drawing(), id);
  if (tall_row(shown, std::to_string(lines), id == space.pen.layer_id(), row_height))
    space.pen.choose_layer(id);
  if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
    space.pen.choose_layer(id);
    run(command_with_id("rename-layer"), editor);
  }
  tooltip(shown + '\n' + format_count(lines, "line") + ". Double-click to rename.");
  ImGui::PopID();
}

}  // namespace

void draw_layers(Editor& editor) {
  ImGui::Separator();
  ImGui::AlignTextToFramePadding();
  bold("Layers");
  const float side = ImGui::GetFrameHeight();
  float left = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - 5 * side;
  for (const auto& [icon, id] : {std::pair{icon::move_here, "move-to-current-layer"},
                                 {icon::up, "raise-layer"},
                                 {icon::down, "lower-layer"},
                                 {icon::add, "add-layer"},
                                 {icon::remove, "delete-layer"}}) {
    ImGui::SameLine(std::exchange(left, left + side));
    command_button(editor, icon, id, side);
  }

  const int count = static_cast<int>(editor.space.properties().layers.size());
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 0});
  ImGui::BeginChild("layers");
  scroll_to_a_new_choice(count - 1 - editor.space.pen.layer_id());
  ImGuiListClipper clipper;
  for (clipper.Begin(count, row_height); clipper.Step();) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row)
      draw_row(editor, static_cast<LayerId>(count - 1 - row));
  }
  ImGui::EndChild();
  ImGui::PopStyleVar();
}

}  // namespace linepick::ui

#include "ui/panels/toolbar.hpp"

#include <linepick/model/setup/map_layers.hpp>
#include <linepick/model/setup/setup.hpp>

#include "ui/widgets/controls.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/tool_icons.hpp"
#include "window/imgui_compat.hpp"

namespace linepick::ui {
namespace {

void button(Editor& editor, const char* icon, std::string_view id) {
  command_button(editor, icon, id);
  ImGui::SameLine(0, 3);
}

void divider() {
  const Point corner = point(ImGui::GetCursorScreenPos());
  ImGui::GetWindowDrawList()->AddRectFilled(vec(corner + Point{7, 5}), vec(corner + Point{8, 25}),
                                            packed(shade::lit));
  ImGui::Dummy({15, 30});
  ImGui::SameLine(0, 3);
}

void pick_choice(Settings& settings) {
  static constexpr std::array labels{"Line", "Path"};
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {8, (30 - ImGui::GetFontSize()) / 2});
  ImGui::AlignTextToFramePadding();
  text("Pick", shade::dim);
  ImGui::SameLine();
  ImGui::BeginGroup();
  if (const auto chosen = segmented("pick", labels, settings.pick_paths ? 1 : 0, 104))
    settings.pick_paths = chosen == 1;
  ImGui::EndGroup();
  ImGui::PopStyleVar();
  tooltip(command_with_id("pick-paths").help);
  ImGui::SameLine(0, 3);
}

const Command& command_of(ToolKind tool) {
  // In the order of ToolKind.
  constexpr std::array names{"select",  "line",  "rectangle", "circle",    "arc",     "polygon",
                             "split",   "trim",  "fillet",    "chamfer",   "opening", "crop",
                             "measure", "token", "door",      "maze-wall", "picture"};
  return command_with_id(std::string(names[static_cast<std::size_t>(tool)]) + "-tool");
}

// Only a map, a maze or a traced picture has a button for its own tool.
std::optional<ToolKind> map_tool_for(const Editor& editor) {
  const DrawingSetup& setup = editor.space.drawing().setup();
  const Properties& properties = editor.space.properties();
  if (editor.tool_kind() > ToolKind::token) return editor.tool_kind();
  if (has_door_layers(properties)) return ToolKind::door;
  if (setup.underlay) return ToolKind::picture;
  if (setup.grid && layer_playing(properties, MapLayer::walls)) return ToolKind::maze_wall;
  return std::nullopt;
}

void tool_button(Editor& editor, ToolKind tool, float gap = 3) {
  command_button(editor, "", command_of(tool).id);
  draw_tool_icon(tool, point(ImGui::GetItemRectMin()), 30);
  ImGui::SameLine(0, gap);
}

}  // namespace

void Toolbar::draw_group(ToolKind first, ToolKind last, ToolKind& shown, const char* tip) {
  if (editor_.tool_kind() >= first && editor_.tool_kind() <= last) shown = editor_.tool_kind();
  const Point corner = point(ImGui::GetCursorScreenPos());
  tool_button(editor_, shown, 0);
  ImGui::PushID(tip);
  if (icon_button(icon::more, false, 30, 14)) ImGui::OpenPopup("Tools");
  tooltip(tip);
  ImGui::SameLine(0, 3);
  ImGui::SetNextWindowPos(vec(corner + Point{0, 34}));
  if (ImGui::BeginPopup("Tools")) {
    for (auto number = static_cast<int>(first); number <= static_cast<int>(last); ++number) {
      const auto tool = static_cast<ToolKind>(number);
      draw_tool_icon(tool, point(ImGui::GetCursorScreenPos()), 16);
      ImGui::Indent(26);
      command_item(editor_, command_of(tool));
      ImGui::Unindent(26);
    }
    if (compat::pressed(Key::escape)) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
  }
  ImGui::PopID();
}

void Toolbar::draw(const Box& box) {
  begin_panel("Toolbar", box, shade::panel, {10, 7},
              ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::BeginDisabled(editor_.input.waits_for_file());
  // The narrow one fits half of 1366 pixels.
  const bool is_wide = box.size().x >= 860;
  if (is_wide) button(editor_, icon::blank, "new");
  button(editor_, icon::open, "open");
  button(editor_, icon::save, "save");
  divider();
  button(editor_, icon::undo, "undo");
  button(editor_, icon::redo, "redo");
  divider();
  tool_button(editor_, ToolKind::select);
  draw_group(ToolKind::line, ToolKind::polygon, drawing_tool_,
             "Lines, rectangles, circles, arcs and polygons");
  draw_group(ToolKind::split, ToolKind::crop, cutting_tool_,
             "Split, trim, fillet, chamfer, opening and crop");
  tool_button(editor_, ToolKind::measure);
  tool_button(editor_, ToolKind::token);
  if (const auto tool = map_tool_for(editor_); tool && is_wide) tool_button(editor_, *tool);
  divider();
  if (is_wide) {
    pick_choice(editor_.space.settings);
    divider();
  } else {
    button(editor_, icon::paths, "pick-paths");
  }
  button(editor_, icon::snap, "snap");
  button(editor_, icon::joints, "keep-joints");
  divider();
  button(editor_, icon::check, "check");
  if (is_wide) button(editor_, icon::plot, "plot-view");
  divider();
  button(editor_, icon::grid, "show-grid");
  if (is_wide) button(editor_, icon::projection, "show-projection");
  button(editor_, icon::fit, "fit");
  ImGui::EndDisabled();
  ImGui::End();
}

}  // namespace linepick::ui

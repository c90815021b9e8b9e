#include "ui/panels/toolbar.hpp"

#include "ui/widgets/controls.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/window_layout.hpp"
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

// Draws the choice of whether a click selects one line, its whole path or a whole object.
void pick_choice(Settings& settings) {
  static constexpr std::array labels{"Line", "Path", "Object"};
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {8, (30 - ImGui::GetFontSize()) / 2});
  ImGui::AlignTextToFramePadding();
  text("Pick", shade::dim);
  ImGui::SameLine();
  ImGui::BeginGroup();
  if (const auto chosen = segmented("pick", labels, static_cast<std::size_t>(settings.pick), 168))
    settings.pick = static_cast<Pick>(*chosen);
  ImGui::EndGroup();
  ImGui::PopStyleVar();
  tooltip("What a click takes: one line, its whole path, or the outermost group, shape or part.");
  ImGui::SameLine(0, 3);
}

// Centres the icon in the square that has this top left corner and side.
void draw_tool_icon(const ToolIcon& icon, Point corner, double side) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImU32 color = ImGui::GetColorU32(ImGuiCol_Text);
  const Point centre = corner + Point{side, side} / 2;
  list.AddText(vec(centre - point(ImGui::CalcTextSize(icon.glyph)) / 2), color, icon.glyph);
  for (const ToolIcon::Polyline& polyline : icon.polylines) {
    for (const Point vertex : polyline) list.PathLineTo(vec(centre + vertex));
    list.PathStroke(color, 0, 1.5F);
  }
}

void tool_button(Editor& editor, const ToolType& tool, float gap = 3) {
  command_button(editor, /*icon=*/"", tool.id);
  draw_tool_icon(tool.icon, point(ImGui::GetItemRectMin()), 30);
  ImGui::SameLine(0, gap);
}

// The tools for tabletop game maps share one button. It shows the active tool if that is one of
// them, or else the one that suits the drawing, if any.
void map_tool_button(Editor& editor) {
  const ToolType& active = editor.tool_type();
  const ToolType* const tool =
      active.group == ToolGroup::map ? &active : find_map_tool(editor.workspace.drawing());
  if (tool != nullptr) tool_button(editor, *tool);
}

}  // namespace

void Toolbar::draw_tools() {
  for (const ToolType& tool : tool_types()) {
    if (tool.group == ToolGroup::general) tool_button(editor_, tool);
    if (tool.traits.is_group_default) draw_drop_down(tool);
  }
}

void Toolbar::draw_drop_down(const ToolType& group_default) {
  const ToolGroup group = group_default.group;
  const ToolType*& shown = last_used_.try_emplace(group, &group_default).first->second;
  if (editor_.tool_type().group == group) shown = &editor_.tool_type();

  const Point corner = point(ImGui::GetCursorScreenPos());
  tool_button(editor_, *shown, /*gap=*/0);
  ImGui::PushID(&group_default);
  if (icon_button(icon::more, /*active=*/false, /*side=*/30, /*width=*/14))
    ImGui::OpenPopup("Tools");
  tooltip("More tools: " + list_shortcuts(group));
  ImGui::SameLine(0, 3);
  ImGui::SetNextWindowPos(vec(corner + Point{0, 34}));
  if (ImGui::BeginPopup("Tools")) {
    for (const ToolType* tool : tools_in(group)) {
      draw_tool_icon(tool->icon, point(ImGui::GetCursorScreenPos()), 16);
      ImGui::Indent(26);
      command_item(editor_, command_with_id(tool->id));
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
  // A narrow window leaves out some buttons, so that the rest fit half of a 1366-pixel screen.
  const bool is_wide = box.size().x >= WindowLayout::wide_bar_width;
  if (is_wide) button(editor_, icon::file, "new");
  button(editor_, icon::open, "open");
  button(editor_, icon::save, "save");
  divider();
  button(editor_, icon::undo, "undo");
  button(editor_, icon::redo, "redo");
  divider();
  draw_tools();
  if (is_wide) map_tool_button(editor_);
  divider();
  if (is_wide) {
    pick_choice(editor_.workspace.settings);
    divider();
  } else {
    button(editor_, icon::paths, "pick-paths");
  }
  button(editor_, icon::snap, "snap");
  button(editor_, icon::joints, "keep-joints");
  divider();
  button(editor_, icon::fix, "check");
  if (is_wide) button(editor_, icon::plot, "plot-view");
  divider();
  button(editor_, icon::grid, "show-grid");
  if (is_wide) button(editor_, icon::projection, "show-projection");
  button(editor_, icon::fit, "fit");
  ImGui::EndDisabled();
  ImGui::End();
}

}  // namespace linepick::ui

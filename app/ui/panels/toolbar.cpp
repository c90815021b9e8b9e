#include <linepick/editor/commands/running.hpp>

#include "ui/panels/bars.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"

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

}  // namespace

void draw_toolbar(Editor& editor, const Box& box) {
  begin_panel("Toolbar", box, shade::panel, {10, 7},
              ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::BeginDisabled(editor.waits_for_file());
  button(editor, icon::blank, "new");
  button(editor, icon::open, "open");
  button(editor, icon::save, "save");
  divider();
  button(editor, icon::undo, "undo");
  button(editor, icon::redo, "redo");
  divider();
  button(editor, icon::select, "select-tool");
  button(editor, icon::line, "line-tool");
  button(editor, icon::split, "split-tool");
  button(editor, icon::trim, "trim-tool");
  button(editor, icon::token, "token-tool");
  divider();
  pick_choice(editor.space.settings);
  divider();
  button(editor, icon::snap, "snap");
  button(editor, icon::joints, "keep-joints");
  divider();
  button(editor, icon::check, "check");
  divider();
  button(editor, icon::grid, "show-grid");
  button(editor, icon::projection, "show-projection");
  button(editor, icon::fit, "fit");
  ImGui::EndDisabled();
  ImGui::End();
}

}  // namespace linepick::ui

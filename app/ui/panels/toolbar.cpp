#include <linepick/editor/commands/commands.hpp>

#include "ui/panels/bars.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"

namespace linepick::ui {
namespace {

void button(Editor& editor, const char* icon, std::string_view name,
            std::string_view explanation = {}) {
  command_button(editor, icon, name, explanation);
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
  tooltip("Whether a click takes one line or its whole path");
  ImGui::SameLine(0, 3);
}

}  // namespace

void draw_toolbar(Editor& editor, const Box& box) {
  begin_panel("Toolbar", box, shade::panel, {10, 7},
              ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::BeginDisabled(editor.waits_for_file());
  button(editor, icon::blank, "New");
  button(editor, icon::open, "Open...");
  button(editor, icon::save, "Save");
  divider();
  button(editor, icon::undo, "Undo");
  button(editor, icon::redo, "Redo");
  divider();
  button(editor, icon::select, "Select", "Pick lines, and drag them or their ends");
  button(editor, icon::line, "Line", "Draw a line or a path");
  button(editor, icon::split, "Split", "Part a line where you click");
  button(editor, icon::trim, "Trim", "Cut away the piece that you click, as far as its crossings");
  button(editor, icon::token, "Token",
         "Walk a circle among the lines, and find the widest that gets through");
  divider();
  pick_choice(editor.space.settings);
  divider();
  button(editor, icon::snap, "Snap",
         "To ends, midpoints, crossings and lines. The Tools menu has the choices.");
  button(editor, icon::joints, "Keep Joints",
         "Other lines that end at the same point follow a drag");
  divider();
  button(editor, icon::check, "Check", "Find and fix gaps, duplicates and lines of no length");
  divider();
  button(editor, icon::grid, "Show Grid");
  button(editor, icon::projection, "Show Projection",
         "See the hit test at work on the nearest line");
  button(editor, icon::fit, "Fit", "The selection, or else everything");
  ImGui::EndDisabled();
  ImGui::End();
}

}  // namespace linepick::ui

// The menu bar. Its items come from the table of commands, apart from the submenus of recent files
// and samples, which follow Open.
#include <linepick/editor/commands/run_in_window.hpp>

#include "samples.hpp"
#include "ui/panels/bars.hpp"
#include "ui/widgets/controls.hpp"
#include "window/imgui_compat.hpp"

namespace linepick::ui {
namespace {

void draw_recent_files(Editor& editor) {
  if (!ImGui::BeginMenu("Open Recent")) return;
  const auto files = recent_files(editor.host.state_folder);
  if (files.empty()) text("Nothing yet", shade::dim);
  for (int row = 0; const auto& file : files) {
    const std::string name = file.filename();
    const float width = std::clamp(ImGui::CalcTextSize(name.c_str()).x, 240.F, 480.F);
    if (list_row(row++, nullptr, name, false, width)) {
      editor.opener.open(file);
      ImGui::CloseCurrentPopup();
    }
    tooltip(file.string());
  }
  ImGui::EndMenu();
}

void draw_samples(Editor& editor) {
  if (!ImGui::BeginMenu("Open Sample")) return;
  for (const SampleDrawing& sample : samples()) {
    const std::string name(sample.name);
    if (ImGui::MenuItem(name.c_str())) editor.opener.start(sample.make(), name);
  }
  ImGui::EndMenu();
}

void draw_menu(const Menu& menu, Editor& editor) {
  for (const auto& group : menu.groups) {
    if (&group != &menu.groups.front()) ImGui::Separator();
    for (const Command& command : group) {
      if (!command.traits.in_menu) continue;
      command_item(editor, command);
      if (command.id != "open") continue;
      draw_recent_files(editor);
      draw_samples(editor);
    }
  }
  if (compat::pressed(Key::escape)) ImGui::CloseCurrentPopup();
}

}  // namespace

void draw_menu_bar(Editor& editor, const Box& box) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                      {8, static_cast<float>(box.size().y - ImGui::GetFontSize()) / 2});
  begin_panel("Menus", box, shade::bar, {10, 0},
              ImGuiWindowFlags_MenuBar | ImGuiWindowFlags_NoScrollbar);
  ImGui::PopStyleVar();
  ImGui::BeginDisabled(editor.input.waits_for_file());
  if (ImGui::BeginMenuBar()) {
    for (const Menu& menu : menus()) {
      // Tighter spacing lets all the menus fit a narrow window, down to half of a 1366-pixel
      // screen.
      const ImVec2 spacing = ImGui::GetStyle().ItemSpacing;
      ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing,
                          {box.size().x < 800 ? 4 : spacing.x, spacing.y});
      const bool is_open = ImGui::BeginMenu(std::string(menu.name).c_str());
      ImGui::PopStyleVar();
      if (!is_open) continue;
      draw_menu(menu, editor);
      ImGui::EndMenu();
    }
    ImGui::EndMenuBar();
  }
  ImGui::EndDisabled();
  ImGui::End();
}

}  // namespace linepick::ui

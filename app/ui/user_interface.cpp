#include "ui/user_interface.hpp"

#include "ui/panels/bars.hpp"
#include "ui/panels/inspectors.hpp"
#include "ui/panels/tool_panel.hpp"

namespace linepick::ui {

// The canvas comes last, so that it shows what the controls did in this very frame.
void UserInterface::draw(const WindowLayout& layout) {
  draw_sidebar(layout.sidebar);
  if (!layout.column.empty())
    editor_.plot.shown ? plot_.draw(layout.column) : check_.draw(layout.column);
  draw_menu_bar(editor_, layout.menu);
  toolbar_.draw(layout.toolbar);
  dialog_.draw();
  fields_.draw_error();
  draw_status_bar(editor_, layout.status);
  editor_.update_token_queries();
  editor_.checker.update();
  editor_.plot.update(0);
  canvas_.draw(layout.canvas);
}

void UserInterface::draw_sidebar(const Box& box) {
  begin_panel("Sidebar", box, shade::panel, ImGui::GetStyle().WindowPadding);
  ImGui::BeginDisabled(editor_.input.waits_for_file());
  // The layers keep their place at the bottom, whatever comes and goes above them.
  const float layers_height = std::floor(std::max(static_cast<float>(box.size().y) * 0.33F, 144.F));
  ImGui::BeginChild("above the layers", {0, -layers_height});
  const bool inspecting = draw_tool_panel(editor_, fields_);
  if (inspecting) inspector_.draw();
  // With nothing selected, the numbers are the unit's, which the report shows too.
  if (inspecting && !(editor_.file.report_shown() && editor_.space.selection.empty()))
    draw_geometry_inspector(editor_, fields_);
  if (editor_.file.report_shown()) report_.draw();
  if (inspecting && editor_.space.selection.empty()) inspector_.draw_pick_settings();
  ImGui::EndChild();
  layers_.draw();
  ImGui::EndDisabled();
  ImGui::End();
}

}  // namespace linepick::ui

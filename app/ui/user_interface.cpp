#include "ui/user_interface.hpp"

#include "ui/panels/bars.hpp"
#include "ui/panels/tool_panel.hpp"

namespace linepick::ui {

// The canvas is drawn last, so that it shows the effect of the controls in the same frame. The
// background queries that it shows, such as the search for faults, are updated just before it.
void UserInterface::draw(const WindowLayout& layout) {
  draw_sidebar(layout.sidebar);
  if (!layout.column.empty()) draw_column(layout.column);
  draw_menu_bar(editor_, layout.menu);
  toolbar_.draw(layout.toolbar);
  dialog_.draw();
  fields_.draw_error();
  draw_status_bar(editor_, layout.status);
  editor_.update_token_queries();
  editor_.checker.update();
  editor_.plot.update(/*seconds=*/0);
  canvas_.draw(layout.canvas, check_.listed_fault());
}

void UserInterface::draw_column(const Box& box) {
  const bool shows_plot = editor_.plot.shown;
  begin_panel(shows_plot ? "Plot" : "Check", box, shade::bar, ImGui::GetStyle().WindowPadding);
  ImGui::BeginDisabled(editor_.input.waits_for_file());
  shows_plot ? plot_.draw() : check_.draw();
  ImGui::EndDisabled();
  ImGui::End();
}

void UserInterface::draw_sidebar(const Box& box) {
  begin_panel("Sidebar", box, shade::panel, ImGui::GetStyle().WindowPadding);
  ImGui::BeginDisabled(editor_.input.waits_for_file());
  // The layers have a fixed height at the bottom, so they do not move as the panels above change.
  const float layers_height = std::floor(std::max(static_cast<float>(box.size().y) * 0.33F, 144.F));
  ImGui::BeginChild("above the layers", {0, -layers_height});
  const bool inspecting = draw_tool_panel(editor_, fields_);
  if (inspecting) inspector_.draw();
  // With nothing selected, the geometry inspector would repeat the unit that the report shows.
  const bool repeats_report = editor_.file.report_shown() && editor_.workspace.selection.empty();
  if (inspecting && !repeats_report) draw_geometry_inspector(editor_, fields_);
  if (editor_.file.report_shown()) report_.draw();
  if (inspecting && editor_.workspace.selection.empty()) inspector_.draw_pick_settings();
  ImGui::EndChild();
  layers_.draw();
  ImGui::EndDisabled();
  ImGui::End();
}

}  // namespace linepick::ui

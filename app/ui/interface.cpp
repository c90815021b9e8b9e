#include "ui/interface.hpp"

#include "ui/panels/bars.hpp"
#include "ui/panels/sidebar_sections.hpp"
#include "ui/panels/token_panel.hpp"
#include "window/imgui_compat.hpp"

namespace linepick::ui {

// The canvas comes last, so that it shows what the controls did in this very frame.
void Interface::draw(const Layout& layout) {
  draw_sidebar(layout.sidebar);
  if (!layout.check.empty()) check_.draw(layout.check);
  draw_menu_bar(editor_, layout.menu);
  draw_toolbar(editor_, layout.toolbar);
  draw_dialog();
  draw_status_bar(editor_, layout.status);
  editor_.clearance.update();
  editor_.checker.update();
  canvas_.draw(layout.canvas);
}

void Interface::draw_sidebar(const Box& box) {
  begin_panel("Sidebar", box, shade::panel, ImGui::GetStyle().WindowPadding);
  ImGui::BeginDisabled(editor_.waits_for_file());
  // The layers keep their place at the bottom, whatever comes and goes above them.
  const float layers_height = std::floor(std::max(static_cast<float>(box.size().y) * 0.3F, 144.F));
  ImGui::BeginChild("above the layers", {0, -layers_height});
  const bool walking = editor_.tool_kind() == ToolKind::token;
  walking ? draw_token_panel(editor_, fields_) : inspector_.draw();
  // With nothing selected, the numbers are the unit's, which the report shows too.
  if (!walking && !(editor_.files.report_shown && editor_.space.selection.empty()))
    draw_numbers(editor_, fields_);
  if (editor_.files.report_shown) report_.draw();
  if (!walking) inspector_.draw_picking();
  ImGui::EndChild();
  draw_layers(editor_);
  ImGui::EndDisabled();
  ImGui::End();
}

void Interface::draw_question() {
  const Question& question = *editor_.dialogs.question;
  compat::push_font(bold_font());
  paragraph(question.title);
  ImGui::PopFont();
  for (const std::string& line : question.lines) paragraph(line);

  std::vector<const char*> labels;
  labels.reserve(question.answers.size());
  for (const Answer& answer : question.answers) labels.push_back(answer.label.c_str());
  if (const auto chosen = dialog_buttons(labels)) editor_.dialogs.answer(*chosen);
}

void Interface::draw_dialog() {
  Dialogs& dialogs = editor_.dialogs;
  if (!dialogs.file_request) file_dialog_.reset();
  if (dialogs.any() && !ImGui::IsPopupOpen("Dialog")) ImGui::OpenPopup("Dialog");

  float width = dialogs.form ? Forms::width_of(*dialogs.form) : 620;
  if (dialogs.question || dialogs.prompt) width = 460;
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({screen.x / 2, screen.y * 0.47F}, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSizeConstraints({width, 0}, {width, screen.y - 40});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {20, 18});
  const bool open = ImGui::BeginPopupModal(
      "Dialog", nullptr,
      ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
  ImGui::PopStyleVar();
  if (!open) return;
  compat::sharpen(*ImGui::GetWindowDrawList());

  const auto showing = [&] {
    return std::array{dialogs.question.has_value(), dialogs.file_request.has_value(),
                      dialogs.prompt.has_value(), dialogs.form.has_value()};
  };
  const auto before = showing();
  if (dialogs.question) {
    draw_question();
  } else if (dialogs.file_request) {
    if (!file_dialog_) file_dialog_.emplace(*dialogs.file_request);
    file_dialog_->draw(dialogs);
  } else if (dialogs.prompt) {
    forms_.draw_prompt();
  } else if (dialogs.form) {
    forms_.draw(*dialogs.form);
  }
  // One dialog that leads to another is closed all the same, so that the next opens afresh.
  if (!dialogs.any() || showing() != before) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

}  // namespace linepick::ui

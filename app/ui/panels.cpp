#include "ui/panels.hpp"

#include <linepick/editor/quantity.hpp>

#include "ui/bars.hpp"
#include "ui/icons.hpp"
#include "ui/sections.hpp"
#include "ui/token_panel.hpp"
#include "window/imgui_compat.hpp"

namespace linepick::ui {

// The canvas comes last, so that it shows what the controls did in this very frame.
void Panels::draw(const Layout& layout) {
  draw_sidebar(layout.sidebar);
  draw_menu_bar(editor_, layout.menu);
  draw_toolbar(editor_, layout.toolbar);
  draw_dialog();
  draw_status_bar(editor_, layout.status);
  editor_.clearance.update();
  editor_.checker.update();
  canvas_.draw(layout.canvas);
}

void Panels::draw_sidebar(const Box& box) {
  begin_panel("Sidebar", box, shade::panel, ImGui::GetStyle().WindowPadding);
  ImGui::BeginDisabled(editor_.waits_for_file());
  if (editor_.checker.shown) {
    draw_check_panel(editor_, fields_);
  } else {
    const bool walking = editor_.tool_kind() == ToolKind::token;
    walking ? draw_token_panel(editor_, fields_) : inspector_.draw();
    if (editor_.files.report_shown) draw_loss_report();
    // With nothing selected, the numbers are the unit's, which the report has just shown.
    if (!walking && !(editor_.files.report_shown && editor_.space.selection.empty()))
      draw_numbers(editor_, fields_);
    draw_layers(editor_);
    if (!walking) inspector_.draw_picking();
  }
  ImGui::EndDisabled();
  ImGui::End();
}

void Panels::draw_loss_report() {
  Files& files = editor_.files;
  const Unit unit = editor_.space.properties().unit;
  heading(files.unread().empty() ? "Is this the right size?" : "Not everything was read");
  if (!files.unread().empty()) {
    ImGui::SameLine();
    text(icon::warning, shade::warning);
  }
  for (const std::string& sentence : files.unread().sentences(unit))
    paragraph(sentence, shade::dim);

  const Point size = editor_.space.fitted_bounds().size();
  if (size.x >= 0)
    paragraph("It measures " + format_number(size.x) + " x " + format_length(size.y, unit) + ".");
  row_label("Unit");
  ImGui::SetNextItemWidth(74);
  if (const auto chosen = unit_choice("##true unit", unit)) files.correct_unit(*chosen);
  tooltip("Files are often wrong about their unit. Say what the numbers really mean.");
  ImGui::SameLine();
  if (wide_button("Got It", false, -FLT_MIN)) files.report_shown = false;
}

void Panels::draw_question() {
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

void Panels::draw_dialog() {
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

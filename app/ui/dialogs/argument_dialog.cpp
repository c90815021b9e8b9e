#include "ui/dialogs/argument_dialog.hpp"

#include <linepick/editor/commands/run_in_window.hpp>

#include "ui/widgets/widgets.hpp"
#include "window/imgui_compat.hpp"

namespace linepick::ui {

bool ArgumentDialog::draw_choices(const Parameter& parameter, std::string& typed) {
  constexpr float max_rows = 9;
  ImGui::SameLine(0, 2);
  ImGui::SetNextWindowSizeConstraints({280, 0}, {280, FLT_MAX});
  if (!ImGui::BeginCombo("##choices", nullptr,
                         ImGuiComboFlags_NoPreview | ImGuiComboFlags_PopupAlignLeft))
    return false;
  const bool appearing = ImGui::IsWindowAppearing();
  if (appearing) choices_ = parameter.choices(editor_.workspace);
  const auto count = static_cast<int>(choices_.size());
  const auto found = std::ranges::find(choices_, typed);
  int highlighted = found == choices_.end() ? -1 : static_cast<int>(found - choices_.begin());
  const int row_step = (compat::pressed_or_repeated(Key::down) ? 1 : 0) -
                       (compat::pressed_or_repeated(Key::up) ? 1 : 0);
  if (row_step != 0 && count > 0) {
    highlighted = std::clamp(highlighted + row_step, 0, count - 1);
    typed = choices_[static_cast<std::size_t>(highlighted)];
  }

  bool chosen = false;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
  ImGui::BeginChild("rows", {0, std::min(static_cast<float>(count), max_rows) * row_height});
  if (appearing || row_step != 0) scroll_to_row(std::max(highlighted, 0), row_height);
  for_each_visible_row(choices_.size(), row_height, [&](std::size_t row) {
    ImGui::PushID(static_cast<int>(row));
    if (list_row_with_note(choices_[row], "", static_cast<int>(row) == highlighted, row_height)) {
      typed = choices_[row];
      chosen = true;
    }
    ImGui::PopID();
  });
  ImGui::EndChild();
  ImGui::PopStyleVar(2);
  if (chosen) ImGui::CloseCurrentPopup();
  ImGui::EndCombo();
  return chosen;
}

void ArgumentDialog::draw() {
  ArgumentForm& form = *editor_.dialogs.arguments;
  const Command& command = *form.command;
  if (ImGui::IsWindowAppearing()) field_to_focus_ = 0;
  bold(command.label);
  for (std::size_t field = 0; const Parameter& parameter : command.parameters()) {
    ImGui::PushID(&parameter);
    row_label(parameter.label);
    if (field_to_focus_ == field && !ImGui::IsAnyMouseDown()) {
      ImGui::SetKeyboardFocusHere();
      field_to_focus_.reset();
    }
    if (parameter.choices != nullptr) ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - 2);
    text_input("##value", form.texts[field]);
    if (parameter.choices != nullptr && draw_choices(parameter, form.texts[field]))
      field_to_focus_ = field;
    ImGui::PopID();
    ++field;
  }
  // This finds what the command would do with the typed values, for the preview and the message.
  update_proposal(editor_);
  editor_.workspace.feedback.show({.form_removes_lines = !form.edit_preview.removed.empty()});
  paragraph(command.help, shade::dim);
  if (!form.error_message.empty()) {
    paragraph(as_sentence(form.error_message), shade::warning);
  } else if (!form.outcome.empty()) {
    paragraph(as_sentence(form.outcome), form.needs_warning ? shade::warning : shade::text);
  }

  const auto chosen = dialog_buttons(std::array{"OK", "Cancel"});
  if (!chosen) return;
  editor_.workspace.feedback.drop_preview();
  if (const bool cancelled = chosen == 1; cancelled) {
    editor_.dialogs.arguments.reset();
  } else if (!submit_form(editor_)) {
    field_to_focus_ = editor_.dialogs.arguments->faulty_field;
  }
}

}  // namespace linepick::ui

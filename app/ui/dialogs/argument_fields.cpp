#include "ui/dialogs/argument_fields.hpp"

#include <linepick/editor/commands/running.hpp>

#include "ui/dialogs/buttons.hpp"
#include "ui/widgets/widgets.hpp"

namespace linepick::ui {

bool ArgumentFields::draw_choices(const Parameter& parameter, std::string& typed) {
  constexpr float list_width = 240;
  ImGui::SameLine(0, 2);
  if (!ImGui::BeginCombo("##choices", nullptr,
                         ImGuiComboFlags_NoPreview | ImGuiComboFlags_PopupAlignLeft))
    return false;
  if (ImGui::IsWindowAppearing()) choices_ = parameter.choices(editor_.space);
  bool chosen = false;
  ImGuiListClipper clipper;
  for (clipper.Begin(static_cast<int>(choices_.size())); clipper.Step();) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
      const std::string& choice = choices_[static_cast<std::size_t>(row)];
      if (!list_row(row, nullptr, choice, choice == typed, list_width)) continue;
      typed = choice;
      chosen = true;
      ImGui::CloseCurrentPopup();
    }
  }
  ImGui::EndCombo();
  return chosen;
}

void ArgumentFields::draw() {
  ArgumentForm& form = *editor_.dialogs.arguments;
  const Command& command = *form.command;
  if (ImGui::IsWindowAppearing()) to_focus_ = 0;
  bold(command.label);
  for (std::size_t field = 0; const Parameter& parameter : command.parameters()) {
    ImGui::PushID(&parameter);
    row_label(parameter.label);
    if (to_focus_ == field && !ImGui::IsAnyMouseDown()) {
      ImGui::SetKeyboardFocusHere();
      to_focus_.reset();
    }
    if (parameter.choices != nullptr) ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - 2);
    text_input("##value", form.texts[field]);
    if (parameter.choices != nullptr && draw_choices(parameter, form.texts[field]))
      to_focus_ = field;
    ImGui::PopID();
    ++field;
  }
  paragraph(command.help, shade::dim);
  if (!form.complaint.empty()) paragraph(as_sentence(form.complaint), shade::warning);

  const auto chosen = dialog_buttons(std::array{"OK", "Cancel"});
  if (chosen == 0 && !submit_form(editor_)) to_focus_ = form.faulty_field;
  if (chosen == 1) editor_.dialogs.arguments.reset();
}

}  // namespace linepick::ui

#include "ui/dialogs/buttons.hpp"

#include "ui/widgets/widgets.hpp"
#include "window/imgui_compat.hpp"

namespace linepick::ui {

std::optional<std::size_t> dialog_buttons(std::span<const char* const> labels) {
  std::optional<std::size_t> chosen;
  ImGui::Spacing();
  float right = ImGui::GetWindowWidth() - ImGui::GetStyle().WindowPadding.x;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const float width = button_width(labels[i]);
    if (i > 0) ImGui::SameLine();
    ImGui::SetCursorPosX(right - width);
    if (wide_button(labels[i], i == 0, width)) chosen = i;
    right -= width + ImGui::GetStyle().ItemSpacing.x;
  }
  if (compat::pressed(Key::enter)) chosen = 0;
  if (compat::pressed(Key::escape)) chosen = labels.size() - 1;
  return chosen;
}

}  // namespace linepick::ui

#include "ui/widgets/controls.hpp"

#include <fmt/format.h>

#include <linepick/editor/workspace/notice.hpp>

namespace linepick::ui {

void command_button(Editor& editor, const char* icon, std::string_view id, float side) {
  const Command& command = command_with_id(id);
  ImGui::BeginDisabled(!can_run(command, editor));
  ImGui::PushID(&command);
  if (icon_button(icon, is_checked(command, editor), side)) run(command, editor);
  ImGui::PopID();
  ImGui::EndDisabled();
  command_tooltip(command);
}

void command_item(Editor& editor, const Command& command) {
  const History& history = editor.workspace.document().history();
  const Edit* edit = nullptr;
  if (command.needs == Needs::undo) edit = history.next_undo();
  if (command.needs == Needs::redo) edit = history.next_redo();
  const std::string label = command.title() + (edit != nullptr ? " " + edit->name : "");
  if (ImGui::MenuItem(label.c_str(), describe(command.shortcuts[0]).c_str(),
                      is_checked(command, editor), can_run(command, editor)))
    run(command, editor);
}

void command_tooltip(const Command& command) {
  const std::string keys = describe(command.shortcuts[0]);
  tooltip(
      fmt::format("{}{}\n{}", command.label, keys.empty() ? "" : "  (" + keys + ')', command.help));
}

std::string format_dimensions(Point size, Unit unit, int digits) {
  return format_number(size.x, digits) + " x " + format_length(size.y, unit, digits);
}

std::optional<double> length_field(Workspace& workspace, Fields& fields, const char* id,
                                   const std::string& shown, float width,
                                   double (*read)(std::string_view, Unit)) {
  std::optional<double> value;
  if (const auto typed = fields.text(id, shown, width))
    try_or_report(workspace.notice, [&] { value = read(*typed, workspace.properties().unit); });
  return value;
}

SizeInput size_control(Workspace& workspace, Fields& fields, const char* id, double least,
                       double most, const char* zero_name) {
  std::string shown = least != most ? "mixed" : format_length(most, workspace.properties().unit);
  if (most == 0 && zero_name != nullptr) shown = zero_name;
  // The field keeps its width during a drag, or the slider would change length under the pointer.
  constexpr float narrowest = 84;
  constexpr float widest = 190;
  float& field_width = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID(id), narrowest);
  if (!ImGui::IsAnyItemActive())
    field_width = std::clamp(field_width_for(shown), narrowest, widest);
  // This is the ratio of the slider's largest size to its smallest. It grows with the number of
  // segments, because a dense drawing has finer lines.
  const double size_ratio = std::max(
      1000.0, round_step(1 + 20 * std::sqrt(static_cast<double>(workspace.drawing().size()))));
  const double largest = round_step(workspace.extent() / 12);
  // The slider's position is 0 at `largest / size_ratio`, and 1 at `largest`.
  const auto fraction_of = [&](double size) {
    return size > 0 ? 1 + std::log(size / largest) / std::log(size_ratio) : 0;
  };

  SizeInput input;
  ImGui::PushID(id);
  const float width =
      ImGui::GetContentRegionAvail().x - field_width - ImGui::GetStyle().ItemSpacing.x;
  if (const auto fraction = range_slider("slider", fraction_of(least), fraction_of(most), width)) {
    const double size = largest * std::pow(size_ratio, *fraction - 1);
    // Formatting and parsing it rounds it to two significant digits.
    input.dragged =
        *fraction == 0 && zero_name != nullptr ? 0 : parse_quantity(fmt::format("{:.1e}", size));
  }

  ImGui::SameLine();
  input.typed =
      length_field(workspace, fields, "##field", shown, -FLT_MIN, require_non_negative_length);
  ImGui::PopID();
  return input;
}

}  // namespace linepick::ui

#include "ui/widgets/controls.hpp"

#include <fmt/format.h>

#include <linepick/editor/quantity.hpp>

namespace linepick::ui {

void command_button(Editor& editor, const char* icon, std::string_view name,
                    std::string_view explanation, float side) {
  const Command& command = command_named(name);
  ImGui::BeginDisabled(!can_run(command, editor));
  ImGui::PushID(&command);
  if (icon_button(icon, command.checked != nullptr && command.checked(editor), side))
    run(command, editor);
  ImGui::PopID();
  ImGui::EndDisabled();

  std::string tip(name);
  if (const std::string keys = describe(command.shortcuts[0]); !keys.empty())
    tip += fmt::format("  ({})", keys);
  if (!explanation.empty()) tip += fmt::format("\n{}", explanation);
  tooltip(tip);
}

std::optional<double> length_field(Workspace& space, Fields& fields, const char* id,
                                   const std::string& shown, float width) {
  const auto typed = fields.text(id, shown, width);
  if (!typed) return std::nullopt;
  const Unit unit = space.properties().unit;
  const auto value = *typed == "hairline" ? 0 : parse_length(*typed, unit);
  if (!value) {
    space.notice =
        fmt::format("\"{}\" is not a length. {}", *typed,
                    unit == Unit::none ? "This drawing has no unit, so type a plain number."
                                       : "Try 2.5, 3mm or 1/8in.");
  }
  return value;
}

SizeEntry size_control(Workspace& space, Fields& fields, const char* id, double least, double most,
                       const char* zero_name) {
  constexpr float field_width = 84;
  // A dense drawing has fine lines.
  const double range =
      std::max(1000.0, round_step(1 + 20 * std::sqrt(static_cast<double>(space.drawing().size()))));
  const double largest = round_step(space.extent() / 12);
  const auto share_of = [&](double size) {
    return size > 0 ? 1 + std::log(size / largest) / std::log(range) : 0;
  };

  SizeEntry entry;
  ImGui::PushID(id);
  const float width =
      ImGui::GetContentRegionAvail().x - field_width - ImGui::GetStyle().ItemSpacing.x;
  if (const auto share = slider("slider", share_of(least), share_of(most), width)) {
    const double size = largest * std::pow(range, *share - 1);
    entry.dragged =
        *share == 0 && zero_name != nullptr ? 0 : parse_quantity(fmt::format("{:.1e}", size));
  }

  std::string shown = least != most ? "mixed" : format_length(most, space.properties().unit);
  if (most == 0 && zero_name != nullptr) shown = zero_name;
  ImGui::SameLine();
  entry.typed = length_field(space, fields, "##field", shown);
  if (entry.typed < 0 && entry.typed) {
    space.notice = "A size cannot be negative";
    entry.typed.reset();
  }
  ImGui::PopID();
  return entry;
}

}  // namespace linepick::ui

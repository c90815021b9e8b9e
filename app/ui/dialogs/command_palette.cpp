#include "ui/dialogs/command_palette.hpp"

#include <linepick/editor/commands/search.hpp>

#include "ui/widgets/widgets.hpp"
#include "window/imgui_compat.hpp"

namespace linepick::ui {
namespace {

constexpr float palette_row_height = 26;
constexpr int palette_rows = 9;

}  // namespace

void CommandPalette::search(std::string typed) {
  typed_ = std::move(typed);
  found_ = search_commands(typed_);
  highlighted_ = 0;
  scroll_to_highlighted_ = true;
}

const Command* CommandPalette::highlighted_command() const {
  return found_.empty() ? nullptr : &found_[static_cast<std::size_t>(highlighted_)]->command;
}

void CommandPalette::follow_arrow_keys() {
  for (const auto& [key, rows] : {std::pair{Key::down, 1},
                                  {Key::up, -1},
                                  {Key::page_down, palette_rows},
                                  {Key::page_up, -palette_rows}}) {
    if (found_.empty() || !compat::pressed_or_repeated(key)) continue;
    highlighted_ = std::clamp(highlighted_ + rows, 0, static_cast<int>(found_.size()) - 1);
    scroll_to_highlighted_ = true;
  }
}

bool CommandPalette::draw_rows() {
  bool clicked = false;
  ImGui::BeginChild("commands", {0, palette_rows * palette_row_height});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 0});
  if (std::exchange(scroll_to_highlighted_, false)) scroll_to_row(highlighted_, palette_row_height);
  if (found_.empty()) text("No command has those letters", shade::dim);
  const bool pointer_moved = point(ImGui::GetIO().MouseDelta) != Point{};
  for (int row = 0; const ListedCommand* listed : found_) {
    const Command& command = listed->command;
    ImGui::PushID(row);
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, can_run(command, editor_) ? 1.F : 0.55F);
    const bool hit =
        list_row_with_note(command.title() + (is_checked(command, editor_) ? "  (on)" : ""),
                           describe(command.shortcuts[0]), row == highlighted_, palette_row_height);
    if (hit || (pointer_moved && ImGui::IsItemHovered())) highlighted_ = row;
    clicked = clicked || hit;
    ImGui::PopStyleVar();
    ImGui::PopID();
    ++row;
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
  return clicked;
}

void CommandPalette::draw_help() const {
  ImGui::Separator();
  ImGui::BeginChild("help", {0, 3 * ImGui::GetTextLineHeight() + ImGui::GetStyle().ItemSpacing.y});
  if (const Command* const command = highlighted_command()) {
    paragraph(command->help, shade::dim);
    if (const auto cause = unmet_need(command->needs, editor_.workspace); !cause.empty()) {
      text(as_sentence(cause), shade::warning);
    } else if (command->traits.is_step) {
      text("As a step of linepick edit:  " + command->usage(), shade::dim);
    }
  }
  ImGui::EndChild();
}

void CommandPalette::draw() {
  if (ImGui::IsWindowAppearing()) search("");
  if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(-FLT_MIN);
  std::string typed = typed_;
  text_input("##letters", typed, "Type a few letters of a command");
  if (typed != typed_) search(typed);
  follow_arrow_keys();
  const bool chosen = draw_rows() || compat::pressed(Key::enter);
  draw_help();

  const bool clicked_away = ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
                            !ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows |
                                                    ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
  if (clicked_away || compat::pressed(Key::escape)) return editor_.dialogs.form.reset();
  const Command* const command = highlighted_command();
  if (!chosen || command == nullptr || !can_run(*command, editor_)) return;
  editor_.dialogs.form.reset();
  run(*command, editor_);
}

}  // namespace linepick::ui

#include "ui/dialogs/forms.hpp"

#include <linepick/io/maze/maze.hpp>

#include "window/imgui_compat.hpp"

namespace linepick::ui {
namespace {

struct Control {
  const char* what;
  const char* how;
};

constexpr auto controls = std::to_array<Control>({
    {"Select; add or remove", "Click; Shift+click"},
    {"Select a whole path", "Double-click, or set Pick to Path"},
    {"Next line under the pointer", "Alt+click, or right-click for a list"},
    {"Select an area", "Drag on empty space: rightwards encloses, leftwards touches"},
    {"Move; move one end", "Drag the line; drag its handle"},
    {"Hold 15 degree steps; suspend snapping", "Shift; Ctrl"},
    {"Draw a line of a given length", "While drawing, type 250, 3mm or 40<30, then Enter"},
    {"Thickness", "The slider;  [  and  ]"},
    {"Nudge", "Arrow keys; with Shift, ten times as far"},
    {"Pan", "Middle-drag, or Space+drag"},
    {"Zoom at the pointer; fit", "Wheel; F (the selection, else everything)"},
    {"Tools", "V select, L line, K split, X trim, T token"},
    {"Place the token; its goal; walk it", "Click; Shift+click; arrow keys or WASD, or drag it"},
    {"Cancel the gesture, then the selection", "Esc"},
    {"Undo; redo", "Ctrl+Z; Ctrl+Shift+Z or Ctrl+Y"},
    {"Select all, copy, cut, paste, duplicate", "Ctrl+A, C, X, V, D"},
    {"Delete", "Delete or Backspace"},
    {"New, open, save, save as, quit", "Ctrl+N, O, S, Shift+S, Q"},
});

bool draw_controls() {
  bold("Controls");
  ImGui::Separator();
  for (const Control& control : controls) {
    text(control.what, shade::dim);
    ImGui::SameLine(304);
    text(control.how);
  }
  return dialog_buttons(std::array{"Close"}).has_value();
}

}  // namespace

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

bool Forms::draw_new_maze() {
  bold("New Maze");
  const auto whole_number = [](const char* label, int& value) {
    row_label(label);
    ImGui::PushID(label);
    if (ImGui::IsWindowAppearing() && std::string_view(label) == "Size")
      ImGui::SetKeyboardFocusHere();
    ImGui::InputInt("##number", &value, 0);
    ImGui::PopID();
  };
  whole_number("Size", maze_size_);
  whole_number("Seed", maze_seed_);

  const bool possible = maze_size_ >= 2 && maze_size_ <= largest_maze;
  paragraph(
      fmt::format("From 2 to {} cells a side. The same seed gives the same maze.", largest_maze),
      possible ? shade::dim : shade::warning);
  const auto chosen = dialog_buttons(std::array{"Create", "Cancel"});
  if (chosen != 0) return chosen.has_value();
  if (!possible) return false;
  editor_.files.start(generate_maze(maze_size_, maze_size_, static_cast<std::uint32_t>(maze_seed_)),
                      "Maze");
  return true;
}

void Forms::draw_prompt() {
  Prompt& prompt = *editor_.dialogs.prompt;
  if (ImGui::IsWindowAppearing()) refused_ = false;
  bold(prompt.title);
  if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown() &&
      !ImGui::IsMouseReleased(ImGuiMouseButton_Left))
    ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(-FLT_MIN);
  text_input("##answer", prompt.text);
  paragraph(prompt.help, refused_ ? shade::warning : shade::dim);

  const auto chosen = dialog_buttons(std::array{"OK", "Cancel"});
  if (chosen == 0) refused_ = !editor_.dialogs.enter(prompt.text);
  if (chosen == 1) editor_.dialogs.prompt.reset();
}

float Forms::width_of(Form form) {
  return form == Form::controls ? 780 : 400;
}

void Forms::draw(Form form) {
  bool done = false;
  switch (form) {
    case Form::controls: done = draw_controls(); break;
    case Form::new_maze: done = draw_new_maze(); break;
    case Form::unit_and_page: done = setup_.draw(); break;
  }
  if (done) editor_.dialogs.form.reset();
}

}  // namespace linepick::ui

#include "ui/dialogs/message_dialogs.hpp"

#include <array>
#include <optional>

#include <linepick/editor/tools/tool_table.hpp>

#include "ui/text/fonts.hpp"
#include "ui/widgets/widgets.hpp"
#include "window/imgui_compat.hpp"

namespace linepick::ui {
namespace {

struct ControlHelp {
  const char* what;
  const char* how;
  std::optional<ToolGroup> tools{};  // if set, their shortcuts are shown in place of `how`
};

constexpr auto controls = std::to_array<ControlHelp>({
    {"Find any command", "Ctrl+P or /, then a few of its letters"},
    {"Select; add or remove", "Click; Shift+click"},
    {"Change a text", "Double-click it"},
    {"Go up to the path, then the group or part", "Double-click, or set Pick to Path or Object"},
    {"Next line or fill under the pointer", "Alt+click, or right-click for a list"},
    {"Select an area",
     "Drag on empty space, or Shift+drag: rightwards encloses, leftwards touches"},
    {"Move; move one end", "Drag the line or the fill; drag its handle"},
    {"Hold 15 degree steps; suspend snapping", "Shift; Ctrl"},
    {"Type a point, in any drawing tool", "10 20, or @5 0 from the last one, then Enter"},
    {"Type a size, after the first point",
     "250, 3mm, 40<30 or 12x3, then Enter. Sums work: 210-2*15"},
    {"Thickness; at one end", "The sliders, or  [  and  ];  the square on its edge"},
    {"Nudge", "Arrow keys; with Shift, ten times as far"},
    {"Pan", "Middle-drag, or Space+drag"},
    {"Zoom at the pointer; fit", "Wheel; F (the selection, else everything)"},
    {"Tools", "", ToolGroup::general},
    {"Tools that draw", "", ToolGroup::drawing},
    {"Tools that cut", "", ToolGroup::cutting},
    {"Tools for maps", "", ToolGroup::map},
    {"Place the token; its goal; walk it",
     "Click; Shift+click; arrow keys or WASD, drag it, or End for its route"},
    {"Cancel the gesture, then the selection", "Esc"},
    {"Undo; redo", "Ctrl+Z; Ctrl+Shift+Z or Ctrl+Y"},
    {"Select all, copy, cut, paste, duplicate", "Ctrl+A, C, X, V, D"},
    {"Delete", "Delete or Backspace"},
    {"New, open, save, save as, quit", "Ctrl+N, O, S, Shift+S, Q"},
});

}  // namespace

void draw_question(Dialogs& dialogs) {
  const Question& question = *dialogs.question;
  compat::push_font(bold_font());
  paragraph(question.title);
  ImGui::PopFont();
  for (const std::string& line : question.lines) paragraph(line);

  std::vector<const char*> labels;
  labels.reserve(question.answers.size());
  for (const QuestionChoice& answer : question.answers) labels.push_back(answer.label.c_str());
  if (const auto chosen = dialog_buttons(labels)) dialogs.answer(*chosen);
}

void draw_controls_list(Dialogs& dialogs) {
  bold("Controls");
  ImGui::Separator();
  for (const ControlHelp& control : controls) {
    text(control.what, shade::dim);
    ImGui::SameLine(304);
    paragraph(control.tools ? list_shortcuts(*control.tools) : control.how);
  }
  if (dialog_buttons(std::array{"Close"})) dialogs.form.reset();
}

}  // namespace linepick::ui

// The dialog that asks for a command's arguments. It has a text field for each of the command's
// parameters, and says what the result would be as the user types.
#pragma once

#include <linepick/editor/commands/parameters.hpp>
#include <linepick/editor/editor.hpp>

namespace linepick::ui {

class ArgumentDialog {
 public:
  explicit ArgumentDialog(Editor& editor) : editor_(editor) {}

  void draw();

 private:
  // Draws a drop-down list of the parameter's values, which sets `typed`. Returns whether one was
  // clicked.
  bool draw_choices(const Parameter& parameter, std::string& typed);

  Editor& editor_;
  std::vector<std::string> choices_;  // read when the list opens
  std::optional<std::size_t> field_to_focus_;
};

}  // namespace linepick::ui

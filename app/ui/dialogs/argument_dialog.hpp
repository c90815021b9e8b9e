// The form that asks for a command's arguments, made from its row in the table.
#pragma once

#include <linepick/editor/commands/parameters.hpp>
#include <linepick/editor/editor.hpp>

namespace linepick::ui {

class ArgumentDialog {
 public:
  explicit ArgumentDialog(Editor& editor) : editor_(editor) {}

  void draw();

 private:
  // A button that lists what may be typed. Returns whether one was chosen.
  bool draw_choices(const Parameter& parameter, std::string& typed);

  Editor& editor_;
  std::vector<std::string> choices_;
  std::optional<std::size_t> field_to_focus_;
};

}  // namespace linepick::ui

// The contents of the application's own dialogs.
#pragma once

#include <linepick/editor/editor.hpp>

#include "ui/dialogs/unit_and_page_form.hpp"
#include "ui/widgets/widgets.hpp"

namespace linepick::ui {

class Forms {
 public:
  explicit Forms(Editor& editor) : editor_(editor) {}

  static float width_of(Form form);
  void draw(Form form);
  void draw_prompt();

 private:
  // Returns whether the form is done with.
  bool draw_new_maze();

  Editor& editor_;
  int maze_size_ = 16;
  int maze_seed_ = 1;
  UnitAndPageForm setup_{editor_.space};
  bool refused_ = false;  // the prompt's text
};

// At the right, the first one rightmost. Enter chooses the first and Esc the last.
std::optional<std::size_t> dialog_buttons(std::span<const char* const> labels);

}  // namespace linepick::ui

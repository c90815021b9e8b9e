// The sidebar's rows for text: the words, the font with its searchable list, the height and the
// alignment. They are for the selected texts or, if there are none, for new text.
#pragma once

#include <vector>

#include "ui/widgets/controls.hpp"

namespace linepick::ui {

class TextInspector {
 public:
  TextInspector(Editor& editor, Fields& fields) : editor_(editor), fields_(fields) {}

  void draw();

 private:
  void draw_font(const std::string& font);
  // Draws the contents of the drop-down list, and returns the font that was chosen.
  std::optional<std::string> draw_font_list(const std::string& font);
  void draw_bold_and_italic(const TextFormat& format);

  Editor& editor_;
  Fields& fields_;
  std::string search_;
  std::vector<std::string> found_;  // the fonts whose names contain that
  int highlighted_ = 0;
};

}  // namespace linepick::ui

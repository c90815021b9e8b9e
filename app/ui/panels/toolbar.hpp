// The tools, with those that draw under one button and those that cut under another.
#pragma once

#include <linepick/editor/editor.hpp>

namespace linepick::ui {

class Toolbar {
 public:
  explicit Toolbar(Editor& editor) : editor_(editor) {}

  void draw(const Box& box);

 private:
  // `shown` is the one of them that was last in hand.
  void draw_group(ToolKind first, ToolKind last, ToolKind& shown, const char* tip);

  Editor& editor_;
  ToolKind drawing_tool_ = ToolKind::line;
  ToolKind cutting_tool_ = ToolKind::trim;
};

}  // namespace linepick::ui

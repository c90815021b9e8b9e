// The row of buttons under the menu bar. Those for the tools are made from the table of tools.
#pragma once

#include <map>

#include <linepick/editor/editor.hpp>

namespace linepick::ui {

class Toolbar {
 public:
  explicit Toolbar(Editor& editor) : editor_(editor) {}

  void draw(const Box& box);

 private:
  void draw_tools();
  // Draws a button for the group's most recently used tool, and an arrow that lists them all.
  void draw_drop_down(const ToolType& group_default);

  Editor& editor_;
  std::map<ToolGroup, const ToolType*> last_used_;
};

}  // namespace linepick::ui

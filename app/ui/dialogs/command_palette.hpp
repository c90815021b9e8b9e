// The command palette: type a few letters of any command, see its shortcut, and run it.
#pragma once

#include <linepick/editor/commands/running.hpp>

namespace linepick::ui {

class CommandPalette {
 public:
  explicit CommandPalette(Editor& editor) : editor_(editor) {}

  void draw();

 private:
  void search(std::string typed);
  void follow_arrow_keys();
  // Returns whether a row was clicked.
  bool draw_rows();
  void draw_help() const;

  Editor& editor_;
  std::string typed_;
  std::vector<const ListedCommand*> found_;
  int highlighted_ = 0;
  bool scroll_to_highlighted_ = false;
};

}  // namespace linepick::ui

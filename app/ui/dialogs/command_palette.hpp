// The command palette, which finds a command from a few typed letters, shows its shortcut and help,
// and runs it.
#pragma once

#include <linepick/editor/commands/run_in_window.hpp>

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
  // Returns null if nothing was found.
  const Command* highlighted_command() const;

  Editor& editor_;
  std::string typed_;
  std::vector<const ListedCommand*> found_;
  int highlighted_ = 0;  // an index into `found_`
  bool scroll_to_highlighted_ = false;
};

}  // namespace linepick::ui

// The Plot panel. It has the choice of machine, the commands that shorten a plot, a player, each
// pen's length, travel and time, and the button that exports for the machine.
#pragma once

#include "ui/widgets/controls.hpp"

namespace linepick::ui {

class PlotPanel {
 public:
  explicit PlotPanel(Editor& editor) : editor_(editor) {}

  void draw();

 private:
  void draw_machine_choice();
  void draw_commands();
  void draw_player();
  void draw_pens(const PlotReport& report);
  void draw_export();

  Editor& editor_;
  std::vector<std::string> machines_;  // read when their list opens
};

}  // namespace linepick::ui

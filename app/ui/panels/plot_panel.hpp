// The Plot panel, which prepares the drawing for a pen plotter or a cutter. It has the choice of
// machine, the commands that shorten a plot, a player that simulates it, and the export button. For
// each pen (a layer and a colour) it gives the length drawn, the travel with the pen up, the number
// of lifts and the time.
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

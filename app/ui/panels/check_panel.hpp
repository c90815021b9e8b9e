// What is wrong with the drawing, in a column beside the sidebar, and its marks on the canvas.
#pragma once

#include "ui/canvas/overlay_painter.hpp"
#include "ui/widgets/controls.hpp"

namespace linepick::ui {

class CheckPanel {
 public:
  CheckPanel(Editor& editor, Fields& fields) : editor_(editor), fields_(fields) {}

  void draw(const Box& box);
  // Rings what Fix would change, and the kind that is listed.
  void draw_marks(const OverlayPainter& painter) const;

 private:
  void draw_header();
  void draw_fault_row(Fault fault);
  void draw_fix_button();
  void draw_list(Fault fault);
  void draw_finding(const Finding& finding, std::size_t index);
  // The kind that was clicked, or else the first that there is any of.
  std::optional<Fault> listed_fault() const;

  Editor& editor_;
  Fields& fields_;
  std::optional<Fault> clicked_;
};

}  // namespace linepick::ui

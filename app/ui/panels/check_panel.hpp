// The Check panel. The Checker looks for faults that would spoil a cut or a plot, such as gaps and
// doubled lines. The panel counts those of each kind, lists those of one kind, and offers to fix
// them. Every kind always has a row, even with a count of zero, so that nothing moves under the
// pointer as the findings change.
#pragma once

#include <optional>

#include "ui/widgets/controls.hpp"

namespace linepick::ui {

class CheckPanel {
 public:
  CheckPanel(Editor& editor, Fields& fields) : editor_(editor), fields_(fields) {}

  void draw();
  // Returns the kind whose findings are listed: the one last clicked, if it has any, or else the
  // first that has any. Kinds that are ticked to be fixed come first.
  std::optional<Fault> listed_fault() const;

 private:
  void draw_header();
  void draw_fault_row(Fault fault);
  void draw_fix_button();
  void draw_list(Fault fault);
  void draw_finding(const Finding& finding, std::size_t index);

  Editor& editor_;
  Fields& fields_;
  std::optional<Fault> clicked_;
};

}  // namespace linepick::ui

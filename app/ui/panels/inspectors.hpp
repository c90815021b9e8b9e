// The look of the selection or, with nothing selected, of the pen.
#pragma once

#include <linepick/editor/editor.hpp>

#include "ui/widgets/controls.hpp"
#include "ui/widgets/fields.hpp"

namespace linepick::ui {

class StyleInspector {
 public:
  StyleInspector(Editor& editor, Fields& fields)
      : editor_(editor), space_(editor.space), fields_(fields) {}

  void draw();
  // How clicks find lines.
  void draw_pick_settings();

 private:
  void draw_thickness(const SelectionSummary& summary);
  void draw_link_button();
  void draw_end_width(const SelectionSummary& summary, End end);
  void draw_stroke_style(const SelectionSummary& summary);
  void draw_color(const SelectionSummary& summary);

  void preview(const UniformChange& change);

  Editor& editor_;
  Workspace& space_;
  Fields& fields_;
  bool is_previewing_ = false;  // a slider or the colour picker has a preview up
  // Whether the two ends have one thickness. It goes by the selection, until the user says.
  bool ends_linked_ = true;
  std::optional<std::uint64_t> selection_revision_;  // the selection's revision
  bool had_tapers_ = false;
};

// Typed positions and sizes.

// One line's ends, or the place and size of many, or with none selected the unit, page and grid.
// During a drag they are as the preview has them.
void draw_geometry_inspector(Editor& editor, Fields& fields);

}  // namespace linepick::ui

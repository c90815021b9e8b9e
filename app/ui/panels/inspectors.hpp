// The two parts of the sidebar that show and edit the selection: one for its style, and one for its
// position and size. During a gesture, both show the values of the preview.
#pragma once

#include <cstdint>
#include <optional>

#include "ui/panels/text_inspector.hpp"
#include "ui/widgets/controls.hpp"

namespace linepick::ui {

// Edits the text, the fill and the stroke of the selection or, if nothing is selected, the style
// for new lines.
class StyleInspector {
 public:
  StyleInspector(Editor& editor, Fields& fields)
      : editor_(editor), workspace_(editor.workspace), fields_(fields) {}

  void draw();
  // Draws the settings for how a click picks a line, such as the tolerance.
  void draw_pick_settings();

 private:
  // Whether it shows the format and the style that a new text will get.
  bool is_for_new_text() const;
  void draw_title(const SelectionSummary& summary);
  void draw_text_color(const SelectionSummary& summary);
  void draw_fill(const SelectionSummary& summary);
  void draw_thickness(const SelectionSummary& summary);
  // Draws the button that toggles `ends_linked_`.
  void draw_link_button();
  void draw_end_width(const SelectionSummary& summary, End end);
  void draw_stroke_style(const SelectionSummary& summary);
  void draw_color(const SelectionSummary& summary);
  // Previews what is chosen as this member of the change.
  void draw_color_control(Color color, bool colors_differ,
                          std::optional<Color> UniformChange::* member);

  // Previews a dragged thickness, or applies a typed one, at both ends.
  void set_thickness(const SizeInput& input);
  void preview(const UniformChange& change);

  Editor& editor_;
  Workspace& workspace_;
  Fields& fields_;
  TextInspector text_{editor_, fields_};
  bool is_previewing_ = false;  // a slider or the colour picker has made a preview
  // Whether one slider sets the thickness at both ends. The user can toggle it. It is reset when
  // the selection changes, or gains or loses a taper, which is a width that differs from one end to
  // the other. The next two members hold the last frame's state, to detect that.
  bool ends_linked_ = true;
  std::optional<std::uint64_t> selection_revision_;
  bool had_tapers_ = false;
};

// Edits the ends of one straight line, the centre and size of one arc, or the bounds of any other
// selection. If nothing is selected, it shows the drawing's unit, page and grid.
void draw_geometry_inspector(Editor& editor, Fields& fields);

}  // namespace linepick::ui

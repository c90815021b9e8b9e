// The Layers panel. It lists the layers from the top down, each with its flags and a summary of its
// colours and widths. The highlighted one is the current layer, which receives new lines and on
// which the panel's buttons act. A layer that is "no wall" does not block the token, which is the
// disc that the user walks among the lines.
#pragma once

#include "ui/widgets/controls.hpp"

namespace linepick::ui {

class LayersPanel {
 public:
  LayersPanel(Editor& editor, Fields& fields)
      : editor_(editor), workspace_(editor.workspace), fields_(fields) {}

  // Fills the rest of the current ImGui window.
  void draw();

 private:
  void draw_rows();
  void draw_row(LayerId id);
  // Draws the popup that sets the colour and thickness of the current layer.
  void draw_pen_popup();

  Editor& editor_;
  Workspace& workspace_;
  Fields& fields_;
  std::optional<LayerId> last_current_layer_;
  std::optional<Color> picked_color_;  // applied when the picker is released
  bool opens_pen_popup_ = false;
};

}  // namespace linepick::ui

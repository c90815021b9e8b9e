// The layers, top first, each as a pen. The lit one takes new lines, and the buttons work on it.
#pragma once

#include "ui/widgets/controls.hpp"

namespace linepick::ui {

class LayersPanel {
 public:
  LayersPanel(Editor& editor, Fields& fields)
      : editor_(editor), space_(editor.space), fields_(fields) {}

  // It fills the rest of its window.
  void draw();

 private:
  void draw_rows();
  void draw_row(LayerId id);
  void draw_pen_popup();

  Editor& editor_;
  Workspace& space_;
  Fields& fields_;
  std::optional<LayerId> last_current_layer_;
  std::optional<Color> picked_color_;  // until the picker is let go
  bool opens_pen_popup_ = false;
};

}  // namespace linepick::ui

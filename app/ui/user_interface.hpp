// Everything that ImGui draws.
#pragma once

#include "ui/canvas/canvas.hpp"
#include "ui/dialogs/dialog_window.hpp"
#include "ui/panels/check_panel.hpp"
#include "ui/panels/inspectors.hpp"
#include "ui/panels/layers_panel.hpp"
#include "ui/panels/opening_report.hpp"
#include "ui/panels/plot_panel.hpp"
#include "ui/panels/toolbar.hpp"
#include "ui/window_layout.hpp"

namespace linepick::ui {

class UserInterface {
 public:
  UserInterface(Editor& editor, CanvasRenderer& renderer)
      : editor_(editor), canvas_(editor, renderer, check_) {}

  void draw(const WindowLayout& layout);
  bool waits_for_desktop() const { return dialog_.waits_for_desktop(); }

 private:
  void draw_sidebar(const Box& box);

  Editor& editor_;
  Fields fields_{editor_.space.notice};
  Toolbar toolbar_{editor_};
  LayersPanel layers_{editor_, fields_};
  CheckPanel check_{editor_, fields_};
  PlotPanel plot_{editor_};
  OpeningReport report_{editor_};
  Canvas canvas_;
  StyleInspector inspector_{editor_, fields_};
  DialogWindow dialog_{editor_};
};

}  // namespace linepick::ui

// Everything that Dear ImGui draws: the bars, the panels, the dialog and the canvas. It is drawn
// from the editor's state in every frame, and each control acts on the editor as it is drawn. The
// parts themselves keep only what the editor need not know, such as which popup is open.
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
      : editor_(editor), canvas_(editor, renderer) {}

  // Call this between ImGui::NewFrame and ImGui::Render.
  void draw(const WindowLayout& layout);
  // True while the desktop's file dialog is open. Each frame polls it, so frames must keep coming.
  bool waits_for_desktop() const { return dialog_.waits_for_desktop(); }

 private:
  void draw_sidebar(const Box& box);
  // The column lies between the canvas and the sidebar, and holds the Check or the Plot panel.
  void draw_column(const Box& box);

  Editor& editor_;
  Fields fields_{editor_.workspace.notice};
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

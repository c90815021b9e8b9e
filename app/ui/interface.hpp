// Everything that ImGui draws.
#pragma once

#include "ui/canvas/canvas.hpp"
#include "ui/dialogs/file_dialog.hpp"
#include "ui/dialogs/forms.hpp"
#include "ui/layout.hpp"
#include "ui/panels/check_panel.hpp"
#include "ui/panels/inspector.hpp"
#include "ui/panels/opening_report.hpp"

namespace linepick::ui {

class Interface {
 public:
  Interface(Editor& editor, CanvasRenderer& renderer)
      : editor_(editor), canvas_(editor, renderer, check_) {}

  void draw(const Layout& layout);

 private:
  void draw_sidebar(const Box& box);
  void draw_dialog();
  void draw_question();

  Editor& editor_;
  Fields fields_;
  CheckPanel check_{editor_, fields_};
  OpeningReport report_{editor_};
  Canvas canvas_;
  Inspector inspector_{editor_.space, fields_};
  Forms forms_{editor_};
  std::optional<FileDialog> file_dialog_;
};

}  // namespace linepick::ui

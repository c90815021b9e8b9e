// Everything that ImGui draws.
#pragma once

#include "ui/canvas.hpp"
#include "ui/file_dialog.hpp"
#include "ui/forms.hpp"
#include "ui/inspector.hpp"
#include "ui/layout.hpp"

namespace linepick::ui {

class Panels {
 public:
  Panels(Editor& editor, CanvasRenderer& renderer) : editor_(editor), canvas_(editor, renderer) {}

  void draw(const Layout& layout);

 private:
  void draw_sidebar(const Box& box);
  void draw_loss_report();
  void draw_dialog();
  void draw_question();

  Editor& editor_;
  Fields fields_;
  Canvas canvas_;
  Inspector inspector_{editor_.space, fields_};
  Forms forms_{editor_};
  std::optional<FileDialog> file_dialog_;
};

}  // namespace linepick::ui

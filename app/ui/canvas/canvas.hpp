// The canvas as an ImGui item: page and grid, then the renderer's pictures, then handles and marks.
#pragma once

#include <linepick/editor/editor.hpp>

#include "render/canvas/canvas_renderer.hpp"
#include "ui/panels/check_panel.hpp"

namespace linepick::ui {

class Canvas {
 public:
  Canvas(Editor& editor, CanvasRenderer& renderer, const CheckPanel& check)
      : editor_(editor), renderer_(renderer), check_(check) {}

  void draw(const Box& box);

 private:
  // Called by ImGui's renderer, when it gets to this place in the draw list.
  void show_textures() const;
  void draw_choices_popup();

  Editor& editor_;
  CanvasRenderer& renderer_;
  const CheckPanel& check_;
  Box box_;
  bool choices_open_ = false;
};

}  // namespace linepick::ui

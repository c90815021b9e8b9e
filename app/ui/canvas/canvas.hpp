// The canvas: the part of the window that shows the drawing. From the bottom up, it draws the page
// and grid, the renderer's textures, and the overlays. It takes no input through ImGui, because the
// InputBridge gives the canvas's events straight to the editor.
#pragma once

#include <optional>

#include <linepick/editor/editor.hpp>

#include "render/canvas/canvas_renderer.hpp"

namespace linepick::ui {

class Canvas {
 public:
  Canvas(Editor& editor, CanvasRenderer& renderer) : editor_(editor), renderer_(renderer) {}

  // `listed_fault` is the kind of fault, such as gaps, that the Check panel is listing.
  void draw(const Box& box, std::optional<Fault> listed_fault);

 private:
  // ImGui's renderer calls this later, when it reaches the canvas in its draw list.
  void show_textures() const;
  // Lists the lines under the pointer after a right-click, for the user to choose from.
  void draw_choices_popup();

  Editor& editor_;
  CanvasRenderer& renderer_;
  Box box_;
  bool choices_open_ = false;
};

}  // namespace linepick::ui

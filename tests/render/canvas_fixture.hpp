// A test fixture with an editor and its canvas, rendered offscreen.
#pragma once

#include "render/canvas/canvas_renderer.hpp"
#include "render/export_image.hpp"
#include "render/offscreen.hpp"
#include "support/editor_fixture.hpp"

namespace linepick::test {

class Canvas : public EditorFixture {
 protected:
  Canvas() { workspace.camera.viewport = {300, 200}; }

  // Does the least work that a frame can: one batch for each texture.
  void one_slice() { renderer.update(workspace, Deadline::min()); }

  // Updates until there is nothing left to paint, and returns what the canvas shows.
  Image finished(CanvasRenderer& canvas) {
    do {
      canvas.update(workspace, Deadline::min());
    } while (!canvas.up_to_date() || canvas.is_decoding());
    return shown(canvas);
  }

  Image shown(const CanvasRenderer& canvas) const {
    const gl::Target target(RenderOptions{workspace.camera}.size());
    canvas.show(workspace.camera);
    return read_pixels(target);
  }

  // The image is upside down, because a window's rows count from the bottom.
  Color color_at(const Image& image, Point place) const {
    const Point at = workspace.camera.to_screen(place);
    return image.at(static_cast<int>(at.x), image.size.height - 1 - static_cast<int>(at.y));
  }

  OffscreenContext context;
  CanvasRenderer renderer;
};

}  // namespace linepick::test

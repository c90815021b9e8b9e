// An editor with a canvas, and no window.
#pragma once

#include "render/canvas/canvas_renderer.hpp"
#include "render/export_image.hpp"
#include "render/offscreen.hpp"
#include "support/at_the_desk.hpp"

namespace linepick::test {

class Canvas : public AtTheDesk {
 protected:
  Canvas() { space.camera.viewport = {300, 200}; }

  // The least that a frame can do.
  void one_slice() { renderer.update(space, Deadline::min()); }

  Image finished(CanvasRenderer& rasterizer) {
    do {
      rasterizer.update(space, Deadline::min());
    } while (!rasterizer.up_to_date() || rasterizer.backdrop().working());
    return shown(rasterizer);
  }

  Image shown(const CanvasRenderer& rasterizer) const {
    const gl::Target target(RenderOptions{space.camera}.size());
    rasterizer.show(space.camera);
    return read_pixels(target);
  }

  // What is shown is the right way up for a window, whose rows go upwards.
  Color color_at(const Image& image, Point place) const {
    const Point at = space.camera.to_screen(place);
    return image.at(static_cast<int>(at.x), image.size.height - 1 - static_cast<int>(at.y));
  }

  OffscreenContext context;
  CanvasRenderer renderer;
};

}  // namespace linepick::test

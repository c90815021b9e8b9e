#include "render/canvas/overview_renderer.hpp"

namespace linepick {
namespace {

// If it is magnified more than this, the overview is only a blur, and is not shown. So few lines
// are then in view that the drawing's own texture is soon repainted.
constexpr double max_magnification = 32;

}  // namespace

void OverviewRenderer::reset(const Box& bounds) {
  texture_.reset();
  bounds_ = bounds;
  options_.reset();
}

void OverviewRenderer::invalidate(const Box& damage) {
  texture_.cancel_job();
  texture_.invalidate(damage);
  bounds_.include(damage);
}

void OverviewRenderer::update(const CachedTexture& drawing,
                              const CachedTexture::ListSegments& list_segments,
                              const GpuRasterizer& rasterizer, Deadline deadline) {
  const RenderOptions current = drawing.view()->options;
  RenderOptions fitted = current;
  fitted.camera.fit(bounds_);
  // A view is suitable if it holds the whole drawing, at more than half the zoom that fits it.
  const auto is_suitable = [&](const RenderOptions& options) {
    RenderOptions with_its_camera = current;
    with_its_camera.camera = options.camera;
    return options.camera.view().overlap(bounds_) == bounds_ &&
           2 * options.camera.zoom > fitted.camera.zoom &&
           options.camera.y_up == current.camera.y_up && options == with_its_camera;
  };
  if (!options_ || !is_suitable(*options_)) {
    if (options_ != fitted) texture_.invalidate_all();
    options_ = fitted;
  }
  if (texture_.up_to_date()) return;
  // A drawing opens with all of it in view, so the overview usually costs only a copy.
  if (is_suitable(current) && !drawing.view()->painted.empty()) {
    texture_.copy_from(drawing);
    options_ = current;
  } else {
    texture_.update(*options_, list_segments, rasterizer, deadline);
  }
}

void OverviewRenderer::show_around(const CachedTexture& drawing, const Compositor& compositor,
                                   const Camera& camera) const {
  const auto coarse = texture_.view();
  const auto sharp = drawing.view();
  if (!coarse || !sharp || sharp->options.camera == camera ||
      camera.zoom > max_magnification * coarse->options.camera.zoom)
    return;
  const auto [from, to] = camera.to_screen(sharp->options.camera.view());
  const Point end = camera.viewport;
  for (const Box& strip : {Box{{0, 0}, {end.x, from.y}}, Box{{0, to.y}, end},
                           Box{{0, from.y}, {from.x, to.y}}, Box{{to.x, from.y}, {end.x, to.y}}})
    compositor.show(coarse, camera, 255, strip);
}

}  // namespace linepick

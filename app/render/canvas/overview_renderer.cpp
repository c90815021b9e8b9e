#include "render/canvas/overview_renderer.hpp"

namespace linepick {
namespace {

// Any closer, and it is a blur. So few lines are then in view that they are soon painted.
constexpr double most_magnified = 32;

}  // namespace

void OverviewRenderer::reset(const Box& bounds) {
  picture_.reset();
  bounds_ = bounds;
  options_.reset();
}

void OverviewRenderer::invalidate(const Box& damage) {
  picture_.abandon();
  picture_.invalidate(damage);
  bounds_.include(damage);
}

void OverviewRenderer::update(const CachedTexture& sharp, const CachedTexture::Source& source,
                              const GpuRasterizer& rasterizer, Deadline deadline) {
  const RenderOptions now = sharp.view()->options;
  RenderOptions fitted = now;
  fitted.camera.fit(bounds_);
  const auto will_do = [&](const RenderOptions& options) {
    return options.camera.view().overlap(bounds_) == bounds_ &&
           2 * options.camera.zoom > fitted.camera.zoom && options.camera.y_up == now.camera.y_up &&
           options.paper == now.paper && options.outline_view == now.outline_view;
  };
  if (!options_ || !will_do(*options_)) {
    if (options_ != fitted) picture_.outdate();
    options_ = fitted;
  }
  if (picture_.up_to_date()) return;
  // A drawing is opened with all of it in view, so this mostly costs only a copy.
  if (will_do(now) && !sharp.view()->painted.empty()) {
    picture_.copy(sharp);
    options_ = now;
  } else {
    picture_.paint(*options_, source, rasterizer, deadline);
  }
}

void OverviewRenderer::show_around(const CachedTexture& sharp, const Compositor& compositor,
                                   const Camera& camera) const {
  const auto coarse = picture_.view();
  const auto inner = sharp.view();
  if (!coarse || !inner || inner->options.camera == camera ||
      camera.zoom > most_magnified * coarse->options.camera.zoom)
    return;
  const auto [from, to] = camera.to_screen(inner->options.camera.view());
  const Point end = camera.viewport;
  for (const Box& edge : {Box{{0, 0}, {end.x, from.y}}, Box{{0, to.y}, end},
                          Box{{0, from.y}, {from.x, to.y}}, Box{{to.x, from.y}, {end.x, to.y}}})
    compositor.show(coarse, camera, {}, edge);
}

}  // namespace linepick

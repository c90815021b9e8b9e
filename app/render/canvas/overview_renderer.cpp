#include "render/canvas/overview_renderer.hpp"

namespace linepick {
namespace {

// Any closer, and it is a blur. So few lines are then in view that they are soon painted.
constexpr double most_magnified = 32;

}  // namespace

void Overview::reset(const Box& bounds) {
  picture_.reset();
  bounds_ = bounds;
  look_.reset();
}

void Overview::invalidate(const Box& damage) {
  picture_.abandon();
  picture_.invalidate(damage);
  bounds_.include(damage);
}

void Overview::update(const Picture& sharp, const Picture::Source& source, const Painter& painter,
                      Deadline deadline) {
  const Look now = sharp.view()->look;
  Look fitted = now;
  fitted.camera.fit(bounds_);
  const auto will_do = [&](const Look& look) {
    return look.camera.view().overlap(bounds_) == bounds_ &&
           2 * look.camera.zoom > fitted.camera.zoom && look.camera.y_up == now.camera.y_up &&
           look.paper == now.paper && look.centre_lines == now.centre_lines;
  };
  if (!look_ || !will_do(*look_)) {
    if (look_ != fitted) picture_.outdate();
    look_ = fitted;
  }
  if (picture_.up_to_date()) return;
  // A drawing is opened with all of it in view, so this mostly costs only a copy.
  if (will_do(now) && !sharp.view()->painted.empty()) {
    picture_.copy(sharp);
    look_ = now;
  } else {
    picture_.paint(*look_, source, painter, deadline);
  }
}

void Overview::show_around(const Picture& sharp, const Compositor& compositor,
                           const Camera& camera) const {
  const auto coarse = picture_.view();
  const auto inner = sharp.view();
  if (!coarse || !inner || inner->look.camera == camera ||
      camera.zoom > most_magnified * coarse->look.camera.zoom)
    return;
  const auto [from, to] = camera.to_screen(inner->look.camera.view());
  const Point end = camera.viewport;
  for (const Box& edge : {Box{{0, 0}, {end.x, from.y}}, Box{{0, to.y}, end},
                          Box{{0, from.y}, {from.x, to.y}}, Box{{to.x, from.y}, {end.x, to.y}}})
    compositor.show(coarse, camera, {}, edge);
}

}  // namespace linepick

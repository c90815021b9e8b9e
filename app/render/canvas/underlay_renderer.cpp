#include "render/canvas/underlay_renderer.hpp"

#include <linepick/backdrop/raster/codecs.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick {

Image view_of(const Pyramid& picture, const Page& place, const Camera& camera) {
  const Box points = camera.to_screen(place.box());
  return picture.view(RenderOptions{camera}.size(),
                      {points.min * camera.pixels_per_point, points.max * camera.pixels_per_point});
}

void UnderlayRenderer::update(Workspace& space, const Wake& wake) {
  const auto& now = space.drawing().setup().underlay;
  const bool is_another =
      (now ? now->base64 : nullptr) != (underlay_ ? underlay_->base64 : nullptr);
  if (is_another) {
    decoded_ = std::make_shared<std::optional<Pyramid>>();
    picture_.show({});
  }
  if (now && (is_another || now->place != underlay_->place)) {
    picture_.show(
        [underlay = *now, decoded = decoded_](const Camera& camera, const Progress& /*progress*/) {
          if (!*decoded) decoded->emplace(decode_picture(underlay));
          return view_of(**decoded, underlay.place, camera);
        });
  }
  underlay_ = now;
  if (!space.settings.show_backdrop && !picture_.working()) return;
  if (const std::string failure = picture_.update(space.camera, wake); !failure.empty())
    space.notice.say(failure);
}

}  // namespace linepick

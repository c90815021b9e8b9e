#include "render/canvas/underlay_renderer.hpp"

#include <linepick/model/setup/setup.hpp>
#include <linepick/raster/codecs.hpp>

namespace linepick {

Image resample_underlay(const Pyramid& picture, const Page& place, const Camera& camera) {
  const RenderOptions options{camera};
  return picture.view(options.size(), options.to_pixels(place.box()));
}

void UnderlayRenderer::update(Workspace& workspace, const Wake& wake) {
  const auto& current = workspace.drawing().setup().underlay;
  // The encoded picture is shared between copies of a drawing, so comparing pointers is enough.
  const bool is_another_picture =
      (current ? current->base64 : nullptr) != (underlay_ ? underlay_->base64 : nullptr);
  if (is_another_picture) {
    decoded_ = std::make_shared<std::optional<Pyramid>>();
    texture_.set_paint({});
  }
  if (current && (is_another_picture || current->place != underlay_->place)) {
    texture_.set_paint(
        [underlay = *current, decoded = decoded_](const Camera& camera, const Progress&) {
          if (!*decoded) decoded->emplace(decode_picture(underlay));
          return resample_underlay(**decoded, underlay.place, camera);
        });
  }
  underlay_ = current;
  // The underlay is hidden with the backdrop. A running job must still be collected.
  if (!workspace.settings.show_backdrop && !texture_.working()) return;
  if (const std::string failure = texture_.update(workspace.camera, wake); !failure.empty())
    workspace.notice.say(failure);
}

}  // namespace linepick

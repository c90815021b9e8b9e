// The picture under the lines, decoded and painted in the background.
#pragma once

#include <linepick/backdrop/raster/pyramid.hpp>
#include <linepick/editor/workspace.hpp>
#include <linepick/model/setup/underlay.hpp>

#include "render/textures/async_texture.hpp"

namespace linepick {

Image view_of(const Pyramid& picture, const Page& place, const Camera& camera);

class UnderlayRenderer {
 public:
  void update(Workspace& space, const Wake& wake);
  const AsyncTexture& picture() const { return picture_; }

 private:
  std::optional<Underlay> underlay_;
  std::shared_ptr<std::optional<Pyramid>> decoded_;  // only the job touches what is in it
  AsyncTexture picture_;
};

}  // namespace linepick

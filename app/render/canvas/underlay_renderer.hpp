// Renders the underlay: the picture under the lines, which came with an imported game map or was
// placed for tracing. It is decoded once, and resampled for each view, on another thread.
#pragma once

#include <memory>
#include <optional>

#include <linepick/editor/workspace/workspace.hpp>
#include <linepick/model/setup/underlay.hpp>
#include <linepick/raster/pyramid.hpp>

#include "render/textures/async_texture.hpp"

namespace linepick {

// Returns what the camera sees of a picture that covers `place` in the drawing. A `Pyramid` is the
// picture with its mipmaps.
Image resample_underlay(const Pyramid& picture, const Page& place, const Camera& camera);

class UnderlayRenderer {
 public:
  // Starts or collects the background job, without waiting. A picture that cannot be decoded is
  // reported in the workspace's notice.
  void update(Workspace& workspace, const Wake& wake);
  const AsyncTexture& texture() const { return texture_; }

 private:
  std::optional<Underlay> underlay_;
  std::shared_ptr<std::optional<Pyramid>> decoded_;  // the job alone fills and reads the pyramid
  AsyncTexture texture_;
};

}  // namespace linepick

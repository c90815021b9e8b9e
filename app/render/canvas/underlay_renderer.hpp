// Renders the underlay: the picture under the lines, which is a map's own or was placed for
// tracing. It is decoded once, and resampled for each view, on another thread.
#pragma once

#include <memory>
#include <optional>

#include <linepick/backdrop/raster/pyramid.hpp>
#include <linepick/editor/workspace/workspace.hpp>
#include <linepick/model/setup/underlay.hpp>

#include "render/textures/async_texture.hpp"

namespace linepick {

// Returns what the camera sees of a picture that covers `place` in the drawing.
Image resample_underlay(const Pyramid& picture, const Page& place, const Camera& camera);

class UnderlayRenderer {
 public:
  // It never waits. A picture that cannot be decoded is reported in the workspace's notice.
  void update(Workspace& workspace, const Wake& wake);
  const AsyncTexture& texture() const { return texture_; }

 private:
  std::optional<Underlay> underlay_;
  std::shared_ptr<std::optional<Pyramid>> decoded_;  // only the job touches what this points to
  AsyncTexture texture_;
};

}  // namespace linepick

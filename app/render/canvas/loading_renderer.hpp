// The picture of a file that is still being read. It is only ever added to.
#pragma once

#include <linepick/editor/files/loading_preview.hpp>

#include "render/textures/cached_texture.hpp"

namespace linepick {

class LoadingRenderer {
 public:
  // Of the look, all but the place and the zoom is used.
  void update(const std::shared_ptr<const LoadingPreview>& loading_preview, RenderOptions options,
              const GpuRasterizer& rasterizer, Deadline deadline);
  bool up_to_date() const { return up_to_date_; }
  CachedTexture::View view() const { return {target_.get(), job_->options(), job_->painted()}; }

  // It is shown there until the whole drawing has been painted.
  void hand_over_to(CachedTexture& picture) &&;

 private:
  std::unique_ptr<gl::Target> target_;
  std::optional<PaintJob> job_;
  bool up_to_date_ = false;
};

}  // namespace linepick

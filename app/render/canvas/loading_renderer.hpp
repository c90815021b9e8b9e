// Shows a large file while it is still being read. Each `LoadingPreview` holds the lines that have
// been read so far. One paint job works through them as they arrive, and starts again only if they
// outgrow its view or the canvas changes size.
#pragma once

#include <memory>
#include <optional>

#include <linepick/editor/files/loading_preview.hpp>

#include "render/textures/cached_texture.hpp"

namespace linepick {

class LoadingRenderer {
 public:
  // The camera's position and zoom are ignored: the view is fitted to the lines.
  void update(const std::shared_ptr<const LoadingPreview>& preview, RenderOptions options,
              const GpuRasterizer& rasterizer, Deadline deadline);
  bool up_to_date() const { return up_to_date_; }
  // `update` must have been called.
  TextureView view() const { return {target_.get(), job_->options(), job_->painted()}; }

  // Gives what has been painted to `texture`, to show until its own first repaint is done, so that
  // the canvas does not go blank when the file has been read.
  void hand_over_to(CachedTexture& texture) &&;

 private:
  std::unique_ptr<gl::Target> target_;
  std::optional<PaintJob> job_;
  bool up_to_date_ = false;
};

}  // namespace linepick

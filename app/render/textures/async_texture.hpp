// A picture of the view that is painted on another thread. Meanwhile the last one is shown, moved
// and scaled to suit.
#pragma once

#include <linepick/backdrop/raster/image.hpp>
#include <linepick/editor/jobs/job.hpp>

#include "render/textures/cached_texture.hpp"

namespace linepick {

// Holds an image where the compositor can show it.
class ImageTexture {
 public:
  void set(const Image& image, const Camera& painted_with);
  void clear() { target_.reset(); }
  std::optional<CachedTexture::View> view() const;

 private:
  std::unique_ptr<gl::Target> target_;
  Camera painted_with_;
};

class AsyncTexture {
 public:
  // It is called for one view at a time.
  using Paint = std::function<Image(const Camera&, const Progress&)>;

  // With none, nothing is shown. Otherwise the last one's picture stays until there is a new one.
  void show(Paint paint);
  // Never waits. Returns why the picture could not be painted, once, or else nothing.
  std::string update(const Camera& camera, const Wake& wake);

  bool working() const { return job_.has_value(); }
  std::optional<CachedTexture::View> view() const { return shown_.view(); }

 private:
  Paint paint_;
  std::optional<Camera> asked_for_;  // of this `paint_`
  Camera job_camera_;
  ImageTexture shown_;
  std::optional<Job<Image>> job_;
};

}  // namespace linepick

// Textures whose pixels are computed on another thread, and then uploaded.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include <linepick/editor/jobs/job.hpp>

#include "render/textures/compositor.hpp"

namespace linepick {

// An uploaded image, with the camera that it was painted with.
class ImageTexture {
 public:
  void set(const Image& image, const Camera& camera);
  void clear() { target_.reset(); }
  std::optional<TextureView> view() const;

 private:
  std::unique_ptr<gl::Target> target_;
  Camera camera_;
};

// Runs a function in the background to paint an image of the view, and again whenever the camera
// changes. The last image is shown until the next is ready.
class AsyncTexture {
 public:
  // The function is never called twice at the same time.
  using Paint = std::function<Image(const Camera&, const Progress&)>;

  // A null function clears the texture. With any other, the old image stays until there is a new
  // one.
  void set_paint(Paint paint);
  // Collects a finished image and starts the next, without waiting. If painting has failed, it
  // clears the texture, stops painting, and returns the reason. Otherwise it returns "".
  std::string update(const Camera& camera, const Wake& wake);

  bool working() const { return job_.has_value(); }
  std::optional<TextureView> view() const { return texture_.view(); }

 private:
  Paint paint_;
  bool has_used_paint_ = false;  // whether the latest job was given the present function
  Camera job_camera_;
  ImageTexture texture_;
  std::optional<Job<Image>> job_;
};

}  // namespace linepick

#include "render/textures/async_texture.hpp"

#include <linepick/editor/workspace/notice.hpp>

namespace linepick {

void ImageTexture::set(const Image& image, const Camera& camera) {
  if (image.pixels.empty()) return clear();
  if (!target_ || target_->size() != image.size) target_ = std::make_unique<gl::Target>(image.size);
  target_->upload(image.size.box(), image.pixels.data(),
                  static_cast<std::size_t>(image.size.width));
  camera_ = camera;
}

std::optional<TextureView> ImageTexture::view() const {
  if (!target_) return std::nullopt;
  return TextureView{target_.get(), {camera_}, target_->size().box()};
}

void AsyncTexture::set_paint(Paint paint) {
  paint_ = std::move(paint);
  has_used_paint_ = false;
  if (paint_) return;
  texture_.clear();
  if (job_) job_->cancel();
}

std::string AsyncTexture::update(const Camera& camera, const Wake& wake) {
  std::string failure;
  if (job_ && job_->done()) {
    try {
      if (!job_->is_cancelled()) texture_.set(job_->take(), job_camera_);
    } catch (const std::exception& error) {
      // The failure of a function that has since been replaced is not worth reporting.
      if (has_used_paint_) {
        failure = error_message_of(error);
        set_paint({});
      }
    }
    job_.reset();
  }
  if (paint_ && !job_ && (!has_used_paint_ || job_camera_ != camera)) {
    has_used_paint_ = true;
    job_camera_ = camera;
    job_.emplace(
        [paint = paint_, camera](const Progress& progress) { return paint(camera, progress); },
        wake);
  }
  return failure;
}

}  // namespace linepick

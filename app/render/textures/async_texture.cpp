#include "render/textures/async_texture.hpp"

#include <linepick/editor/refusal.hpp>

namespace linepick {

void ImageTexture::set(const Image& image, const Camera& painted_with) {
  if (image.pixels.empty()) return clear();
  if (!target_ || target_->size() != image.size) target_ = std::make_unique<gl::Target>(image.size);
  target_->fill(image.pixels);
  painted_with_ = painted_with;
}

std::optional<CachedTexture::View> ImageTexture::view() const {
  if (!target_) return std::nullopt;
  return CachedTexture::View{target_.get(), {painted_with_}, target_->size().box()};
}

void AsyncTexture::show(Paint paint) {
  paint_ = std::move(paint);
  asked_for_.reset();
  if (paint_) return;
  shown_.clear();
  if (job_) job_->cancel();
}

std::string AsyncTexture::update(const Camera& camera, const Wake& wake) {
  std::string failure;
  if (job_ && job_->done()) {
    try {
      if (!job_->is_cancelled()) shown_.set(job_->take(), job_camera_);
    } catch (const std::exception& error) {
      // One that has been replaced meanwhile no longer matters.
      if (asked_for_) {
        failure = cause_of(error);
        show({});
      }
    }
    job_.reset();
  }
  if (paint_ && !job_ && asked_for_ != camera) {
    asked_for_ = job_camera_ = camera;
    job_.emplace(
        [paint = paint_, camera](const Progress& progress) { return paint(camera, progress); },
        wake);
  }
  return failure;
}

}  // namespace linepick

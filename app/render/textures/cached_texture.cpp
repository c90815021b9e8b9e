#include "render/textures/cached_texture.hpp"

#include <utility>

namespace linepick {

void CachedTexture::Buffer::resize(PixelSize size) {
  if (target && target->size() == size) return;
  target = std::make_unique<gl::Target>(size);
  painted = {};
}

void CachedTexture::Buffer::clear() {
  if (target) target->clear(std::exchange(painted, {}));
}

void CachedTexture::invalidate(const Box& area) {
  if (area.empty()) return;
  cancel_job();
  dirty_area_.include(area);
}

void CachedTexture::cancel_job() {
  if (!job_) return;
  if (is_full_job()) all_dirty_ = true;
  dirty_area_.include(job_area_);
  job_.reset();
}

void CachedTexture::reset() {
  job_.reset();
  front_options_.reset();
  all_dirty_ = true;
}

void CachedTexture::copy_from(const CachedTexture& other) {
  reset();
  if (!other.front_options_ || !other.front_.target || !other.up_to_date()) return;
  front_.resize(other.front_.target->size());
  front_.target->copy_from(*other.front_.target, front_.target->size().box());
  front_.painted = other.front_.painted;
  front_options_ = other.front_options_;
  wanted_options_ = other.wanted_options_;
  dirty_area_ = {};
  all_dirty_ = false;
}

void CachedTexture::set_placeholder(std::unique_ptr<gl::Target> target,
                                    const RenderOptions& options, const Box& painted) {
  reset();
  front_ = {std::move(target), painted};
  front_options_ = options;
}

void CachedTexture::update(const RenderOptions& options, const ListSegments& list_segments,
                           const GpuRasterizer& rasterizer, Deadline deadline) {
  if (std::exchange(wanted_options_, options) != options) invalidate_all();
  // While changes come every frame, an outdated job is left to finish, or else none ever would. On
  // the first frame without a change, it makes way for the job that gives the right result.
  if (!std::exchange(invalidated_this_frame_, false) && all_dirty_) cancel_job();

  if (!job_ && !up_to_date()) start_job(options, list_segments);
  if (!job_) return;
  const bool done = job_->advance(rasterizer, *back_.target, deadline);
  back_.painted.include(job_->painted());
  if (done) return finish_job();
  // With nothing in the front buffer, `view` shows the unfinished job.
  if (!front_options_) job_->flush(*back_.target);
}

void CachedTexture::start_job(const RenderOptions& options, const ListSegments& list_segments) {
  // Antialiasing, the minimum width and highlights all reach some pixels beyond the ink.
  const double padding = 2 * (options.margin() + 1);
  const bool is_full = std::exchange(all_dirty_, false) || front_options_ != options;
  job_area_ = is_full ? Box{} : dirty_area_;

  Box region = options.size().box();
  if (!is_full)
    region = gl::whole_pixels(options.to_pixels(dirty_area_).grown(padding)).overlap(region);
  dirty_area_ = {};
  if (region.empty()) return;

  const Box area = Box::around(options.to_drawing(region.min), options.to_drawing(region.max));
  DisplayList list = list_segments(area.grown(padding * options.camera.pixel()));
  if (list.count == 0 && is_full) {
    // With nothing to paint, no texture needs to be allocated.
    front_.clear();
    front_options_ = options;
    return;
  }

  back_.resize(options.size());
  back_.clear();
  job_.emplace(std::move(list), options, region);
  repainted_pixels_ = region.size().x * region.size().y;
}

void CachedTexture::finish_job() {
  if (is_full_job()) {
    std::swap(front_, back_);
  } else {
    front_.resize(back_.target->size());
    front_.target->copy_from(*back_.target, job_->region());
    const bool replaces_all = job_->region().overlap(front_.painted) == front_.painted;
    if (replaces_all) front_.painted = {};
    front_.painted.include(back_.painted);
  }
  front_options_ = job_->options();
  job_.reset();
}

bool CachedTexture::covers(const Box& area, double zoom) const {
  return front_options_ && front_options_->camera.zoom == zoom &&
         front_options_->camera.view().overlap(area) == area;
}

std::optional<TextureView> CachedTexture::view() const {
  if (front_options_) return TextureView{front_.target.get(), *front_options_, front_.painted};
  if (job_) return TextureView{back_.target.get(), job_->options(), back_.painted};
  return std::nullopt;
}

}  // namespace linepick

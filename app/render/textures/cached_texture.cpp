#include "render/textures/cached_texture.hpp"

#include <utility>

namespace linepick {
namespace {

void fit_target(std::unique_ptr<gl::Target>& target, Box& painted, PixelSize size) {
  if (target && target->size() == size) return;
  target = std::make_unique<gl::Target>(size);
  painted = {};
}

}  // namespace

void CachedTexture::invalidate(const Box& area) {
  if (area.empty()) return;
  abandon();
  stale_.include(area);
}

void CachedTexture::reset() {
  job_.reset();
  shown_.reset();
  outdated_ = true;
}

void CachedTexture::copy(const CachedTexture& other) {
  reset();
  if (!other.shown_ || !other.up_to_date()) return;
  fit_target(front_, front_painted_, other.front_->size());
  front_->copy_from(*other.front_, front_->size().box());
  front_painted_ = other.front_painted_;
  shown_ = other.shown_;
  wanted_ = other.wanted_;
  stale_ = {};
  outdated_ = false;
}

void CachedTexture::start_from(std::unique_ptr<gl::Target> target, const RenderOptions& options,
                               const Box& painted) {
  reset();
  front_ = std::move(target);
  front_painted_ = painted;
  shown_ = options;
}

void CachedTexture::abandon() {
  if (!job_) return;
  if (job_area_.empty()) outdated_ = true;
  stale_.include(job_area_);
  job_.reset();
}

void CachedTexture::paint(const RenderOptions& options, const Source& source,
                          const GpuRasterizer& rasterizer, Deadline deadline) {
  if (std::exchange(wanted_, options) != options) outdate();
  // While the hand moves, a job that has fallen behind goes on, or none would ever finish. Once the
  // hand rests, the sooner the right picture is begun the better.
  if (!std::exchange(changed_this_frame_, false) && outdated_) abandon();

  if (!job_ && !up_to_date()) start(options, source);
  if (!job_) return;
  const bool done = job_->advance(rasterizer, *back_, deadline);
  back_painted_.include(job_->painted());
  if (done) return finish();
  if (!shown_) job_->show_progress(*back_);
}

void CachedTexture::start(const RenderOptions& options, const Source& source) {
  const Camera& camera = options.camera;
  const double overhang = 2 * (options.margin() + 1);
  const bool whole = std::exchange(outdated_, false) || shown_ != options;
  job_area_ = whole ? Box{} : stale_;

  Box region = options.size().box();
  if (!whole) {
    const Box points = camera.to_screen(stale_);
    const Box pixels{points.min * camera.pixels_per_point, points.max * camera.pixels_per_point};
    region = gl::whole_pixels(pixels.grown(overhang)).overlap(region);
  }
  stale_ = {};
  if (region.empty()) return;

  const Box area = Box::around(camera.to_drawing(region.min / camera.pixels_per_point),
                               camera.to_drawing(region.max / camera.pixels_per_point));
  DisplayList lines = source(area.grown(overhang * camera.pixel()));
  if (lines.count == 0 && whole) {
    // No texture is needed to show nothing.
    if (front_) front_->clear(std::exchange(front_painted_, {}));
    shown_ = options;
    return;
  }

  fit_target(back_, back_painted_, options.size());
  back_->clear(std::exchange(back_painted_, {}));
  job_.emplace(std::move(lines), options, region);
  repainted_pixels_ = region.size().x * region.size().y;
}

void CachedTexture::finish() {
  if (job_area_.empty()) {
    std::swap(front_, back_);
    std::swap(front_painted_, back_painted_);
  } else {
    fit_target(front_, front_painted_, back_->size());
    front_->copy_from(*back_, job_->region());
    if (job_->region().overlap(front_painted_) == front_painted_) front_painted_ = {};
    front_painted_.include(back_painted_);
  }
  shown_ = job_->options();
  job_.reset();
}

std::optional<CachedTexture::View> CachedTexture::view() const {
  if (shown_) return View{front_.get(), *shown_, front_painted_};
  if (job_) return View{back_.get(), job_->options(), back_painted_};
  return std::nullopt;
}

}  // namespace linepick

#include "render/canvas/backdrop_renderer.hpp"

#include <linepick/editor/refusal.hpp>

#include "render/colors.hpp"

namespace linepick {

BackdropRenderer::Outcome BackdropRenderer::paint(const Subject& subject, const Drawing& drawing,
                                                  const std::optional<Outcome>& last,
                                                  const Progress& progress) {
  Outcome outcome{subject, drawing};
  const bool is_as_before = last && last->subject.source == subject.source &&
                            last->subject.paper == subject.paper &&
                            has_same_backdrop(*subject.source, last->drawing, drawing);
  try {
    outcome.rasterizer = is_as_before
                             ? last->rasterizer
                             : std::make_shared<const BackdropRasterizer>(backdrop_of(
                                   *subject.source, drawing, legible_on(subject.paper), progress));
  } catch (const std::exception& error) {
    outcome.failure = cause_of(error);
    outcome.image.emplace();
  }
  if (!outcome.rasterizer || (is_as_before && last->subject.camera == subject.camera))
    return outcome;
  try {
    outcome.image = outcome.rasterizer->paint(outcome.rasterizer->nearest_to(subject.camera));
  } catch (const std::exception& error) {
    // If it is only this view that fails, the last picture will do.
    if (!is_as_before) outcome.failure = cause_of(error);
  }
  return outcome;
}

void BackdropRenderer::take_up(Workspace& space) {
  try {
    last_ = job_->take();
  } catch (const Cancelled&) {
    last_.reset();
  }
  job_.reset();
  if (!last_ || last_->subject.source != space.source()) return;
  if (!last_->failure.empty()) space.notice.say("The backdrop cannot be shown: " + last_->failure);
  space.backdrop_bounds = last_->rasterizer ? last_->rasterizer->bounds() : Box{};
  const std::optional<Image> image = std::exchange(last_->image, std::nullopt);
  if (!image) return;
  const Camera& camera = last_->subject.camera;
  shown_.set(*image, last_->rasterizer ? last_->rasterizer->nearest_to(camera) : camera);
}

void BackdropRenderer::update(Workspace& space, Paper paper, const Wake& wake) {
  if (job_ && job_->done()) take_up(space);
  if (last_ && last_->subject.source != space.source()) {
    shown_.clear();
    last_.reset();
  }
  const Subject subject{space.source(), space.version(), space.camera, paper};
  if (job_ || !subject.source || !subject.source->map.has_backdrop ||
      !space.settings.show_backdrop || (last_ && last_->subject == subject))
    return;
  job_.emplace([subject, drawing = space.drawing(), last = last_](
                   const Progress& progress) { return paint(subject, drawing, last, progress); },
               wake);
}

}  // namespace linepick

#include "render/canvas/loading_renderer.hpp"

namespace linepick {
namespace {

// With round ends and joints, each of a path is one stroke whatever its neighbours are.
Lines rough_lines(const std::shared_ptr<const LoadingPreview>& loading_preview) {
  return {nullptr, loading_preview->lines.id_limit(),
          [loading_preview](std::size_t i, ShownLine& line) {
            Segment& segment = line.span.chord = loading_preview->lines[static_cast<SegmentId>(i)];
            if (segment.path != 0) segment.style.cap = Cap::round;
            segment.style.join = Join::round;
            if (segment.style.color.alpha < 255) segment.path = 0;
            return loading_preview->shows(segment);
          }};
}

}  // namespace

void LoadingPicture::update(const std::shared_ptr<const LoadingPreview>& loading_preview, Look look,
                            const Painter& painter, Deadline deadline) {
  const Box& bounds = loading_preview->bounds;
  const bool is_outgrown = job_ && job_->look().camera.view().overlap(bounds) != bounds;
  if (!job_ || is_outgrown || look.size() != target_->size()) {
    // Room for more spares it most of its fresh starts.
    look.camera.y_up = loading_preview->properties.y_up;
    look.camera.fit(bounds.grown(is_outgrown ? length(bounds.size()) / 8 : 0));
    target_ = std::make_unique<gl::Target>(look.size());
    job_.emplace(rough_lines(loading_preview), look, look.size().box());
  }
  job_->go_on_with(rough_lines(loading_preview));
  up_to_date_ = job_->advance(painter, *target_, deadline);
  if (!up_to_date_) job_->show_progress(*target_);
}

void LoadingPicture::hand_over_to(Picture& picture) && {
  picture.start_from(std::move(target_), job_->look(), job_->painted());
}

}  // namespace linepick

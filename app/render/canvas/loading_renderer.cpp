#include "render/canvas/loading_renderer.hpp"

namespace linepick {
namespace {

// With round ends and joints, each of a path is one stroke whatever its neighbours are.
DisplayList rough_lines(const std::shared_ptr<const LoadingPreview>& loading_preview) {
  return {nullptr, loading_preview->lines.id_limit(),
          [loading_preview](std::size_t i, DisplaySegment& line) {
            Segment& segment = line.span.chord = loading_preview->lines[static_cast<SegmentId>(i)];
            if (segment.path != 0) segment.style.cap = Cap::round;
            segment.style.join = Join::round;
            if (segment.style.color.alpha < 255) segment.path = 0;
            return loading_preview->shows(segment);
          }};
}

}  // namespace

void LoadingRenderer::update(const std::shared_ptr<const LoadingPreview>& loading_preview,
                             RenderOptions options, const GpuRasterizer& rasterizer,
                             Deadline deadline) {
  const Box& bounds = loading_preview->bounds;
  const bool is_outgrown = job_ && job_->options().camera.view().overlap(bounds) != bounds;
  if (!job_ || is_outgrown || options.size() != target_->size()) {
    // Room for more spares it most of its fresh starts.
    options.camera.y_up = loading_preview->properties.y_up;
    options.camera.fit(bounds.grown(is_outgrown ? length(bounds.size()) / 8 : 0));
    target_ = std::make_unique<gl::Target>(options.size());
    job_.emplace(rough_lines(loading_preview), options, options.size().box());
  }
  job_->go_on_with(rough_lines(loading_preview));
  up_to_date_ = job_->advance(rasterizer, *target_, deadline);
  if (!up_to_date_) job_->show_progress(*target_);
}

void LoadingRenderer::hand_over_to(CachedTexture& picture) && {
  picture.start_from(std::move(target_), job_->options(), job_->painted());
}

}  // namespace linepick

#include "render/canvas/loading_renderer.hpp"

namespace linepick {
namespace {

// A preview has only segments, and nothing to make a `PathContext` from, which would supply joins
// and dashes. So paths get round caps and joins, which makes each segment a single stroke.
// Translucent paths are broken into lone segments, since one that is only partly read cannot be
// painted in two passes.
DisplayList list_simplified(const std::shared_ptr<const LoadingPreview>& preview) {
  return {nullptr, preview->lines.id_limit(), [preview](std::size_t i, DisplaySegment& item) {
            Segment& segment = item.span.chord = preview->lines[static_cast<SegmentId>(i)];
            if (segment.path != 0) segment.style.cap = Cap::round;
            segment.style.join = Join::round;
            if (segment.style.color.alpha < 255) segment.path = 0;
            return preview->shows(static_cast<SegmentId>(i));
          }};
}

}  // namespace

void LoadingRenderer::update(const std::shared_ptr<const LoadingPreview>& preview,
                             RenderOptions options, const GpuRasterizer& rasterizer,
                             Deadline deadline) {
  const Box& bounds = preview->bounds;
  const bool is_outgrown = job_ && job_->options().camera.view().overlap(bounds) != bounds;
  if (!job_ || is_outgrown || options.size() != target_->size()) {
    options.camera.y_up = preview->properties.y_up;
    // Bounds that have grown once are likely to grow again, and spare room saves most restarts.
    options.camera.fit(bounds.grown(is_outgrown ? length(bounds.size()) / 8 : 0));
    target_ = std::make_unique<gl::Target>(options.size());
    job_.emplace(list_simplified(preview), options, options.size().box());
  }
  job_->extend(list_simplified(preview));
  up_to_date_ = job_->advance(rasterizer, *target_, deadline);
  if (!up_to_date_) job_->flush(*target_);
}

void LoadingRenderer::hand_over_to(CachedTexture& texture) && {
  texture.set_placeholder(std::move(target_), job_->options(), job_->painted());
}

}  // namespace linepick

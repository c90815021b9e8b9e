#include "render/strokes/paint_job.hpp"

#include <algorithm>
#include <utility>

namespace linepick {
namespace {

using namespace std::chrono_literals;

// With these limits an emulated GPU draws a batch in a millisecond or two, whatever the size of its
// strokes. Steps are limited as well because a skipped segment takes time but shades no pixels.
constexpr double max_batch_pixels = 150'000;
constexpr std::size_t max_batch_steps = 32'768;

// Within this time of the deadline, batches are made smaller and each is waited for.
constexpr auto hurry_time = 8ms;
constexpr unsigned hurried_size_divisor = 4;

// The software rasteriser's buffer is not worth allocating for fewer segments, and would take too
// much memory for more pixels.
constexpr std::size_t min_software_segments = 1000;
constexpr double max_software_pixels = 1 << 26;

// shaders/stroke.frag has 15 bits for the depth index.
constexpr std::uint16_t max_depth_index = (1 << 15) - 1;

}  // namespace

PaintJob::PaintJob(DisplayList list, const RenderOptions& options, const Box& region)
    : list_(std::move(list)), options_(options), region_(region), tessellator_(options, region) {}

bool PaintJob::advance(const GpuRasterizer& rasterizer, gl::Target& target, Deadline deadline) {
  const bool suits_software = rasterizer.is_emulated() && !options_.distance_field &&
                              list_.count >= min_software_segments &&
                              region_.size().x * region_.size().y <= max_software_pixels;
  if (!std::exchange(has_begun_, true) && suits_software) software_.emplace(region_);
  target.bind(region_);
  do {
    const bool hurried = std::chrono::steady_clock::now() + hurry_time > deadline;
    build_batch(hurried ? hurried_size_divisor : 1);
    draw_batch(rasterizer, target);
    if (hurried && !software_) glFinish();
  } while (!is_done() && std::chrono::steady_clock::now() < deadline);
  if (is_done()) flush(target);
  return is_done();
}

void PaintJob::flush(const gl::Target& target) const {
  if (software_) software_->copy_to(target, painted());
}

// A run that holds the last index goes on using it until both its passes are over.
bool PaintJob::is_out_of_depth_indices() const {
  return depth_index_ == max_depth_index && !run_;
}

bool PaintJob::is_batch_full() const {
  return batch_.is_full() || pixel_budget_ <= 0 || is_out_of_depth_indices();
}

void PaintJob::build_batch(unsigned size_divisor) {
  batch_.clear();
  pixel_budget_ = max_batch_pixels / size_divisor;
  batch_needs_depth_ = run_.has_value();
  if (is_out_of_depth_indices()) depth_index_ = 0;
  const std::size_t max_steps = max_batch_steps / size_divisor;
  for (std::size_t steps = 0; steps < max_steps && !is_done() && !is_batch_full(); ++steps) step();
}

void PaintJob::draw_batch(const GpuRasterizer& rasterizer, gl::Target& target) {
  if (software_ && !batch_needs_depth_) return software_->draw(batch_);
  // The software rasteriser has no depth buffer, so the GPU takes over for the rest of the job.
  flush(target);
  software_.reset();
  if (std::exchange(must_clear_depth_, false)) target.clear_depth();
  const ShaderMode color_mode = batch_needs_depth_ ? ShaderMode::color_once : ShaderMode::color;
  rasterizer.draw(batch_, options_.distance_field ? ShaderMode::distance_field : color_mode,
                  target.size(), options_.margin());
}

const DisplaySegment* PaintJob::fetch_next() {
  if (next_ == list_.count || !list_.fetch(next_, item_)) return nullptr;
  Segment& segment = item_.span.chord;
  if (options_.outline_view) {
    segment.style = {.width = 0, .color = with_alpha(segment.style.color, 255)};
    item_.detail = &default_stroke;
  }
  // A segment that is in no path (path 0), but may become several primitives, gets a path number of
  // its own, so that they are joined and blended as one path.
  if (segment.path == 0 && (item_.span.is_curved() || item_.detail->is_tapered() ||
                            (item_.detail->dashes && segment.style.color.alpha < 255)))
    segment.path = UINT32_MAX - static_cast<std::uint32_t>(next_);
  return &item_;
}

void PaintJob::step() {
  if (!pending_.empty()) {
    add(batch_.store_clip_planes(pending_.back()));
    return pending_.pop_back();
  }
  const DisplaySegment* const item = fetch_next();
  const Segment* const segment = item != nullptr ? &item->span.chord : nullptr;
  if (run_) {
    // The prepass ends by going back to the run's first segment, and the colour pass ends the run.
    const bool pass_is_over =
        next_ == list_.count ||
        (item != nullptr && (segment->path != run_->path || segment->style.color != run_->color));
    if (pass_is_over && std::exchange(run_->in_prepass, false)) {
      next_ = run_->first;
      return;
    }
    if (pass_is_over) return run_.reset();
  } else if (item != nullptr && is_in_translucent_path(*segment) && !options_.distance_field) {
    // The strokes so far have no depth indices, so their batch ends here.
    if (!batch_needs_depth_ && !batch_.strokes.empty()) {
      pixel_budget_ = 0;
      return;
    }
    batch_needs_depth_ = true;
    run_ = TranslucentRun{next_, segment->path, segment->style.color};
    take_next_depth_index();
  }
  if (item != nullptr) add(*item);
  ++next_;
}

void PaintJob::take_next_depth_index() {
  if (depth_index_ == 0) must_clear_depth_ = true;
  ++depth_index_;
}

void PaintJob::add(const DisplaySegment& item) {
  if (!tessellator_.is_single_stroke(item)) {
    tessellator_.tessellate(item, *list_.context, pending_);
    std::ranges::reverse(pending_);
  } else if (const auto stroke = tessellator_.build_single_stroke(item)) {
    add(*stroke);
  }
}

void PaintJob::add(const StrokeInstance& stroke) {
  const Box bounds = tessellator_.builder().bounds(stroke);
  if (bounds.empty()) return;
  painted_.include(bounds);
  // The cost is the area of the quad or of its visible bounds, whichever is less. Both are padded,
  // because an emulated GPU shades whole blocks of 4 x 4 pixels.
  const double width = 2 * (double{stroke.half_width} + options_.margin());
  const Point padded = bounds.size() + Point{3, 3};
  pixel_budget_ -= std::min((double{stroke.length} + width + 3) * (width + 3), padded.x * padded.y);

  // In a batch that tests depth, any other stroke needs its own index in order to pass the test.
  if (batch_needs_depth_ && !run_) take_next_depth_index();
  StrokeInstance& added = batch_.strokes.emplace_back(stroke);
  added.depth_index = depth_index_;
  if (run_ && run_->in_prepass) added.flags |= stroke_flags::depth_prepass;
}

}  // namespace linepick

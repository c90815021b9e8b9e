#include "render/painting/paint_job.hpp"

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

bool is_quicker_in_software(const DisplayList& list, const RenderOptions& options,
                            const Box& region) {
  const bool has_fills = list.paints_objects && has_shapes(list.context->drawing());
  return !options.distance_field && (list.count >= min_software_segments || has_fills) &&
         region.size().x * region.size().y <= max_software_pixels;
}

}  // namespace

PaintJob::PaintJob(DisplayList list, const RenderOptions& options, const Box& region)
    : options_(options),
      region_(region),
      suits_software_(is_quicker_in_software(list, options, region)),
      painter_(std::move(list), options, region, PixelMapping(options.camera)),
      builder_(options, region) {}

bool PaintJob::advance(const GpuRasterizer& rasterizer, gl::Target& target, Deadline deadline) {
  if (!software_ && suits_software_ && rasterizer.is_emulated()) software_.emplace(region_);
  target.bind(region_);
  auto now = std::chrono::steady_clock::now();
  for (bool has_time = true; has_time;) {
    const bool hurried = now + hurry_time > deadline;
    build_batch(hurried ? hurried_size_divisor : 1);
    if (software_) {
      software_->draw(builder_.batch());
    } else {
      rasterizer.draw(builder_.batch(), options_, region_, target, gpu_layers_);
      if (hurried) glFinish();
    }
    // Another batch is started only if one as long as the last would end by the deadline.
    const auto start = std::exchange(now, std::chrono::steady_clock::now());
    has_time = !painter_.is_done() && now + (now - start) < deadline;
  }
  if (painter_.is_done()) flush(target);
  return painter_.is_done();
}

void PaintJob::flush(const gl::Target& target) const {
  if (software_) software_->copy_to(target, painted());
}

// A plain segment takes so little work that calls would be a tenth of it. So this inlines all but
// the functions for shapes and for other segments, which are marked `noinline`.
[[gnu::flatten]] void PaintJob::build_batch(unsigned size_divisor) {
  builder_.begin(max_batch_pixels / size_divisor);
  const std::size_t max_steps = max_batch_steps / size_divisor;
  for (std::size_t steps = 0; steps < max_steps && !painter_.is_done() && !builder_.is_full();
       ++steps)
    painter_.step(builder_);
}

}  // namespace linepick

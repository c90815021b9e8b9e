#include "render/strokes/paint_job.hpp"

#include <utility>

namespace linepick {
namespace {

using namespace std::chrono_literals;

// A full batch should take a software renderer a millisecond or two, whatever its strokes' size.
constexpr double most_batch_pixels = 150'000;
constexpr std::size_t most_steps_in_a_batch = 32'768;

// With less time than this left, batches are a part of the size, and each is waited for.
constexpr auto little_time = 8ms;
constexpr unsigned parts = 4;

// A canvas in memory is not worth making for fewer lines, and takes too much for more pixels.
constexpr std::size_t least_soft_lines = 1000;
constexpr double most_soft_pixels = 1 << 26;

// What is left of the depth buffer's 24 bits after the coverage.
constexpr std::uint16_t deepest = (1 << 15) - 1;

}  // namespace

PaintJob::PaintJob(DisplayList lines, const RenderOptions& options, const Box& region)
    : lines_(std::move(lines)), options_(options), region_(region), marker_(options, region) {}

bool PaintJob::advance(const GpuRasterizer& rasterizer, gl::Target& target, Deadline deadline) {
  const auto done = [this] { return next_ == lines_.count && !run_ && waiting_.empty(); };
  if (!std::exchange(has_begun_, true) && rasterizer.is_in_software() && !options_.rings &&
      lines_.count >= least_soft_lines && region_.size().x * region_.size().y <= most_soft_pixels)
    soft_.emplace(region_);
  target.bind(region_);
  do {
    batch_.clear();
    const bool hurried = std::chrono::steady_clock::now() + little_time > deadline;
    const std::size_t most_steps = most_steps_in_a_batch / (hurried ? parts : 1);
    pixels_left_ = most_batch_pixels / (hurried ? parts : 1);
    batch_needs_depth_ = run_.has_value();
    if (depth_ == deepest && !run_) depth_ = 0;
    for (std::size_t steps = 0; steps < most_steps && !done() && !batch_is_full(); ++steps) step();

    draw_batch(rasterizer, target);
    if (hurried && !soft_) glFinish();
  } while (!done() && std::chrono::steady_clock::now() < deadline);
  if (done()) show_progress(target);
  return done();
}

void PaintJob::show_progress(const gl::Target& target) const {
  if (soft_) soft_->copy_to(target, painted());
}

void PaintJob::draw_batch(const GpuRasterizer& rasterizer, gl::Target& target) {
  if (soft_ && !batch_needs_depth_) return soft_->draw(batch_);
  show_progress(target);
  soft_.reset();
  if (std::exchange(clears_depth_, false)) target.clear_depth();
  const ShaderMode ink = batch_needs_depth_ ? ShaderMode::once : ShaderMode::ink;
  rasterizer.draw(batch_, options_.rings ? ShaderMode::field : ink, target.size(),
                  options_.margin());
}

bool PaintJob::batch_is_full() const {
  return batch_.is_full() || pixels_left_ <= 0 || (depth_ == deepest && !run_);
}

const DisplaySegment* PaintJob::next_line() {
  if (next_ == lines_.count || !lines_.fetch(next_, line_)) return nullptr;
  Segment& segment = line_.span.chord;
  if (options_.outline_view) {
    segment.style = {.width = 0, .color = faded(segment.style.color, 255)};
    line_.detail = &usual_stroke;
  }
  // It may be painted as a path of several pieces.
  if (segment.path == 0 && (line_.span.is_curved() || line_.detail->is_tapered() ||
                            (line_.detail->dashes && segment.style.color.alpha < 255)))
    segment.path = UINT32_MAX - static_cast<std::uint32_t>(next_);
  return &line_;
}

void PaintJob::step() {
  if (!waiting_.empty()) {
    Primitive& primitive = waiting_.back();
    if (primitive.clip_planes) batch_.give_cuts(primitive.stroke, *primitive.clip_planes);
    add(primitive.stroke);
    return waiting_.pop_back();
  }
  const DisplaySegment* const line = next_line();
  const Segment* const segment = line != nullptr ? &line->span.chord : nullptr;
  if (run_) {
    const bool over =
        next_ == lines_.count ||
        (line != nullptr && (segment->path != run_->path || segment->style.color != run_->color));
    if (over && std::exchange(run_->masking, false)) {
      next_ = run_->first;
      return;
    }
    if (over) return run_.reset();
  } else if (line != nullptr && covers_once(*segment) && !options_.rings) {
    // The strokes before it need no depth, so they go in a batch of their own.
    if (!batch_needs_depth_ && !batch_.strokes.empty()) {
      pixels_left_ = 0;
      return;
    }
    batch_needs_depth_ = true;
    run_ = Run{next_, segment->path, segment->style.color};
    next_depth();
  }
  if (line != nullptr) add(*line);
  ++next_;
}

void PaintJob::next_depth() {
  clears_depth_ |= depth_++ == 0;
}

void PaintJob::add(const DisplaySegment& line) {
  if (!marker_.is_one_stroke(line)) {
    marker_.tessellate(line, *lines_.context, waiting_);
    std::ranges::reverse(waiting_);
  } else if (const auto stroke = marker_.stroke_for(line)) {
    add(*stroke);
  }
}

void PaintJob::add(const StrokeInstance& stroke) {
  const Box bounds = marker_.strokes().bounds(stroke);
  if (bounds.empty()) return;
  painted_.include(bounds);
  const double breadth = 2 * (double{stroke.half_width} + options_.margin());
  // A software renderer shades blocks of 4 x 4 pixels.
  const Point blocks = bounds.size() + Point{3, 3};
  pixels_left_ -=
      std::min((double{stroke.length} + breadth + 3) * (breadth + 3), blocks.x * blocks.y);

  if (batch_needs_depth_ && !run_) next_depth();
  StrokeInstance& added = batch_.strokes.emplace_back(stroke);
  added.depth = depth_;
  if (run_ && run_->masking) added.flags |= StrokeInstance::masks;
}

}  // namespace linepick

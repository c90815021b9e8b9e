#include "render/paint_job.hpp"

#include <utility>

#include <linepick/geometry/projection.hpp>

#include "render/paper.hpp"

namespace linepick {
namespace {

using namespace std::chrono_literals;

// A full batch should take a software renderer a millisecond or two, whatever its strokes' size.
constexpr double most_batch_pixels = 150'000;
constexpr std::size_t most_steps_in_a_batch = 32'768;

// With less time than this left, batches are a part of the size, and each is waited for.
constexpr auto little_time = 8ms;
constexpr unsigned parts = 4;

// What is left of the depth buffer's 24 bits after the coverage.
constexpr std::uint16_t deepest = (1 << 15) - 1;

detail::Lens lens_on(const Look& look, const Box& region) {
  const Camera& camera = look.camera;
  return {camera.to_drawing(region.centre() / camera.pixels_per_point),
          (length(region.size()) / 2 + look.margin() + 1) * camera.pixel(),
          camera.curve_precision()};
}

}  // namespace

gl::Size Look::size() const {
  const Point pixels = camera.viewport * camera.pixels_per_point;
  return {std::max(static_cast<int>(std::lround(pixels.x)), 1),
          std::max(static_cast<int>(std::lround(pixels.y)), 1)};
}

PaintJob::PaintJob(Lines lines, const Look& look, const Box& region)
    : lines_(std::move(lines)),
      look_(look),
      region_(region),
      maker_(look.camera, look.margin()),
      lens_(lens_on(look, region)) {}

bool PaintJob::advance(const Painter& painter, gl::Target& target, Deadline deadline) {
  const auto done = [this] { return next_ == lines_.count && !run_ && waiting_.empty(); };
  target.bind(region_);
  do {
    batch_.clear();
    const bool hurried = std::chrono::steady_clock::now() + little_time > deadline;
    const std::size_t most_steps = most_steps_in_a_batch / (hurried ? parts : 1);
    pixels_left_ = most_batch_pixels / (hurried ? parts : 1);
    batch_needs_depth_ = run_.has_value();
    if (depth_ == deepest && !run_) depth_ = 0;
    for (std::size_t steps = 0; steps < most_steps && !done() && !batch_is_full(); ++steps) step();

    if (std::exchange(clears_depth_, false)) target.clear_depth();
    const Brush ink = batch_needs_depth_ ? Brush::once : Brush::ink;
    painter.draw(batch_, look_.outline ? Brush::field : ink, target.size(), look_.margin());
    if (hurried) glFinish();
  } while (!done() && std::chrono::steady_clock::now() < deadline);
  return done();
}

bool PaintJob::batch_is_full() const {
  return batch_.size() == Painter::most_strokes || pixels_left_ <= 0 ||
         (depth_ == deepest && !run_);
}

void PaintJob::step() {
  if (!waiting_.empty()) {
    add(waiting_.back());
    return waiting_.pop_back();
  }
  auto span = next_ < lines_.count ? lines_.at(next_) : std::nullopt;
  Segment* const segment = span ? &span->chord : nullptr;
  // Close up, a curve of one chord is a path of several pieces.
  if (span && span->is_curved() && segment->path == 0)
    segment->path = UINT32_MAX - static_cast<std::uint32_t>(next_);
  if (run_) {
    const bool over =
        next_ == lines_.count ||
        (span && (segment->path != run_->path || segment->style.color != run_->color));
    if (over && std::exchange(run_->masking, false)) {
      next_ = run_->first;
      return;
    }
    if (over) return run_.reset();
  } else if (span && covers_once(*segment) && !look_.outline) {
    // The strokes before it need no depth, so they go in a batch of their own.
    if (!batch_needs_depth_ && !batch_.empty()) {
      pixels_left_ = 0;
      return;
    }
    batch_needs_depth_ = true;
    run_ = Run{next_, segment->path, segment->style.color};
    next_depth();
  } else if (span && batch_needs_depth_) {
    next_depth();
  }
  if (span) add(*span);
  ++next_;
}

void PaintJob::next_depth() {
  clears_depth_ |= depth_++ == 0;
}

void PaintJob::add(const detail::Span& span) {
  if (span.sag <= lens_.precision) return add(span.chord);
  if (distance_to_segment(span.chord, lens_.centre) >
      lens_.radius + ink_reach(span.chord) + span.sag)
    return;
  refine(span, lens_, [this](const Segment& piece) { waiting_.push_back(piece); });
  std::ranges::reverse(waiting_);
}

void PaintJob::add(const Segment& segment) {
  const Box bounds = maker_.bounds(segment).overlap(region_);
  if (bounds.empty()) return;
  Segment shown = segment;
  if (look_.paper != Paper::automatic)
    shown.style.color = visible_on(look_.paper, shown.style.color);
  auto stroke = maker_.make(shown, look_.outline);
  if (!stroke) return;

  stroke->depth = depth_;
  if (run_ && run_->masking) stroke->flags |= Stroke::masks;
  batch_.push_back(*stroke);
  painted_.include(bounds);
  const double breadth = 2 * (double{stroke->half_width} + look_.margin());
  // A software renderer shades blocks of 4 x 4 pixels.
  const Point blocks = bounds.size() + Point{3, 3};
  pixels_left_ -=
      std::min((double{stroke->length} + breadth + 3) * (breadth + 3), blocks.x * blocks.y);
}

}  // namespace linepick

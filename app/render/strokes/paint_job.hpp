// Paints a display list into a region of a target, in time slices, so that a drawing of any size
// leaves the window responsive.
//
// The job tessellates segments into a batch until the batch is full or has used up its budget of
// pixels, draws it, and checks the deadline. Where OpenGL is emulated, a large job uses the
// software rasteriser instead, until it reaches the first translucent path.
//
// A translucent path must blend into each pixel only once, even where it overlaps itself. So the
// job goes through its segments twice: a depth prepass records each pixel's greatest coverage, and
// a colour pass draws one fragment with that coverage (see shaders/stroke.frag). Each such path has
// a higher depth index than the last, so the depth buffer is cleared only when the indices run out.
#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "render/strokes/gpu_rasterizer.hpp"
#include "render/strokes/software_rasterizer.hpp"
#include "render/strokes/tessellator.hpp"

namespace linepick {

using Deadline = std::chrono::steady_clock::time_point;

class PaintJob {
 public:
  // `region` is in whole pixels. That part of the target must be transparent to begin with.
  PaintJob(DisplayList list, const RenderOptions& options, const Box& region);

  // Paints at least one batch, and more until about the deadline. Returns whether the job is done.
  bool advance(const GpuRasterizer& rasterizer, gl::Target& target, Deadline deadline);
  // Copies what has been painted in software to the target. This is needed only to show a job that
  // is not done.
  void flush(const gl::Target& target) const;
  // Replaces the list by a longer one that begins with the same segments.
  void extend(DisplayList list) { list_ = std::move(list); }

  const RenderOptions& options() const { return options_; }
  const Box& region() const { return region_; }
  // Returns the bounds of the pixels that have been painted so far.
  Box painted() const { return gl::whole_pixels(painted_).overlap(region_); }

 private:
  // Consecutive segments of one translucent path that have the same colour.
  struct TranslucentRun {
    std::size_t first;  // an index into the list
    std::uint32_t path;
    Color color;
    bool in_prepass = true;
  };

  bool is_done() const { return next_ == list_.count && !run_ && pending_.empty(); }
  bool is_out_of_depth_indices() const;
  bool is_batch_full() const;
  // `size_divisor` divides the batch's limits, to make a smaller one near the deadline.
  void build_batch(unsigned size_divisor);
  void draw_batch(const GpuRasterizer& rasterizer, gl::Target& target);
  // Takes one pending primitive or one segment, or else ends a pass over a translucent run.
  void step();
  // Returns null if the segment is skipped, and at the end of the list.
  const DisplaySegment* fetch_next();
  void add(const DisplaySegment& item);
  void add(const StrokeInstance& stroke);
  void take_next_depth_index();

  DisplayList list_;
  RenderOptions options_;
  Box region_;
  Tessellator tessellator_;
  Box painted_;
  bool has_begun_ = false;
  std::optional<SoftwareRasterizer> software_;  // dropped at the first batch that needs depth

  std::size_t next_ = 0;  // an index into the list
  DisplaySegment item_;
  std::optional<TranslucentRun> run_;
  // The primitives of the latest segment that are not in a batch yet, in reverse order.
  std::vector<Primitive> pending_;

  PrimitiveBatch batch_;
  double pixel_budget_ = 0;  // how many more pixels this batch may shade
  bool batch_needs_depth_ = false;
  std::uint16_t depth_index_ = 0;  // the last one taken, or 0 if none has been
  bool must_clear_depth_ = false;
};

}  // namespace linepick

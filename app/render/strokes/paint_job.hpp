// Paints a list of segments into a region of a target, and can stop and go on between any two.
#pragma once

#include <chrono>

#include "render/strokes/gpu_rasterizer.hpp"
#include "render/strokes/software_rasterizer.hpp"
#include "render/strokes/tessellator.hpp"

namespace linepick {

using Deadline = std::chrono::steady_clock::time_point;

class PaintJob {
 public:
  PaintJob(DisplayList lines, const RenderOptions& options, const Box& region);

  // Always makes some progress. Returns whether the job is done. The region must be clear at first.
  bool advance(const GpuRasterizer& rasterizer, gl::Target& target, Deadline deadline);
  // Until it is done, the target may otherwise lack what has been painted.
  void show_progress(const gl::Target& target) const;
  // They are the same lines, with more after them.
  void go_on_with(DisplayList lines) { lines_ = std::move(lines); }

  const RenderOptions& options() const { return options_; }
  const Box& region() const { return region_; }
  // The pixels that have been painted on so far.
  Box painted() const { return gl::whole_pixels(painted_).overlap(region_); }

 private:
  // A translucent path, or as much of one as has a single colour.
  struct Run {
    std::size_t first;
    std::uint32_t path;
    Color color;
    bool masking = true;
  };

  void draw_batch(const GpuRasterizer& rasterizer, gl::Target& target);
  void step();
  // Null for one that is passed over, and after the last.
  const DisplaySegment* next_line();
  void add(const DisplaySegment& line);
  void add(const StrokeInstance& stroke);
  bool batch_is_full() const;
  void next_depth();

  DisplayList lines_;
  RenderOptions options_;
  Box region_;
  Tessellator marker_;
  Box painted_;
  bool has_begun_ = false;
  std::optional<SoftwareRasterizer>
      soft_;  // until there is a batch that only the shaders can paint

  std::size_t next_ = 0;
  DisplaySegment line_;
  std::optional<Run> run_;

  std::vector<Primitive> waiting_;  // those of one line that are still to be added, last first
  PrimitiveBatch batch_;
  double pixels_left_ = 0;  // of the batch's allowance
  bool batch_needs_depth_ = false;
  std::uint16_t depth_ = 0;  // 0 while the depth buffer has yet to be cleared
  bool clears_depth_ = false;
};

}  // namespace linepick

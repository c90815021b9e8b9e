// Paints a display list into a region of a target, in time slices, so that a drawing of any size
// leaves the window responsive.
//
// The job fills a batch until that is full or has used up its budget of pixels, draws it, and
// checks the deadline. Where OpenGL is emulated, a job that is large or has fills uses the software
// rasteriser instead.
#pragma once

#include <chrono>
#include <optional>

#include "render/painting/gpu_rasterizer.hpp"
#include "render/painting/list_painter.hpp"
#include "render/painting/software_rasterizer.hpp"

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
  void extend(DisplayList list) { painter_.extend(std::move(list)); }

  const RenderOptions& options() const { return options_; }
  const Box& region() const { return region_; }
  // Returns the bounds of the pixels that have been painted so far.
  Box painted() const { return builder_.painted_in_target(); }

 private:
  // `size_divisor` divides the batch's limits, to make a smaller one near the deadline.
  void build_batch(unsigned size_divisor);

  RenderOptions options_;
  Box region_;
  bool suits_software_;
  ListPainter painter_;
  BatchBuilder builder_;
  // Only one of these two is used.
  std::optional<SoftwareRasterizer> software_;
  GpuLayers gpu_layers_;
};

}  // namespace linepick

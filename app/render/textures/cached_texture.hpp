// A texture of lines that is kept from frame to frame, and repainted only where it is out of date.
//
// It is double-buffered. A `PaintJob` paints into the back buffer, a time slice each frame, while
// the compositor goes on showing the front one. When the job ends, a full repaint swaps the two,
// and a partial one copies its region to the front.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "render/painting/paint_job.hpp"
#include "render/textures/compositor.hpp"

namespace linepick {

class CachedTexture {
 public:
  // Lists the segments that may touch an area of the drawing. A job reads the list over several
  // frames, so it must be cancelled if anything that the list refers to changes.
  using ListSegments = std::function<DisplayList(const Box& area)>;

  // Marks an area of the drawing for repainting, and cancels the job unless the area is empty.
  void invalidate(const Box& area);
  // Does the same but lets the job go on, so that some image is finished even if this is called
  // every frame. The job's list must stay valid.
  void invalidate_after_job(const Box& area) { dirty_area_.include(area); }
  // Marks everything for repainting, but lets the job go on, so that some image is finished even if
  // this is called every frame.
  void invalidate_all() { all_dirty_ = invalidated_this_frame_ = true; }
  // Stops the job, and marks what it was painting for repainting.
  void cancel_job();
  // Stops the job, and shows nothing of the old contents.
  void reset();
  // Resets, and then takes the other's contents if those are up to date.
  void copy_from(const CachedTexture& other);
  // Resets, and then shows this texture until the first repaint is done.
  void set_placeholder(std::unique_ptr<gl::Target> target, const RenderOptions& options,
                       const Box& painted);

  // Repaints until about the deadline. Call it once a frame. A change of options invalidates all.
  void update(const RenderOptions& options, const ListSegments& list_segments,
              const GpuRasterizer& rasterizer, Deadline deadline);
  bool up_to_date() const { return !job_ && !all_dirty_ && dirty_area_.empty(); }
  // Returns whether the front buffer has the whole of an area of the drawing, at this zoom.
  bool covers(const Box& area, double zoom) const;
  // Returns the front buffer or, while that has nothing to show, what the job has painted so far.
  std::optional<TextureView> view() const;

  // Returns the number of pixels in the latest job's region.
  double repainted_pixels() const { return repainted_pixels_; }

 private:
  struct Buffer {
    std::unique_ptr<gl::Target> target;  // null until it is needed
    Box painted;                         // in pixels; the rest is transparent

    // The contents are lost if the size changes.
    void resize(PixelSize size);
    void clear();
  };

  bool is_full_job() const { return job_area_.empty(); }
  void start_job(const RenderOptions& options, const ListSegments& list_segments);
  void finish_job();

  Buffer front_;
  Buffer back_;
  std::optional<RenderOptions> front_options_;  // absent while the front has nothing to show
  RenderOptions wanted_options_;

  Box dirty_area_;  // in the drawing's coordinates
  bool all_dirty_ = true;
  bool invalidated_this_frame_ = false;

  std::optional<PaintJob> job_;
  Box job_area_;  // the dirty area that the job took on; empty for a full repaint
  double repainted_pixels_ = 0;
};

}  // namespace linepick

// A texture that is kept from frame to frame. It is repainted out of sight, where it has gone stale
// and a slice at a time; meanwhile the last finished picture is shown, moved and scaled to suit.
#pragma once

#include <memory>

#include "render/strokes/paint_job.hpp"

namespace linepick {

class CachedTexture {
 public:
  // Gives the lines that may touch an area of the drawing. They must stay as they are until the
  // next `invalidate` or `reset`.
  using Source = std::function<DisplayList(const Box& area)>;

  // The lines in this area of the drawing have changed.
  void invalidate(const Box& area);
  // They have all changed, but a job that is under way holds its own copy of what differs.
  void outdate() { outdated_ = changed_this_frame_ = true; }
  // Begins again whatever is half painted.
  void abandon();
  // What is there is not worth showing any more.
  void reset();
  // Starts from what another picture shows.
  void copy(const CachedTexture& other);
  // Shows something that is only like it, until it has been painted.
  void start_from(std::unique_ptr<gl::Target> target, const RenderOptions& options,
                  const Box& painted);

  void paint(const RenderOptions& options, const Source& source, const GpuRasterizer& rasterizer,
             Deadline deadline);
  bool up_to_date() const { return !job_ && !outdated_ && stale_.empty(); }

  bool shows_all_of(const Box& area, double zoom) const {
    return shown_ && shown_->camera.zoom == zoom && shown_->camera.view().overlap(area) == area;
  }

  struct View {
    const gl::Target* target;
    RenderOptions options;
    Box painted;  // in its pixels
  };
  std::optional<View> view() const;

  // How many pixels the latest job covered.
  double repainted_pixels() const { return repainted_pixels_; }

 private:
  void start(const RenderOptions& options, const Source& source);
  void finish();

  std::unique_ptr<gl::Target> front_;
  std::unique_ptr<gl::Target> back_;
  std::optional<RenderOptions> shown_;  // of the front, when it is worth showing
  Box front_painted_;
  Box back_painted_;

  RenderOptions wanted_;
  Box stale_;  // in the drawing
  Box job_area_;
  bool outdated_ = true;
  bool changed_this_frame_ = false;
  std::optional<PaintJob> job_;
  double repainted_pixels_ = 0;
};

}  // namespace linepick

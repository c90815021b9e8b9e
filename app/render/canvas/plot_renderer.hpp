// What the Plot view adds to the canvas: the pen's travel, and the lines as far as they are played.
#pragma once

#include <linepick/editor/jobs/plot_view.hpp>

#include "render/textures/compositor.hpp"

namespace linepick {

// Pink, or teal if that is less like the pens.
Color travel_color(const plot::Plot& plot);

class PlotRenderer {
 public:
  void update(const PlotView& view, const RenderOptions& options, const GpuRasterizer& rasterizer,
              Deadline deadline);
  bool is_part_played() const { return is_part_played_; }
  bool up_to_date() const;
  // With the drawing's own picture, which lies over the travel, and is faint where it is not
  // played.
  void show(const CachedTexture& drawing, const Compositor& compositor, const Camera& camera) const;

 private:
  DisplayList travel_lines() const;
  DisplayList played_lines() const;

  std::shared_ptr<const plot::Schedule> schedule_;  // null while there is nothing to show
  std::size_t entries_done_ = 0;
  bool is_part_played_ = false;
  CachedTexture travel_;
  CachedTexture played_;
};

}  // namespace linepick

// The Plot view previews how a pen plotter would draw the lines. This renders what it adds to the
// canvas: the travel moves, which the pen makes while it is lifted, and, during playback, the lines
// that have been plotted so far.
#pragma once

#include <memory>

#include <linepick/editor/jobs/plot_view.hpp>

#include "render/textures/cached_texture.hpp"

namespace linepick {

// Returns the colour for travel moves: pink, or teal if that is easier to tell from the colours of
// the plotter's pens.
Color travel_color(const plot::Plot& plot);

class PlotRenderer {
 public:
  void update(const PlotView& view, const RenderOptions& options, const GpuRasterizer& rasterizer,
              Deadline deadline);
  // Returns whether playback, running or paused, has yet to reach the end of the plot.
  bool is_mid_playback() const { return is_mid_playback_; }
  bool up_to_date() const;
  // Shows the travel moves, the drawing's texture and the plotted lines, from the bottom up. The
  // drawing is faint during playback. With the Plot view closed, this shows the drawing alone.
  void show_with_drawing(const CachedTexture& drawing, const Compositor& compositor,
                         const Camera& camera) const;

 private:
  DisplayList list_travel() const;
  DisplayList list_plotted() const;

  std::shared_ptr<const plot::Schedule> schedule_;  // null while there is nothing to show
  std::size_t entries_done_ = 0;  // how many of the schedule's segments have been plotted
  bool is_mid_playback_ = false;
  CachedTexture travel_;
  CachedTexture plotted_;
};

}  // namespace linepick

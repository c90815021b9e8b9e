// Renders the underlay: the picture under the lines, which came with an imported game map or was
// placed for tracing. It is painted as any other picture is, but into a texture of its own, so that
// an edit to the lines does not resample it.
#pragma once

#include <linepick/model/setup/underlay.hpp>

#include "render/textures/cached_texture.hpp"

namespace linepick {

// Returns a drawing that has nothing but the picture. `y_up` is that of the underlay's own drawing.
Drawing drawing_of_underlay(Underlay underlay, bool y_up);

class UnderlayRenderer {
 public:
  // Paints the drawing's underlay, if it has one that the options show, until about the deadline.
  void update(const Drawing& drawing, const RenderOptions& options, const GpuRasterizer& rasterizer,
              Deadline deadline);
  void invalidate(const Box& area) { texture_.invalidate(area); }
  void invalidate_all() { texture_.invalidate_all(); }
  bool up_to_date() const { return !underlay_ || texture_.up_to_date(); }
  std::optional<TextureView> view() const { return texture_.view(); }

 private:
  std::optional<Underlay> underlay_;
  bool y_up_ = false;
  Drawing picture_;
  CachedTexture texture_;
};

}  // namespace linepick

// A picture of all of a big drawing. It stands in at the edges of the view, after a pan or a zoom
// outwards, until the true picture has caught up.
#pragma once

#include "render/textures/compositor.hpp"

namespace linepick {

class OverviewRenderer {
 public:
  // For another drawing, whose ink is within the bounds.
  void reset(const Box& bounds);
  // After an edit.
  void invalidate(const Box& damage);

  // `sharp` must be up to date, and show every line that is in its view.
  void update(const CachedTexture& sharp, const CachedTexture::Source& source,
              const GpuRasterizer& rasterizer, Deadline deadline);
  bool up_to_date() const { return picture_.up_to_date(); }

  void show_around(const CachedTexture& sharp, const Compositor& compositor,
                   const Camera& camera) const;

 private:
  CachedTexture picture_;
  Box bounds_;
  std::optional<RenderOptions> options_;
};

}  // namespace linepick

// Keeps a low-resolution texture of the whole of a large drawing. After a pan or a zoom outwards,
// it fills the edges of the canvas that the drawing's own texture does not cover, until that
// texture has been repainted.
#pragma once

#include <optional>

#include "render/textures/cached_texture.hpp"

namespace linepick {

class OverviewRenderer {
 public:
  // Starts over for another drawing, whose lines all lie within the bounds.
  void reset(const Box& bounds);
  // Call this after every edit with the area that changed, even if that is empty.
  void invalidate(const Box& damage);
  // Marks an area whose picture has changed without an edit.
  void repaint(const Box& area) { texture_.invalidate(area); }

  // `drawing` is the drawing's own texture. It must be up to date, with no lines left out.
  void update(const CachedTexture& drawing, const CachedTexture::ListSegments& list_segments,
              const GpuRasterizer& rasterizer, Deadline deadline);
  bool up_to_date() const { return texture_.up_to_date(); }

  // Shows the overview only in the strips of the canvas that `drawing` does not cover.
  void show_around(const CachedTexture& drawing, const Compositor& compositor,
                   const Camera& camera) const;

 private:
  CachedTexture texture_;
  Box bounds_;
  std::optional<RenderOptions> options_;  // those that the overview is painted with
};

}  // namespace linepick

// Paints a backdrop with librsvg, on whichever thread it is asked to, one at a time. It is read
// from memory, so no other file is opened. A program that was built without librsvg paints nothing.
#pragma once

#include <memory>

#include <linepick/backdrop/backdrop.hpp>
#include <linepick/backdrop/raster/image.hpp>
#include <linepick/editor/camera.hpp>

namespace linepick {

class BackdropRasterizer {
 public:
  // Throws an Error if librsvg cannot read it.
  explicit BackdropRasterizer(Backdrop backdrop);

  // In the drawing, if that is known.
  const Box& bounds() const { return backdrop_.bounds; }
  // The same, but from no closer than it can be painted.
  Camera nearest_to(Camera camera) const;
  // It has no pixels if there is nothing to show. Throws an Error if it cannot be painted.
  Image paint(const Camera& camera) const;

 private:
  Backdrop backdrop_;
  std::shared_ptr<void> handle_;
};

}  // namespace linepick

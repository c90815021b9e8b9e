// Rasterises a backdrop (a file's text and pictures, as SVG) with librsvg. Any thread may
// use it, but only one at a time. The SVG is parsed from memory with no base address, so it cannot
// make librsvg open another file.
#pragma once

#include <array>
#include <memory>

#include <linepick/backdrop/backdrop.hpp>
#include <linepick/editor/workspace/camera.hpp>
#include <linepick/raster/image.hpp>

namespace linepick {

class BackdropRasterizer {
 public:
  enum class Side { under, over };

  // Throws an Error if the SVG is not empty and librsvg cannot parse it, or was not built in.
  explicit BackdropRasterizer(Backdrop backdrop);

  // Returns the bounds in the drawing's coordinates, or an empty box if they are not known.
  const Box& bounds() const { return backdrop_.bounds; }
  // Returns the camera, zoomed out if it is too close for the backdrop to be painted.
  Camera limit_zoom(Camera camera) const;
  // Returns an image with no pixels if that side is empty. Throws an Error if painting fails.
  Image paint(Side side, const Camera& camera) const;
  bool has(Side side) const { return handles_[static_cast<std::size_t>(side)] != nullptr; }

 private:
  Backdrop backdrop_;
  std::array<std::shared_ptr<void>, 2> handles_;  // the RsvgHandle of each side that is not empty
};

}  // namespace linepick

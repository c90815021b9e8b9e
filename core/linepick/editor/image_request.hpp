// A picture of a drawing, for a file. The program around the editor paints it.
#pragma once

#include <linepick/backdrop/raster/image.hpp>
#include <linepick/editor/camera.hpp>
#include <linepick/io/patch/source.hpp>

namespace linepick {

struct ImageRequest {
  // It is given the bounds of the source's backdrop, if they are known.
  std::function<Camera(const Box&)> framing;
  const Source* source = nullptr;  // null for no backdrop
  bool has_underlay = false;
  bool has_grid = false;
  bool has_lines = true;
};

// Opaque, on paper. Throws an Error if it cannot be painted.
using RenderImage = std::function<Image(const Drawing&, const ImageRequest&)>;

}  // namespace linepick

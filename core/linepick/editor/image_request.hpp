// What the editor needs from the program that hosts it. The first need is to render a drawing to
// pixels, for an export.
#pragma once

#include <linepick/backdrop/raster/image.hpp>
#include <linepick/editor/camera.hpp>
#include <linepick/io/patch/source.hpp>

namespace linepick {

struct ImageRequest {
  // Returns the view to render. It is given the backdrop's bounds, which only the renderer can
  // measure, or an empty box.
  std::function<Camera(const Box&)> framing;
  const Source* source = nullptr;  // null for no backdrop
  bool has_underlay = false;
  bool has_grid = false;
  bool has_lines = true;
};

// Returns an opaque image, with the paper as its background. Throws an Error if it cannot.
using RenderImage = std::function<Image(const Drawing&, const ImageRequest&)>;

}  // namespace linepick

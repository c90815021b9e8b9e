// Renders a drawing to an image in memory, with the same code as the canvas. An OpenGL context must
// be current.
#pragma once

#include <linepick/editor/host.hpp>
#include <linepick/model/drawing.hpp>

#include "render/painting/gpu_rasterizer.hpp"

namespace linepick {

Image read_pixels(const gl::Target& target);

// Returns all that is on the visible layers, in its own colours, on a transparent background.
Image render(const Drawing& drawing, const Camera& camera);
Image render_with(const Drawing& drawing, RenderOptions options, const GpuRasterizer& rasterizer);

// Returns an opaque image for a file: the paper, and then, if the request asks for them, the
// underlay (a picture for tracing), the grid and the drawing. This is the editor's `RenderImage`.
Image render_image(const Drawing& drawing, const ImageRequest& request);

}  // namespace linepick

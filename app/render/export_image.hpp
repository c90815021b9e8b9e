// A drawing as pixels, drawn by the editor's own shaders. An OpenGL context must be current.
#pragma once

#include <linepick/editor/image_request.hpp>

#include "render/strokes/paint_job.hpp"

namespace linepick {

Image read_pixels(const gl::Target& target);

// The visible lines, in their true colours, on nothing.
Image render(const Drawing& drawing, const Camera& camera);

// As a `RenderImage`.
Image render_image(const Drawing& drawing, const ImageRequest& request);

}  // namespace linepick

// A drawing as pixels, drawn by the editor's own shaders. An OpenGL context must be current.
#pragma once

#include <linepick/editor/image_request.hpp>

#include "render/paint_job.hpp"

namespace linepick {

Image read_pixels(const gl::Target& target);

// The visible lines, in their true colours, on nothing.
Image render(const Drawing& drawing, const Camera& camera);

// As a `TakeShot`.
Image take_shot(const Drawing& drawing, const Shot& shot);

}  // namespace linepick

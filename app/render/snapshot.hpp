// A drawing as pixels, drawn by the editor's own shaders. An OpenGL context must be current.
#pragma once

#include <filesystem>

#include <linepick/io/source.hpp>

#include "render/image.hpp"
#include "render/paint_job.hpp"

namespace linepick {

Image read_pixels(const gl::Target& target);

// The visible lines, in their true colours, on nothing.
Image render(const Drawing& drawing, const Camera& camera);

inline constexpr int default_png_size = 2000;
inline constexpr int largest_png_size = 8192;

// Shows the page, or else all that is visible, on paper. `size` is of the longer side. It has the
// backdrop of the source, unless that is null.
void write_png(const std::filesystem::path& path, const Drawing& drawing, int size,
               const Source* source);

}  // namespace linepick

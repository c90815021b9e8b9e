// A drawing as pixels, drawn by the editor's own shaders. An OpenGL context must be current.
#pragma once

#include <filesystem>

#include <linepick/model/drawing.hpp>

#include "render/paint_job.hpp"

namespace linepick {

struct Image {
  gl::Size size;
  std::vector<Color> pixels;  // top row first, premultiplied

  Color at(int x, int y) const {
    return pixels[static_cast<std::size_t>(y) * static_cast<std::size_t>(size.width) +
                  static_cast<std::size_t>(x)];
  }
};

Image read_pixels(const gl::Target& target);

// The visible lines, in their true colours, on nothing.
Image render(const Drawing& drawing, const Camera& camera);

inline constexpr int default_png_size = 2000;
inline constexpr int largest_png_size = 8192;

// Shows the page, or else all that is visible, on paper. `size` is of the longer side.
void write_png(const std::filesystem::path& path, const Drawing& drawing, int size);

}  // namespace linepick

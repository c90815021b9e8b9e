// Pixels in memory.
#pragma once

#include <vector>

#include <linepick/geometry/segment.hpp>

#include "render/gl.hpp"

namespace linepick {

struct Image {
  gl::Size size;
  std::vector<Color> pixels;  // top row first, premultiplied

  Color at(int x, int y) const {
    return pixels[static_cast<std::size_t>(y) * static_cast<std::size_t>(size.width) +
                  static_cast<std::size_t>(x)];
  }
};

}  // namespace linepick

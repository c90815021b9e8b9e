// How a picture is painted, apart from what is in it.
#pragma once

#include <linepick/editor/camera.hpp>
#include <linepick/editor/settings.hpp>

#include "render/gl.hpp"

namespace linepick {

struct RenderOptions {
  Camera camera{};
  bool rings = false;              // it is a field of nearness to the ink, to make rings round it
  Paper paper = Paper::automatic;  // which here means no paper: every colour stays true
  bool outline_view = false;       // each line is a solid hairline

  PixelSize size() const {
    const Point pixels = camera.viewport * camera.pixels_per_point;
    return {std::max(static_cast<int>(std::lround(pixels.x)), 1),
            std::max(static_cast<int>(std::lround(pixels.y)), 1)};
  }
  // How far beyond the ink anything is drawn, in pixels.
  double margin() const { return rings ? 3 * camera.pixels_per_point : 0.5; }

  friend bool operator==(const RenderOptions&, const RenderOptions&) = default;
};

}  // namespace linepick

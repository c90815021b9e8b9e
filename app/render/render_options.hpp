// The settings that a drawing is rendered with: everything about an image except what is listed.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include <linepick/editor/workspace/camera.hpp>
#include <linepick/editor/workspace/settings.hpp>
#include <linepick/raster/image.hpp>

namespace linepick {

class PictureLoader;

struct RenderOptions {
  Camera camera{};
  // Colours are adjusted to be visible on this paper, which is the light or dark background.
  // `automatic` leaves them as they are.
  Paper paper = Paper::automatic;
  // Draws every line as a solid, opaque hairline. There are no fills, and a picture is only a
  // frame.
  bool outline_view = false;
  // Renders each pixel's distance to the ink (the area that the lines cover) instead of a colour.
  // The compositor turns that into a highlight.
  bool distance_field = false;
  // Leaves out a fill that stands for the page, where it would hide a picture under the drawing.
  bool omits_background = false;
  // `lines` is what a machine would draw, and `fills` is the picture under a map's walls.
  enum class Content : std::uint8_t { everything, lines, fills } content = Content::everything;
  bool hides_content = false;       // leaves out texts, pictures and annotations
  bool dims_all_but_lines = false;  // fades those, and fills, towards the paper
  bool marks_stale_dimensions = false;
  // If this is set, it takes the place of `paper` for texts and annotations.
  std::optional<Paper> text_paper{};
  // If this is null, every picture is a pale box.
  PictureLoader* pictures = nullptr;

  Paper paper_under_text() const { return text_paper.value_or(paper); }

  RenderOptions for_highlight() const {
    return {.camera = camera, .outline_view = outline_view, .distance_field = true};
  }

  PixelSize size() const {
    const Point pixels = camera.viewport * camera.pixels_per_point;
    return {std::max(static_cast<int>(std::lround(pixels.x)), 1),
            std::max(static_cast<int>(std::lround(pixels.y)), 1)};
  }
  // Returns how far beyond the ink anything is drawn, in pixels: enough for a highlight, or else
  // for antialiasing.
  double margin() const { return distance_field ? 3 * camera.pixels_per_point : 0.5; }

  Box to_pixels(const Box& area) const {
    const Box points = camera.to_screen(area);
    return {points.min * camera.pixels_per_point, points.max * camera.pixels_per_point};
  }
  Point to_drawing(Point pixel) const { return camera.to_drawing(pixel / camera.pixels_per_point); }

  friend bool operator==(const RenderOptions&, const RenderOptions&) = default;
};

}  // namespace linepick

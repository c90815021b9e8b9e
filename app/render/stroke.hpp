// A segment as the shaders take it: in pixels from the picture's corner. The camera is applied
// here, in doubles, so that numbers far from the origin reach the GPU small and lose nothing.
#pragma once

#include <optional>

#include <linepick/editor/camera.hpp>
#include <linepick/geometry/segment.hpp>

namespace linepick {

struct Stroke {
  enum Flag : std::uint16_t {
    round_a = 1,
    square_a = 2,
    round_b = 4,
    square_b = 8,
    abuts = 16,  // part of a fine path, whose segments meet edge to edge and do not overlap
    masks = 32,  // in the first of a translucent path's two passes
  };

  float x, y, direction_x, direction_y;
  float length, half_width;
  Color color;
  std::uint16_t flags;
  std::uint16_t depth;
};

static_assert(sizeof(Stroke) == 32, "two texels of the stroke buffer");

// Whether the segment is in a path whose joints would show if they were painted twice.
constexpr bool covers_once(const Segment& segment) {
  return segment.path != 0 && segment.style.color.alpha < 255;
}

class StrokeMaker {
 public:
  // `margin` is how far beyond the ink the shader draws, in pixels.
  StrokeMaker(const Camera& camera, double margin);

  // In pixels, the margin included.
  Box bounds(const Segment& segment) const;
  std::optional<Stroke> make(const Segment& segment, bool as_outline) const;

 private:
  Point to_pixels(Point point) const {
    const Point away = point - centre_;
    return Point{away.x * scale_.x, away.y * scale_.y} + size_ / 2;
  }

  Point centre_;
  Point scale_;
  Point size_;
  double margin_;
};

}  // namespace linepick

// Ink as the shaders take it: in pixels from the picture's corner. The camera is applied here, in
// doubles, so that numbers far from the origin reach the GPU small and lose nothing.
#pragma once

#include <optional>

#include <linepick/geometry/ink/convex_piece.hpp>

#include "render/render_options.hpp"

namespace linepick {

// A rectangle, with a disc at each round end: all the ink of a plain segment.
struct StrokeInstance {
  enum Flag : std::uint16_t {
    round_a = 1,
    square_a = 2,
    round_b = 4,
    square_b = 8,
    abuts = 16,  // part of a fine path, whose segments meet edge to edge and do not overlap
    masks = 32,  // in the first of a translucent path's two passes
    // The rest of the bits say which of its batch's cuts it has.
    first_cuts = 64,
  };

  float x, y, direction_x, direction_y;
  float length, half_width;
  Color color;
  std::uint16_t flags;
  std::uint16_t depth;
};

static_assert(sizeof(StrokeInstance) == 32, "two texels of the stroke buffer");

// Four straight cuts, which make any convex piece out of a stroke. A pixel is outside of each by
// its x and y times these, less the offset.
struct ClipPlanes {
  static constexpr float far_off = 1e12F;

  std::array<float, 4> x{};
  std::array<float, 4> y{};
  std::array<float, 4> offset{far_off, far_off, far_off, far_off};
};

struct Primitive {
  StrokeInstance stroke;
  std::optional<ClipPlanes> clip_planes{};
};

// Up to this many pixels wide, the shape of a joint cannot be seen.
inline constexpr double widest_fine_line = 2;

class PrimitiveBuilder {
 public:
  // It makes nothing that would not show in the region.
  PrimitiveBuilder(const RenderOptions& options, const Box& region);

  double in_pixels(double length) const { return length * scale_.x; }
  double seam_overlap() const { return seam_overlap_; }
  // The pixels that it may touch.
  Box bounds(const StrokeInstance& stroke) const;

  // With `may_abut`, a fine one ends flush at its joints.
  std::optional<StrokeInstance> make(const Segment& segment, Color color, bool may_abut) const;
  std::optional<Primitive> make(const ConvexPiece& piece, Color color) const;

 private:
  Point to_pixels(Point point) const { return turned(point - centre_) + size_ / 2; }
  Point turned(Point vector) const { return {vector.x * scale_.x, vector.y * scale_.y}; }
  // All in pixels.
  std::optional<StrokeInstance> frame(Point a, Point along, double half_width) const;
  std::optional<StrokeInstance> frame_around(const ConvexPiece& piece) const;

  Point centre_;
  Point scale_;
  Point size_;
  double margin_;
  // A piece is solid right up to a seam and fades beyond it, so that no hairline shows there.
  double seam_overlap_;
  Box region_;
};

}  // namespace linepick

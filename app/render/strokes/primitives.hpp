// The one primitive that the rasterisers draw strokes with, and how it is built from a drawing's
// geometry.
//
// Primitives are in pixels from the corner of the target. The camera is applied here in double
// precision, so that coordinates far from the origin are small by the time they become floats.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include <linepick/geometry/ink/convex_piece.hpp>

#include "render/painting/pixel_mapping.hpp"
#include "render/render_options.hpp"

namespace linepick {

namespace stroke_flags {
#include "shaders/stroke_flags.glsl"
}  // namespace stroke_flags

// A rectangle with a cap at each end, laid out as shaders/stroke.vert reads it.
struct StrokeInstance {
  float x, y;                      // the start of the centre line
  float direction_x, direction_y;  // a unit vector
  float length, half_width;
  Color color;
  std::uint16_t flags;        // see `stroke_flags`
  std::uint16_t depth_index;  // used only in a batch that tests depth

  std::size_t clip_index() const { return std::size_t{flags} >> stroke_flags::clip_index_shift; }
  // If this is true, the bytes are those of a `TileInstance` (painting/batch.hpp).
  bool is_a_tile() const { return (flags & stroke_flags::fill_tile) == stroke_flags::fill_tile; }
};

static_assert(sizeof(StrokeInstance) == 32, "two texels of the stroke buffer");

// Four half-planes. A point p is inside each where dot(normal, p) <= offset. The defaults clip
// nothing.
struct ClipPlanes {
  static constexpr float largest_offset = 1e12F;

  std::array<float, 4> normals_x{};
  std::array<float, 4> normals_y{};
  std::array<float, 4> offsets{largest_offset, largest_offset, largest_offset, largest_offset};
};

// A stroke alone draws a segment with simple caps. With clip planes it draws any `ConvexPiece`,
// which is one of the convex parts that a line's ink (the area that it covers) is split into.
struct Primitive {
  StrokeInstance stroke;
  std::optional<ClipPlanes> clip_planes{};
};

// A line up to this many pixels wide is called thin: the shape of its joins cannot be seen.
inline constexpr double max_thin_width = 2;

class PrimitiveBuilder {
 public:
  // `region` is in pixels. Geometry that is well outside it gives no primitive.
  PrimitiveBuilder(const RenderOptions& options, const Box& region, const PixelMapping& mapping);

  double in_pixels(double length) const { return length * mapping_.scale(); }
  // Returns how many pixels a piece of ink extends past a seam with the next piece. If both faded
  // out at the seam itself, the background would show through as a hairline.
  double seam_overlap() const { return seam_overlap_; }

  // Returns a stroke that is at least a pixel wide, if it has any ink. With `may_abut`, a thin
  // segment of a path has no caps at its joins, so that it does not darken the pixels that it
  // shares with its neighbours.
  std::optional<StrokeInstance> build(const Segment& segment, Color color, bool may_abut) const;
  std::optional<Primitive> build(const ConvexPiece& piece, Color color) const;

 private:
  // The arguments are in pixels. The result has no flags, and its colour is still to be set.
  std::optional<StrokeInstance> build_rectangle(Point start, Point along, double half_width) const;
  std::optional<StrokeInstance> build_bounding_rectangle(const ConvexPiece& polygon) const;
  ClipPlanes build_clip_planes(const ConvexPiece& piece) const;

  PixelMapping mapping_;
  Point size_;     // of the target, in pixels
  double margin_;  // how many pixels beyond its ink a stroke is shaded
  double seam_overlap_;
  Box region_;
};

}  // namespace linepick

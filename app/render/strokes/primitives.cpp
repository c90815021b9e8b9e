#include "render/strokes/primitives.hpp"

#include <algorithm>
#include <span>

#include <linepick/geometry/projection.hpp>

namespace linepick {
namespace {

std::uint16_t cap_flags(const Segment& segment, bool abuts) {
  const auto flag = [&](End end, int round, int square) {
    if ((abuts && segment.joined(end)) || segment.cap(end) == Cap::butt) return 0;
    return segment.cap(end) == Cap::round ? round : square;
  };
  return static_cast<std::uint16_t>(flag(End::a, stroke_flags::round_a, stroke_flags::square_a) |
                                    flag(End::b, stroke_flags::round_b, stroke_flags::square_b) |
                                    (abuts ? stroke_flags::abutting : 0));
}

// Returns the corners' bounding box in a frame whose origin is the first corner and whose x runs
// along `axis`.
Box bounds_along(std::span<const Point> corners, Point axis) {
  Box box;
  for (const Point corner : corners)
    box.include(Point{dot(axis, corner - corners[0]), cross(axis, corner - corners[0])});
  return box;
}

}  // namespace

PrimitiveBuilder::PrimitiveBuilder(const RenderOptions& options, const Box& region,
                                   const PixelMapping& mapping)
    : mapping_(mapping),
      size_(options.camera.viewport * options.camera.pixels_per_point),
      margin_(options.margin()),
      seam_overlap_(options.distance_field ? 1 : 0.5),
      region_(region) {}

std::optional<StrokeInstance> PrimitiveBuilder::build_rectangle(Point start, Point along,
                                                                double half_width) const {
  double span = length(along);
  const Point direction = span > 0 ? along / span : Point{1, 0};
  const Point end = start + along;
  const double reach = 2 * (half_width + margin_);
  if (Box::around(start, end).overlap(region_.grown(reach)).empty()) return std::nullopt;

  // At a high zoom the ends may be too far away for a float to place the line precisely. So the
  // line is shortened, but only so far that its new ends stay out of sight.
  const Box nearby = Box{{0, 0}, size_}.grown(reach);
  if (!nearby.contains(start) || !nearby.contains(end)) {
    const auto part = clip(start, end, nearby);
    if (!part) return std::nullopt;
    start = start + along * part->from;
    span *= part->to - part->from;
  }
  // The half width is capped to stay below `far_away` in shaders/stroke_shading.glsl.
  return StrokeInstance{static_cast<float>(start.x),
                        static_cast<float>(start.y),
                        static_cast<float>(direction.x),
                        static_cast<float>(direction.y),
                        static_cast<float>(span),
                        static_cast<float>(std::min(half_width, 1e11)),
                        {},
                        0,
                        0};
}

std::optional<StrokeInstance> PrimitiveBuilder::build(const Segment& segment, Color color,
                                                      bool may_abut) const {
  const double width = in_pixels(segment.style.width);
  auto stroke = build_rectangle(mapping_.point(segment.a), mapping_.vector(segment.b - segment.a),
                                std::max(width, 1.0) / 2);
  if (!stroke) return stroke;
  stroke->color = color;
  stroke->flags = cap_flags(segment, may_abut && segment.path != 0 && width <= max_thin_width);
  if (segment.a == segment.b) {
    // A dot is round if either cap is. With butt caps it has no ink, and only a highlight shows it.
    if ((stroke->flags & (stroke_flags::round_a | stroke_flags::round_b)) != 0)
      stroke->flags = stroke_flags::round_a;
    if (stroke->flags == 0) stroke->half_width = 0;
  }
  return stroke;
}

// The rectangle runs from the first corner towards the second or the third, whichever gives it the
// smaller area.
std::optional<StrokeInstance> PrimitiveBuilder::build_bounding_rectangle(
    const ConvexPiece& polygon) const {
  std::array<Point, 4> storage;
  const auto corners = std::span(storage).first(polygon.corner_count);
  std::ranges::transform(polygon.all_corners(), storage.begin(),
                         [this](Point corner) { return mapping_.point(corner); });
  Point axis{1, 0};
  Box box{{0, 0}, {infinity, infinity}};
  for (const Point to : {corners[1], corners[2]}) {
    if (to == corners[0]) continue;
    const Point other_axis = (to - corners[0]) / distance(to, corners[0]);
    const Box other = bounds_along(corners, other_axis);
    if (other.size().x * other.size().y >= box.size().x * box.size().y) continue;
    axis = other_axis;
    box = other;
  }
  if (box.max.x == infinity) return std::nullopt;
  // The clip planes stay precise at any zoom, but a huge rectangle's edges do not. So the rectangle
  // is grown, and only the planes decide the shape.
  box = box.grown(seam_overlap_ + 1e-6 * box.size().y);
  return build_rectangle(corners[0] + axis * box.min.x + perpendicular(axis) * box.centre().y,
                         axis * box.size().x, box.size().y / 2);
}

ClipPlanes PrimitiveBuilder::build_clip_planes(const ConvexPiece& piece) const {
  ClipPlanes planes;
  for (std::size_t i = 0; i < piece.edge_count(); ++i) {
    const Segment edge = piece.edge(i);
    const Point outwards =
        perpendicular(mapping_.vector(edge.a - edge.b)) * (mapping_.is_reflected() ? -1 : 1);
    const Point normal = outwards / length(outwards);
    const double offset =
        dot(normal, mapping_.point(edge.a)) + (piece.is_seam(i) ? seam_overlap_ : 0);
    planes.normals_x[i] = static_cast<float>(normal.x);
    planes.normals_y[i] = static_cast<float>(normal.y);
    planes.offsets[i] = static_cast<float>(
        std::clamp<double>(offset, -ClipPlanes::largest_offset, ClipPlanes::largest_offset));
  }
  return planes;
}

// A disc is a stroke of no length, a sector is a clipped disc, and a polygon is a clipped
// rectangle.
std::optional<Primitive> PrimitiveBuilder::build(const ConvexPiece& piece, Color color) const {
  const bool is_round = piece.is_sector || !piece.has_an_inside();
  const double radius = in_pixels(piece.is_sector ? piece.arc_radius() : piece.radius);
  if (is_round && radius == 0) return std::nullopt;
  auto stroke = is_round ? build_rectangle(mapping_.point(piece.middle()), {}, radius)
                         : build_bounding_rectangle(piece);
  if (!stroke) return std::nullopt;

  stroke->color = color;
  if (is_round) stroke->flags = stroke_flags::round_a;
  if (!piece.has_an_inside()) return Primitive{*stroke};
  return Primitive{*stroke, build_clip_planes(piece)};
}

}  // namespace linepick

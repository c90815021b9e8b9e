#include "render/strokes/primitives.hpp"

#include <linepick/geometry/projection.hpp>

namespace linepick {
namespace {

std::uint16_t cap_flags(const Segment& segment, bool abuts) {
  const auto flag = [&](End end, StrokeInstance::Flag round,
                        StrokeInstance::Flag square) -> unsigned {
    if ((abuts && segment.joined(end)) || segment.cap(end) == Cap::butt) return 0;
    return segment.cap(end) == Cap::round ? round : square;
  };
  return static_cast<std::uint16_t>(
      flag(End::a, StrokeInstance::round_a, StrokeInstance::square_a) |
      flag(End::b, StrokeInstance::round_b, StrokeInstance::square_b) |
      (abuts ? StrokeInstance::abuts : 0));
}

// The box round the corners, in axes at the first of them that run along and across `way`.
Box box_along(std::span<const Point> corners, Point way) {
  Box box;
  for (const Point corner : corners)
    box.include(Point{dot(way, corner - corners[0]), cross(way, corner - corners[0])});
  return box;
}

}  // namespace

PrimitiveBuilder::PrimitiveBuilder(const RenderOptions& options, const Box& region)
    : centre_(options.camera.centre),
      scale_(options.camera.flipped({1, 1}) / options.camera.pixel()),
      size_(options.camera.viewport * options.camera.pixels_per_point),
      margin_(options.margin()),
      seam_overlap_(options.rings ? 1 : 0.5),
      region_(region) {}

Box PrimitiveBuilder::bounds(const StrokeInstance& stroke) const {
  const Point a{stroke.x, stroke.y};
  const Point along = Point{stroke.direction_x, stroke.direction_y} * stroke.length;
  return Box::around(a, a + along)
      .grown((double{stroke.half_width} + margin_) * std::numbers::sqrt2)
      .overlap(region_);
}

std::optional<StrokeInstance> PrimitiveBuilder::frame(Point a, Point along,
                                                      double half_width) const {
  double span = length(along);
  const Point direction = span > 0 ? along / span : Point{1, 0};

  // Zoomed far in, the ends may be too distant for floats. Cut off where it cannot show.
  const double reach = 2 * (half_width + margin_);
  const Box nearby = Box{{0, 0}, size_}.grown(reach);
  if (Box::around(a, a + along).overlap(region_.grown(reach)).empty()) return std::nullopt;
  if (!nearby.contains(a) || !nearby.contains(a + along)) {
    const auto part = clip(a, a + along, nearby);
    if (!part) return std::nullopt;
    a = a + along * part->from;
    span *= part->to - part->from;
  }
  return StrokeInstance{static_cast<float>(a.x),
                        static_cast<float>(a.y),
                        static_cast<float>(direction.x),
                        static_cast<float>(direction.y),
                        static_cast<float>(span),
                        static_cast<float>(std::min(half_width, 1e11)),
                        {},
                        0,
                        0};
}

std::optional<StrokeInstance> PrimitiveBuilder::make(const Segment& segment, Color color,
                                                     bool may_abut) const {
  const double width = in_pixels(segment.style.width);
  auto stroke =
      frame(to_pixels(segment.a), turned(segment.b - segment.a), std::max(width, 1.0) / 2);
  if (!stroke) return stroke;
  stroke->color = color;
  stroke->flags = cap_flags(segment, may_abut && segment.path != 0 && width <= widest_fine_line);
  if (segment.a == segment.b) {
    // A dot is round if either end is. With butt ends it has no ink: only its ring can show it.
    if ((stroke->flags & (StrokeInstance::round_a | StrokeInstance::round_b)) != 0)
      stroke->flags = StrokeInstance::round_a;
    if (stroke->flags == 0) stroke->half_width = 0;
  }
  return stroke;
}

// Along its first edge or its first diagonal, whichever takes less room.
std::optional<StrokeInstance> PrimitiveBuilder::frame_around(const ConvexPiece& piece) const {
  std::array<Point, 4> all;
  const auto corners = std::span(all).first(piece.corner_count);
  std::ranges::transform(piece.all_corners(), all.begin(),
                         [this](Point p) { return to_pixels(p); });
  Point way{1, 0};
  Box box{{0, 0}, {infinity, infinity}};
  for (const Point to : {corners[1], corners[2]}) {
    if (to == corners[0]) continue;
    const Point other_way = (to - corners[0]) / distance(to, corners[0]);
    const Box other = box_along(corners, other_way);
    if (other.size().x * other.size().y >= box.size().x * box.size().y) continue;
    way = other_way;
    box = other;
  }
  if (box.max.x == infinity) return std::nullopt;
  // The cuts are exact at any zoom. This is not, and so it keeps clear of them.
  box = box.grown(seam_overlap_ + 1e-6 * box.size().y);
  return frame(corners[0] + way * box.min.x + perpendicular(way) * box.centre().y,
               way * box.size().x, box.size().y / 2);
}

std::optional<Primitive> PrimitiveBuilder::make(const ConvexPiece& piece, Color color) const {
  const bool is_round = piece.is_sector || !piece.has_an_inside();
  const double radius = in_pixels(piece.is_sector ? piece.arc_radius() : piece.radius);
  if (is_round && radius == 0) return std::nullopt;
  const auto stroke = is_round ? frame(to_pixels(piece.middle()), {}, radius) : frame_around(piece);
  if (!stroke) return std::nullopt;

  Primitive primitive{*stroke};
  primitive.stroke.color = color;
  if (is_round) primitive.stroke.flags = StrokeInstance::round_a;
  if (!piece.has_an_inside()) return primitive;

  ClipPlanes& clip_planes = primitive.clip_planes.emplace();
  for (std::size_t i = 0; i < piece.edge_count(); ++i) {
    const Segment edge = piece.edge(i);
    const Point outwards = turned(perpendicular(edge.a - edge.b));
    const Point normal = outwards / length(outwards);
    const double offset = dot(normal, to_pixels(edge.a)) + (piece.is_seam(i) ? seam_overlap_ : 0);
    clip_planes.x[i] = static_cast<float>(normal.x);
    clip_planes.y[i] = static_cast<float>(normal.y);
    clip_planes.offset[i] =
        static_cast<float>(std::clamp<double>(offset, -ClipPlanes::far_off, ClipPlanes::far_off));
  }
  return primitive;
}

}  // namespace linepick

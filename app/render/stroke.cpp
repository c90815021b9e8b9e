#include "render/stroke.hpp"

#include <linepick/geometry/projection.hpp>

namespace linepick {
namespace {

// However thin a line is, it is drawn at least this strongly.
constexpr double palest = 0.2;
// Up to this many pixels wide, the shape of a joint cannot be seen.
constexpr double widest_fine_line = 2;

std::uint16_t cap_flags(const Segment& segment, bool abuts) {
  const auto flag = [&](End end, Stroke::Flag round, Stroke::Flag square) -> unsigned {
    if ((abuts && segment.joined(end)) || segment.cap(end) == Cap::butt) return 0;
    return segment.cap(end) == Cap::round ? round : square;
  };
  return static_cast<std::uint16_t>(flag(End::a, Stroke::round_a, Stroke::square_a) |
                                    flag(End::b, Stroke::round_b, Stroke::square_b) |
                                    (abuts ? Stroke::abuts : 0));
}

}  // namespace

StrokeMaker::StrokeMaker(const Camera& camera, double margin)
    : centre_(camera.centre),
      scale_(camera.flipped({1, 1}) / camera.pixel()),
      size_(camera.viewport * camera.pixels_per_point),
      margin_(margin) {}

Box StrokeMaker::bounds(const Segment& segment) const {
  return Box::around(to_pixels(segment.a), to_pixels(segment.b))
      .grown(std::max(ink_reach(segment) * scale_.x, 0.71) + margin_ * std::numbers::sqrt2);
}

std::optional<Stroke> StrokeMaker::make(const Segment& segment, bool as_outline) const {
  const double true_width = segment.style.width * scale_.x;
  double half_width = std::max(true_width, 1.0) / 2;
  Point a = to_pixels(segment.a);
  Point b = to_pixels(segment.b);
  const Point along{(segment.b.x - segment.a.x) * scale_.x, (segment.b.y - segment.a.y) * scale_.y};
  double span = length(along);
  const Point direction = span > 0 ? along / span : Point{1, 0};

  // Zoomed far in, the ends may be too distant for floats. Cut off where it cannot show.
  const Box nearby = Box{{0, 0}, size_}.grown(2 * (half_width + margin_));
  if (!nearby.contains(a) || !nearby.contains(b)) {
    const auto part = clip(a, b, nearby);
    if (!part) return std::nullopt;
    a = lerp(a, b, part->from);
    span *= part->to - part->from;
  }

  const bool abuts =
      segment.path != 0 && true_width <= widest_fine_line && !as_outline && !covers_once(segment);
  Stroke stroke{};
  stroke.flags = cap_flags(segment, abuts);
  if (segment.a == segment.b) {
    // A dot is round if either end is. With butt ends it has no ink: only its outline can show it.
    if ((stroke.flags & (Stroke::round_a | Stroke::round_b)) != 0) stroke.flags = Stroke::round_a;
    if (stroke.flags == 0) half_width = 0;
  }

  stroke.x = static_cast<float>(a.x);
  stroke.y = static_cast<float>(a.y);
  stroke.direction_x = static_cast<float>(direction.x);
  stroke.direction_y = static_cast<float>(direction.y);
  stroke.length = static_cast<float>(span);
  stroke.half_width = static_cast<float>(std::min(half_width, 1e11));
  stroke.color = segment.style.color;
  if (true_width > 0 && true_width < 1) {
    stroke.color.alpha =
        static_cast<std::uint8_t>(std::ceil(stroke.color.alpha * std::max(true_width, palest)));
  }
  return stroke;
}

}  // namespace linepick

#include <linepick/model/objects/paint.hpp>

namespace linepick {
namespace {

// A frame is often drawn along its own clip, with numbers that were rounded separately. This
// tolerance keeps it from being cut.
constexpr double clip_tolerance = 1e-5;

// The circle for an offset t has its centre at `focus * (1 - t)`, and a radius between the focal
// one and 1. This solves for the largest t whose circle passes through the point. There is none
// outside the cone that is swept if the focus lies outside the unit circle.
std::optional<double> radial_offset(const Gradient& gradient, Point point) {
  const Point from_focus = point - gradient.focus;
  const double growth = 1 - gradient.focus_radius;
  const double a = dot(gradient.focus, gradient.focus) - growth * growth;
  const double b = growth * gradient.focus_radius - dot(from_focus, gradient.focus);
  const double c = dot(from_focus, from_focus) - gradient.focus_radius * gradient.focus_radius;
  const double discriminant = b * b - a * c;
  if (discriminant < 0 || (a == 0 && b == 0)) return std::nullopt;
  const double offset = a == 0 ? c / (2 * b) : b / a + std::sqrt(discriminant) / std::abs(a);
  if (gradient.focus_radius + offset * growth < 0) return std::nullopt;
  return offset;
}

bool has_a_break(const FilledShape& shape) {
  const auto are_apart = [](const CurveSpan& edge, const CurveSpan& next) {
    return edge.chord.b != next.chord.a;
  };
  return std::ranges::adjacent_find(shape.edges, are_apart) != shape.edges.end();
}

double spread_offset(double offset, Gradient::Spread spread) {
  if (spread == Gradient::Spread::pad) return std::clamp(offset, 0.0, 1.0);
  if (spread == Gradient::Spread::repeat) return offset - std::floor(offset);
  return std::abs(offset - 2 * std::round(offset / 2));
}

}  // namespace

Color Gradient::color_at(Point point) const {
  const auto from_drawing = to_drawing().inverse();
  if (!from_drawing) return stops.back().color;
  const Point own = (*from_drawing)(point);
  const auto unspread = kind == Kind::linear ? own.x : radial_offset(*this, own);
  if (!unspread) return {.alpha = 0};

  const double offset = spread_offset(*unspread, spread);
  const auto after = std::ranges::upper_bound(stops, offset, {}, &GradientStop::offset);
  if (after == stops.begin()) return stops.front().color;
  if (after == stops.end()) return stops.back().color;
  const GradientStop& before = after[-1];
  const double share = (offset - before.offset) / (after->offset - before.offset);
  const auto mix = [&](std::uint8_t Color::* channel) {
    return static_cast<std::uint8_t>(
        std::lround(std::lerp(before.color.*channel, after->color.*channel, share)));
  };
  return {mix(&Color::red), mix(&Color::green), mix(&Color::blue), mix(&Color::alpha)};
}

bool Fill::is_opaque() const {
  const auto is_opaque_stop = [](const GradientStop& stop) { return stop.color.alpha == 255; };
  return color.alpha == 255 && !pattern &&
         (!gradient || std::ranges::all_of(gradient->stops, is_opaque_stop));
}

ClipArea::ClipArea(std::vector<FilledShape> shapes, std::vector<SharedCurve> curves)
    : shapes_(std::move(shapes)),
      curves_(std::move(curves)),
      region_(shapes_, clip_tolerance),
      has_several_rings_(shapes_.size() > 1 || std::ranges::any_of(shapes_, has_a_break)) {
  for (const FilledShape& shape : shapes_) {
    for (const CurveSpan& edge : shape.edges) bounds_.include(edge.bounds());
  }
}

bool Clip::contains(Point point) const {
  const auto from_drawing = to_drawing.inverse();
  return from_drawing && std::ranges::all_of(areas, [&](const auto& area) {
           return area->region().contains((*from_drawing)(point));
         });
}

Box Clip::bounds() const {
  Box shared = areas.front()->bounds();
  for (const auto& area : areas) shared = shared.overlap(area->bounds());
  return to_drawing.bounds_of(shared);
}

}  // namespace linepick

#include "ui/canvas/overlay.hpp"

#include <utility>

#include <linepick/geometry/projection.hpp>

namespace linepick::ui {

bool Overlay::cut_to_canvas(Point& from, Point& to) const {
  const Point a = on_screen(from);
  const Point b = on_screen(to);
  const auto part = clip(a, b, canvas_.grown(8));
  if (!part) return false;
  // ImGui moves its lines by half a point.
  from = lerp(a, b, part->from) - Point{0.5, 0.5};
  to = lerp(a, b, part->to) - Point{0.5, 0.5};
  return true;
}

void Overlay::line(Point from, Point to, Color color, float thickness) const {
  if (cut_to_canvas(from, to)) list_.AddLine(vec(from), vec(to), packed(color), thickness);
}

void Overlay::line(const Piece& piece, Interval part, Color color, float thickness) const {
  // A long curve that is small on the screen would take more vertices than it shows.
  Point reached = piece.at(part.from);
  const auto go_along = [&](const Segment& step) {
    if (distance(reached, step.a) > 4 / camera_.zoom) reached = step.a;
    if (distance(reached, step.b) > 2 / camera_.zoom)
      line(std::exchange(reached, step.b), step.b, color, thickness);
  };
  for (std::uint32_t index = 0; index < piece.segment_count(); ++index) {
    detail::Span span = piece.span(index);
    if (span.to <= part.from || span.from >= part.to) continue;
    span = span.within(part);
    span.chord.style.width = 0;
    refine(span, lens(), go_along);
  }
}

void Overlay::dashed_line(Point from, Point to, Color color) const {
  if (!cut_to_canvas(from, to)) return;
  const double span = distance(from, to);
  for (int start = 0; start < span; start += 8) {
    list_.AddLine(vec(lerp(from, to, start / span)),
                  vec(lerp(from, to, std::min((start + 5) / span, 1.0))), packed(color));
  }
}

void Overlay::fill(const Box& box, Color color) const {
  const Box shown = Box::around(on_screen(box.min), on_screen(box.max)).overlap(canvas_);
  if (!shown.empty()) list_.AddRectFilled(vec(shown.min), vec(shown.max), packed(color));
}

void Overlay::hairline(Point from, Point to, Color color) const {
  const double pixel = 1 / camera_.pixels_per_point;
  const Box shown = Box::around(on_screen(from), on_screen(to)).overlap(canvas_);
  if (shown.empty()) return;
  const auto on_a_pixel = [&](Point p) {
    return Point{std::floor(p.x / pixel), std::floor(p.y / pixel)} * pixel;
  };
  list_.AddRectFilled(vec(on_a_pixel(shown.min)), vec(on_a_pixel(shown.max) + Point{pixel, pixel}),
                      packed(color));
}

void Overlay::square(Point centre, float half_side, Color fill, Color rim) const {
  const Point at = on_screen(centre);
  if (!canvas_.grown(half_side).contains(at)) return;
  for (const auto& [color, half] : {std::pair{rim, double{half_side}}, {fill, half_side - 1.5}})
    list_.AddRectFilled(vec(at - Point{half, half}), vec(at + Point{half, half}), packed(color));
}

void Overlay::dot(Point centre, float radius, Color fill, Color rim) const {
  const Point at = on_screen(centre);
  if (!canvas_.grown(radius).contains(at)) return;
  list_.AddCircleFilled(vec(at), radius, packed(rim), 16);
  list_.AddCircleFilled(vec(at), radius - 1.5F, packed(fill), 16);
}

void Overlay::disc(Point centre, double radius, Color fill, Color rim) const {
  const Point at = on_screen(centre);
  const double points = std::max(radius * camera_.zoom, 2.0);
  if (!canvas_.grown(points).contains(at) || points > 1e5) return;
  const int sides = static_cast<int>(std::clamp(6 * std::sqrt(points), 16.0, 500.0));
  list_.AddCircleFilled(vec(at), static_cast<float>(points), packed(fill), sides);
  list_.AddCircle(vec(at), static_cast<float>(points), packed(rim), sides, 1.5F);
}

void Overlay::label(Point place, std::string_view words, Color ground) const {
  constexpr Point padding{7, 4};
  if (!canvas_.grown(16).contains(on_screen(place))) return;
  const Point size =
      point(ImGui::CalcTextSize(words.data(), words.data() + words.size())) + padding * 2;
  Point corner = on_screen(place) + Point{16, 14};
  if (corner.x + size.x > canvas_.max.x) corner.x -= size.x + 32;
  if (corner.y + size.y > canvas_.max.y) corner.y -= size.y + 28;
  corner = {std::round(corner.x), std::round(corner.y)};
  list_.AddRectFilled(vec(corner), vec(corner + size), packed(ground), 5);
  list_.AddText(vec(corner + padding), packed(shade::white), words.data(),
                words.data() + words.size());
}

}  // namespace linepick::ui

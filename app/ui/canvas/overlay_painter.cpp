#include "ui/canvas/overlay_painter.hpp"

#include <utility>

#include <linepick/geometry/projection.hpp>

#include "ui/canvas/label_placing.hpp"
#include "ui/widgets/widgets.hpp"

namespace linepick::ui {

bool OverlayPainter::clip_to_canvas(Point& from, Point& to) const {
  const Point a = on_screen(from);
  const Point b = on_screen(to);
  const auto part = clip(a, b, canvas_.grown(8));
  if (!part) return false;
  // ImGui adds half a point to a line's coordinates, which this cancels.
  from = lerp(a, b, part->from) - Point{0.5, 0.5};
  to = lerp(a, b, part->to) - Point{0.5, 0.5};
  return true;
}

void OverlayPainter::line(Point from, Point to, Color color, float thickness) const {
  if (clip_to_canvas(from, to)) list_.AddLine(vec(from), vec(to), packed(color), thickness);
}

void OverlayPainter::centre_line(const Line& whole, Interval part, Color color,
                                 float thickness) const {
  // Steps of under two points are merged. Otherwise a curve that is small on the screen but has
  // many chords would waste vertices.
  Point reached = whole.at(part.from);
  const auto extend_to = [&](const Segment& step) {
    // `refine` may skip what is out of view, and such a jump must not be drawn.
    if (distance(reached, step.a) > 4 / camera_.zoom) reached = step.a;
    if (distance(reached, step.b) > 2 / camera_.zoom)
      line(std::exchange(reached, step.b), step.b, color, thickness);
  };
  for (std::uint32_t index = 0; index < whole.segment_count(); ++index) {
    CurveSpan span = whole.span(index);
    if (span.to <= part.from || span.from >= part.to) continue;
    span = span.within(part);
    span.chord.style.width = 0;
    refine(span, refinement_area(), extend_to);
  }
}

void OverlayPainter::dashed_line(Point from, Point to, Color color) const {
  if (!clip_to_canvas(from, to)) return;
  const double span = distance(from, to);
  // A dash is 5 points long, and one starts every 8.
  for (int start = 0; start < span; start += 8) {
    list_.AddLine(vec(lerp(from, to, start / span)),
                  vec(lerp(from, to, std::min((start + 5) / span, 1.0))), packed(color));
  }
}

void OverlayPainter::fill(const Box& box, Color color) const {
  const Box shown = Box::around(on_screen(box.min), on_screen(box.max)).overlap(canvas_);
  if (!shown.empty()) list_.AddRectFilled(vec(shown.min), vec(shown.max), packed(color));
}

void OverlayPainter::hairline(Point from, Point to, Color color) const {
  const double pixel = 1 / camera_.pixels_per_point;
  const Box shown = Box::around(on_screen(from), on_screen(to)).overlap(canvas_);
  if (shown.empty()) return;
  const auto snap_to_pixel = [&](Point p) {
    return Point{std::floor(p.x / pixel), std::floor(p.y / pixel)} * pixel;
  };
  list_.AddRectFilled(vec(snap_to_pixel(shown.min)),
                      vec(snap_to_pixel(shown.max) + Point{pixel, pixel}), packed(color));
}

void OverlayPainter::frame(const Box& box, Color color, bool dashed) const {
  const Box shown = box.overlap(camera_.view().grown(16 / camera_.zoom));
  if (shown.empty()) return;
  const std::array corners = shown.corners();
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Point next = corners[(i + 1) % corners.size()];
    dashed ? dashed_line(corners[i], next, color) : hairline(corners[i], next, color);
  }
}

void OverlayPainter::square(Point centre, float half_side, Color fill, Color outline) const {
  const Point at = on_screen(centre);
  if (!canvas_.grown(half_side).contains(at)) return;
  for (const auto& [color, half] : {std::pair{outline, double{half_side}}, {fill, half_side - 1.5}})
    list_.AddRectFilled(vec(at - Point{half, half}), vec(at + Point{half, half}), packed(color));
}

void OverlayPainter::dot(Point centre, float radius, Color fill, Color outline) const {
  const Point at = on_screen(centre);
  if (!canvas_.grown(radius).contains(at)) return;
  list_.AddCircleFilled(vec(at), radius, packed(outline), 16);
  list_.AddCircleFilled(vec(at), radius - 1.5F, packed(fill), 16);
}

void OverlayPainter::disc(Point centre, double radius, Color fill, Color outline) const {
  const Point at = on_screen(centre);
  const double points = std::max(radius * camera_.zoom, 2.0);
  if (!canvas_.grown(points).contains(at) || points > 1e5) return;
  // With sides in proportion to the root of the radius, the polygon's error stays constant.
  const int sides = static_cast<int>(std::clamp(6 * std::sqrt(points), 16.0, 500.0));
  list_.AddCircleFilled(vec(at), static_cast<float>(points), packed(fill), sides);
  list_.AddCircle(vec(at), static_cast<float>(points), packed(outline), sides, 1.5F);
}

void OverlayPainter::label(Point position, std::string_view words, Color background) const {
  if (!canvas_.grown(16).contains(on_screen(position))) return;
  const std::string rows =
      wrap_text(words, static_cast<float>(std::min(canvas_.size().x - 32, 340.0)));
  label_boxes_.push_back(
      place_label(on_screen(position), text_box_size(rows), canvas_, label_boxes_));
  draw_text_box(list_, label_boxes_.back().min, rows, background, shade::white);
}

void OverlayPainter::small_label(Point corner, const std::string& words, Color color,
                                 Color background) const {
  constexpr float scale = 0.8125F;
  const Point start = canvas_.min + Point{std::round(corner.x), std::round(corner.y)};
  const Box box{start, start + point(ImGui::CalcTextSize(words.c_str())) * scale};
  if (!is_free(box, canvas_, label_boxes_)) return;
  label_boxes_.push_back(box);
  list_.AddRectFilled(vec(box.min - Point{1, 0}), vec(box.max + Point{1, 0}), packed(background),
                      2);
  list_.AddText(nullptr, ImGui::GetFontSize() * scale, vec(start), packed(color), words.c_str());
}

}  // namespace linepick::ui

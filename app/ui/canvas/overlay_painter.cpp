#include "ui/canvas/overlay_painter.hpp"

#include <utility>

#include <linepick/geometry/projection.hpp>

#include "ui/canvas/label_placing.hpp"
#include "ui/widgets/widgets.hpp"

namespace linepick::ui {
namespace {

constexpr float marker_outline_width = 1.5F;

}  // namespace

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

void OverlayPainter::trace(const Line& whole, Color color, float thickness, Interval part) const {
  // Chords are merged until they span more than two screen points, or a curve that is small on the
  // screen would waste vertices.
  const double min_step = 2 / camera_.zoom;
  Point drawn_to = whole.at(part.from);
  Point reached = drawn_to;
  const auto catch_up = [&] {
    if (drawn_to != reached) line(std::exchange(drawn_to, reached), reached, color, thickness);
  };
  const auto add_chord = [&](const Segment& chord) {
    // `refine` leaves out what is out of view, and the gap that it leaves must not be bridged.
    if (distance(reached, chord.a) > min_step) {
      catch_up();
      drawn_to = chord.a;
    }
    reached = chord.b;
    if (distance(drawn_to, reached) > min_step) catch_up();
  };
  for (std::uint32_t index = 0; index < whole.segment_count(); ++index) {
    CurveSpan span = whole.span(index);
    if (span.to <= part.from || span.from >= part.to) continue;
    span = span.within(part);
    // With a width, `refine` would follow the stroke's edges, and may stop early in its middle.
    span.chord.style.width = 0;
    refine(span, refinement_area(), add_chord);
  }
  catch_up();
}

void OverlayPainter::dashed_line(Point from, Point to, Color color) const {
  if (!clip_to_canvas(from, to)) return;
  constexpr int dash = 5;
  constexpr int gap = 3;
  const double span = distance(from, to);
  for (int start = 0; start < span; start += dash + gap) {
    list_.AddLine(vec(lerp(from, to, start / span)),
                  vec(lerp(from, to, std::min((start + dash) / span, 1.0))), packed(color));
  }
}

void OverlayPainter::fill(const Box& box, Color color) const {
  const Box shown = Box::around(on_screen(box.min), on_screen(box.max)).overlap(canvas_);
  if (!shown.empty()) list_.AddRectFilled(vec(shown.min), vec(shown.max), packed(color));
}

void OverlayPainter::fill(const std::array<Point, 4>& corners, Color color) const {
  // Two triangles with no antialiasing leave no seam between neighbouring quadrilaterals.
  list_.PrimReserve(6, 4);
  const ImVec2 white = ImGui::GetFontTexUvWhitePixel();
  list_.PrimQuadUV(vec(on_screen(corners[0])), vec(on_screen(corners[1])),
                   vec(on_screen(corners[2])), vec(on_screen(corners[3])), white, white, white,
                   white, packed(color));
}

void OverlayPainter::pixel_line(Point from, Point to, Color color) const {
  const double pixel = 1 / camera_.pixels_per_point;
  const Box shown = Box::around(on_screen(from), on_screen(to)).overlap(canvas_);
  if (shown.empty()) return;
  const auto snap_to_pixel = [&](Point p) {
    return Point{std::floor(p.x / pixel), std::floor(p.y / pixel)} * pixel;
  };
  list_.AddRectFilled(vec(snap_to_pixel(shown.min)),
                      vec(snap_to_pixel(shown.max) + Point{pixel, pixel}), packed(color));
}

void OverlayPainter::rectangle(const Box& box, Color color, bool dashed) const {
  // The box is cut off a little outside the view, so that the sides that this makes do not show.
  const Box shown = box.overlap(camera_.view().grown(16 / camera_.zoom));
  if (shown.empty()) return;
  const std::array corners = shown.corners();
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Point next = corners[(i + 1) % corners.size()];
    dashed ? dashed_line(corners[i], next, color) : pixel_line(corners[i], next, color);
  }
}

void OverlayPainter::square(Point centre, float half_side, Color fill, Color outline) const {
  const Point at = on_screen(centre);
  if (!canvas_.grown(half_side).contains(at)) return;
  for (const auto& [color, half] :
       {std::pair{outline, double{half_side}}, {fill, double{half_side} - marker_outline_width}})
    list_.AddRectFilled(vec(at - Point{half, half}), vec(at + Point{half, half}), packed(color));
}

void OverlayPainter::dot(Point centre, float radius, Color fill, Color outline) const {
  const Point at = on_screen(centre);
  if (!canvas_.grown(radius).contains(at)) return;
  constexpr int sides = 16;
  list_.AddCircleFilled(vec(at), radius, packed(outline), sides);
  list_.AddCircleFilled(vec(at), radius - marker_outline_width, packed(fill), sides);
}

void OverlayPainter::disc(Point centre, double radius, Color fill, Color outline) const {
  const Point at = on_screen(centre);
  constexpr double max_screen_radius = 1e5;
  const double screen_radius = std::max(radius * camera_.zoom, 2.0);
  if (!canvas_.grown(screen_radius).contains(at) || screen_radius > max_screen_radius) return;
  // With sides in proportion to the root of the radius, the polygon's error stays constant.
  const int sides = static_cast<int>(std::clamp(6 * std::sqrt(screen_radius), 16.0, 500.0));
  list_.AddCircleFilled(vec(at), static_cast<float>(screen_radius), packed(fill), sides);
  list_.AddCircle(vec(at), static_cast<float>(screen_radius), packed(outline), sides,
                  marker_outline_width);
}

void OverlayPainter::label(Point position, std::string_view words, Color background) const {
  if (!canvas_.grown(16).contains(on_screen(position))) return;
  const double max_width = std::min(canvas_.size().x - 32, 340.0);
  const std::string rows = wrap_text(words, static_cast<float>(max_width));
  label_boxes_.push_back(
      place_label(on_screen(position), text_box_size(rows), canvas_, label_boxes_));
  draw_text_box(list_, label_boxes_.back().min, rows, background, shade::white);
}

void OverlayPainter::small_label(Point corner, const std::string& words, Color color,
                                 Color background) const {
  constexpr float scale = 13.F / 16;  // 13-point text, from the 16-point font
  const Point start = canvas_.min + Point{std::round(corner.x), std::round(corner.y)};
  const Box box{start, start + point(ImGui::CalcTextSize(words.c_str())) * scale};
  if (!is_free(box, canvas_, label_boxes_)) return;
  label_boxes_.push_back(box);
  list_.AddRectFilled(vec(box.min - Point{1, 0}), vec(box.max + Point{1, 0}), packed(background),
                      2);
  list_.AddText(nullptr, ImGui::GetFontSize() * scale, vec(start), packed(color), words.c_str());
}

}  // namespace linepick::ui

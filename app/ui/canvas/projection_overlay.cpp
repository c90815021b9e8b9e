#include "ui/canvas/projection_overlay.hpp"

#include <fmt/core.h>

#include <linepick/editor/quantity.hpp>
#include <linepick/geometry/ink.hpp>
#include <linepick/geometry/projection.hpp>
#include <linepick/query/true_lines.hpp>

namespace linepick::ui {
namespace {

// The band is convex but for where a round end bulges past a butt one, so its edge is traced by the
// farthest point in each direction.
std::vector<Point> band_around(Segment segment, const PickOptions& options) {
  segment.style.width = std::max(segment.style.width, options.minimum_width);
  const double bearing = degrees_of(segment.b - segment.a);
  if (options.within_ends && segment.a != segment.b) {
    const Point aside = direction_at(bearing + 90) * (segment.style.width / 2 + options.tolerance);
    return {segment.a - aside, segment.b - aside, segment.b + aside, segment.a + aside};
  }

  std::vector<Point> edge;
  for (int step = 0; step < 72; ++step) {
    const Point outwards = direction_at(bearing + 5 * step + 2.5);
    std::optional<Point> farthest;
    for (const detail::ConvexPiece& piece : detail::Ink(segment)) {
      for (const Point corner : std::span(piece.corners).first(piece.corner_count)) {
        const Point reach = corner + outwards * (piece.radius + options.tolerance);
        if (!farthest || dot(reach - *farthest, outwards) > 0) farthest = reach;
      }
    }
    edge.push_back(*farthest);
  }
  return edge;
}

void draw_band(const Segment& segment, const PickOptions& options, const Overlay& overlay,
               Color color) {
  const std::vector<Point> band = band_around(segment, options);
  for (std::size_t i = 0; i < band.size(); ++i)
    overlay.line(band[i], band[(i + 1) % band.size()], color, 1.5F);
}

// Both sides of it, and at a free end, what the band of the tangent has beyond that.
void draw_band(const Piece& curve, const PickOptions& options, const Overlay& overlay,
               Color color) {
  const double reach =
      std::max(curve.segment.style.width, options.minimum_width) / 2 + options.tolerance;
  const detail::Lens lens = overlay.lens(8 + options.tolerance * overlay.camera().zoom);
  for (std::uint32_t index = 0; index < curve.segment_count(); ++index) {
    detail::Span span = curve.span(index);
    span.chord.style.cap = Cap::round;
    const auto aside = [&](Point point) {
      return perpendicular(span.heading(span.nearest(point).u)) * reach;
    };
    if (distance_to_segment(span.chord, lens.centre) > lens.radius + reach + span.sag) continue;
    refine(span, lens, [&](const Segment& piece) {
      for (const double side : {-1, 1})
        overlay.line(piece.a + aside(piece.a) * side, piece.b + aside(piece.b) * side, color, 1.5F);
    });
  }
  for (const End end : {End::a, End::b}) {
    if (curve.segment.joined(end)) continue;
    const Point tip = curve.segment.at(end);
    const Point outwards = end == End::a ? -curve.span(0).heading(0)
                                         : curve.span(curve.segment_count() - 1).heading(1);
    std::vector<Point> edge =
        band_around({tip - outwards * 4 * reach, tip, curve.segment.style}, options);
    std::erase_if(edge, [&](Point point) { return dot(point - tip, outwards) < -reach; });
    std::ranges::sort(edge, {}, [&](Point point) { return cross(outwards, point - tip); });
    Point last = tip - perpendicular(outwards) * reach;
    edge.push_back(tip + perpendicular(outwards) * reach);
    for (const Point point : edge) overlay.line(std::exchange(last, point), point, color, 1.5F);
  }
}

// Unlike a straight line, a curve does not go on past its ends.
Projection project_onto_curve(const detail::Span& span, Point place) {
  const detail::Foot foot = span.nearest(place);
  return {span.t_at(foot.u), foot.point, foot.distance};
}

}  // namespace

void draw_projection(const Workspace& space, Point place, const Overlay& overlay, Color guide) {
  const PickOptions options = space.pick_options();
  const auto hit = space.pick(place);
  const auto shown =
      hit ? hit
          : detail::pick_line(space.document(), place,
                              {infinity, options.minimum_width, false, options.accept},
                              space.shown());
  if (!shown) return;

  const Piece line = piece_of(space.drawing(), shown->id);
  const detail::Span span = detail::span_of(space.drawing(), shown->id);
  const Projection projection =
      line.curve ? project_onto_curve(span, place) : project(line.segment, place);
  const bool is_beside = detail::is_beside(span, place);
  const Color verdict = hit ? hit_color : miss_color;

  if (line.curve) {
    draw_band(line, options, overlay, verdict);
    const Point tangent = span.heading(span.nearest(place).u) * (60 / space.camera.zoom);
    overlay.dashed_line(projection.foot - tangent, projection.foot + tangent, guide);
  } else {
    draw_band(line.segment, options, overlay, verdict);
    if (!is_beside)
      overlay.dashed_line(nearest_on_segment(line.segment, place), projection.foot, guide);
  }
  overlay.line(place, projection.foot, shade::white, 3.5F);
  overlay.line(place, projection.foot, verdict, 1.5F);
  overlay.dot(line.segment.a, 3.5F, guide, shade::white);
  overlay.dot(projection.foot, 4.5F, verdict, shade::white);

  const Unit unit = space.properties().unit;
  overlay.label(
      place,
      fmt::format("t = {:.3f}\nperpendicular  {}\nto the ink  {}\ntolerance  {}: {}", projection.t,
                  is_beside ? format_length(projection.distance, unit, 3) : "none",
                  format_length(shown->distance, unit, 3),
                  format_length(options.tolerance, unit, 3), hit ? "a hit" : "a miss"));
}

}  // namespace linepick::ui

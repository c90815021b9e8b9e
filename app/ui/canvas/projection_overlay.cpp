#include <fmt/core.h>

#include <linepick/editor/quantity.hpp>
#include <linepick/geometry/ink/ink.hpp>
#include <linepick/geometry/projection.hpp>
#include <linepick/query/picking/true_lines.hpp>

#include "ui/canvas/overlays.hpp"

namespace linepick::ui {
namespace {

// The band is convex but for a notch beside some joints, so its edge is traced by the farthest
// point in each direction.
std::vector<Point> band_around(const ShapedSegment& inked, const PickOptions& options) {
  const auto& [segment, end_shapes] = inked;
  const double bearing = degrees_of(segment.b - segment.a);
  if (options.within_ends && segment.a != segment.b) {
    const auto aside = [&](End end) {
      const double width = inked.end_shapes ? 2 * inked.end_shapes->ends[end].end_edge.half_width
                                            : inked.segment.style.width;
      return direction_at(bearing + 90) *
             (std::max(width, options.minimum_width) / 2 + options.tolerance);
    };
    return {segment.a - aside(End::a), segment.b - aside(End::b), segment.b + aside(End::b),
            segment.a + aside(End::a)};
  }

  Segment thinnest = segment;
  thinnest.style.width = options.minimum_width;
  std::vector<ConvexPiece> pieces;
  std::ranges::copy(Ink(segment, end_shapes), std::back_inserter(pieces));
  std::ranges::copy(Ink(thinnest), std::back_inserter(pieces));
  std::vector<Point> edge;
  for (int step = 0; step < 72; ++step) {
    const Point outwards = direction_at(bearing + 5 * step + 2.5);
    Point farthest = pieces.front().middle();
    for (const ConvexPiece& piece : pieces) {
      const Point reach = piece.farthest(outwards);
      if (dot(reach - farthest, outwards) > 0) farthest = reach;
    }
    edge.push_back(farthest + outwards * options.tolerance);
  }
  return edge;
}

void draw_band(const ShapedSegment& inked, const PickOptions& options, const Overlay& overlay,
               Color color) {
  const std::vector<Point> band = band_around(inked, options);
  for (std::size_t i = 0; i < band.size(); ++i)
    overlay.line(band[i], band[(i + 1) % band.size()], color, 1.5F);
}

// Both sides of it, and at a free end, what the band of the tangent has beyond that.
void draw_band(const Line& curve, const PickOptions& options, const Overlay& overlay, Color color) {
  const auto reach_for = [&](double width) {
    return std::max(width, options.minimum_width) / 2 + options.tolerance;
  };
  const Lens lens = overlay.lens(8 + options.tolerance * overlay.camera().zoom);
  for (std::uint32_t index = 0; index < curve.segment_count(); ++index) {
    CurveSpan span = curve.span(index);
    span.chord.style.cap = Cap::round;
    const auto aside = [&](Point point) {
      const double u = span.nearest(point).u;
      return perpendicular(span.heading(u)) * reach_for(curve.width_at(span.t_at(u)));
    };
    if (distance_to_segment(span.chord, lens.centre) >
        lens.radius + reach_for(span.chord.style.width) + span.sag)
      continue;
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
    Style style = curve.segment.style;
    style.width = curve.widths()[end];
    const double reach = reach_for(style.width);
    std::vector<Point> edge = band_around({{tip - outwards * 4 * reach, tip, style}}, options);
    std::erase_if(edge, [&](Point point) { return dot(point - tip, outwards) < -reach; });
    std::ranges::sort(edge, {}, [&](Point point) { return cross(outwards, point - tip); });
    Point last = tip - perpendicular(outwards) * reach;
    edge.push_back(tip + perpendicular(outwards) * reach);
    for (const Point point : edge) overlay.line(std::exchange(last, point), point, color, 1.5F);
  }
}

// Unlike a straight line, a curve does not go on past its ends.
Projection project_onto_curve(const CurveSpan& span, Point place) {
  const Foot foot = span.nearest(place);
  return {span.t_at(foot.u), foot.point, foot.distance};
}

}  // namespace

void draw_projection(const Workspace& space, Point place, const Overlay& overlay, Color guide) {
  const PickOptions options = space.pick_options();
  const auto hit = space.pick(place);
  const auto shown =
      hit ? hit
          : pick_line(space.document(), place,
                      {infinity, options.minimum_width, false, options.accept}, space.shown());
  if (!shown) return;

  Line line = extract_line(space.drawing(), shown->id);
  const bool has_ink = space.shown() == Shown::ink;
  if (!has_ink) {
    line.set_widths({0, 0});
    line.segment.style.cap = Cap::round;
  }
  const CurveSpan span = span_of(space.drawing(), shown->id);
  const Projection projection =
      line.curve ? project_onto_curve(span, place) : project(line.segment, place);
  const bool is_beside = linepick::is_beside(span, place);
  const Color verdict = hit ? hit_color : miss_color;

  if (line.curve) {
    draw_band(line, options, overlay, verdict);
    const Point tangent = span.heading(span.nearest(place).u) * (60 / space.camera.zoom);
    overlay.dashed_line(projection.foot - tangent, projection.foot + tangent, guide);
  } else {
    const auto end_shapes =
        has_ink ? end_shapes_of(space.drawing().view(), shown->id) : std::nullopt;
    draw_band(ShapedSegment{line.segment, end_shapes}, options, overlay, verdict);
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

// The overlay that illustrates picking. It outlines a line's hit area, which is its ink grown by
// the pick tolerance, drops a perpendicular from the pointer to the line, and gives the distances.
// A line's ink is the area that its stroke covers, with its caps and joins.
#include <fmt/core.h>

#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/geometry/ink/ink.hpp>
#include <linepick/geometry/projection.hpp>
#include <linepick/query/picking/true_lines.hpp>

#include "ui/canvas/overlays.hpp"

namespace linepick::ui {
namespace {

// Returns how far the hit area extends from the centre line, where the ink has this width.
double hit_reach(double width, const PickOptions& options) {
  return std::max(width, options.minimum_width) / 2 + options.tolerance;
}

// Returns a segment's hit area as a polygon. The area is convex, apart from a notch beside some
// joins, so it is approximated by its support points: the farthest in each of 72 directions.
std::vector<Point> hit_area_outline(const ShapedSegment& shaped, const PickOptions& options) {
  const auto& [segment, end_shapes] = shaped;
  const double bearing = degrees_of(segment.b - segment.a);
  // With this option a line is hit only from beside it, so the area stops square at both ends.
  if (options.within_ends && segment.a != segment.b) {
    const auto side_offset = [&](End end) {
      const double width = shaped.end_shapes ? 2 * shaped.end_shapes->ends[end].end_edge.half_width
                                             : shaped.segment.style.width;
      return direction_at(bearing + 90) * hit_reach(width, options);
    };
    return {segment.a - side_offset(End::a), segment.b - side_offset(End::b),
            segment.b + side_offset(End::b), segment.a + side_offset(End::a)};
  }

  // A line that is thinner than the minimum width is picked as if it had that width.
  Segment thinnest = segment;
  thinnest.style.width = options.minimum_width;
  std::vector<ConvexPiece> pieces;
  std::ranges::copy(Ink(segment, end_shapes), std::back_inserter(pieces));
  std::ranges::copy(Ink(thinnest), std::back_inserter(pieces));
  std::vector<Point> edge;
  constexpr int directions = 72;
  for (int step = 0; step < directions; ++step) {
    // The half step avoids the normals of the sides, along which many points are equally far.
    const Point outwards = direction_at(bearing + 360.0 / directions * step + 180.0 / directions);
    Point farthest = pieces.front().middle();
    for (const ConvexPiece& piece : pieces) {
      const Point reach = piece.farthest(outwards);
      if (dot(reach - farthest, outwards) > 0) farthest = reach;
    }
    edge.push_back(farthest + outwards * options.tolerance);
  }
  return edge;
}

void draw_hit_area(const ShapedSegment& shaped, const PickOptions& options,
                   const OverlayPainter& painter, Color color) {
  const std::vector<Point> outline = hit_area_outline(shaped, options);
  for (std::size_t i = 0; i < outline.size(); ++i)
    painter.line(outline[i], outline[(i + 1) % outline.size()], color, 1.5F);
}

// Draws a curve's hit area as an offset curve on each side. Each free end is closed with the end of
// the hit area of a short straight line along the tangent there.
void draw_hit_area(const Line& curve, const PickOptions& options, const OverlayPainter& painter,
                   Color color) {
  const RefinementArea refinement_area =
      painter.refinement_area(8 + options.tolerance * painter.camera().zoom);
  for (std::uint32_t index = 0; index < curve.segment_count(); ++index) {
    CurveSpan span = curve.span(index);
    span.chord.style.cap = Cap::round;
    const auto side_offset = [&](Point point) {
      const double u = span.nearest(point).u;
      return perpendicular(span.heading(u)) * hit_reach(curve.width_at(span.t_at(u)), options);
    };
    const bool is_out_of_view =
        distance_to_segment(span.chord, refinement_area.centre) >
        refinement_area.radius + hit_reach(span.chord.style.width, options) + span.sag;
    if (is_out_of_view) continue;
    refine(span, refinement_area, [&](const Segment& chord) {
      for (const double side : {-1, 1}) {
        painter.line(chord.a + side_offset(chord.a) * side, chord.b + side_offset(chord.b) * side,
                     color, 1.5F);
      }
    });
  }
  for (const End end : {End::a, End::b}) {
    if (curve.segment.joined(end)) continue;
    const Point endpoint = curve.segment.at(end);
    const Point outwards = end == End::a ? -curve.span(0).heading(0)
                                         : curve.span(curve.segment_count() - 1).heading(1);
    Style style = curve.segment.style;
    style.width = curve.widths()[end];
    const double reach = hit_reach(style.width, options);
    std::vector<Point> edge =
        hit_area_outline({{endpoint - outwards * 4 * reach, endpoint, style}}, options);
    // Only the outline's end is kept, and its points are sorted from one side to the other.
    std::erase_if(edge, [&](Point point) { return dot(point - endpoint, outwards) < -reach; });
    std::ranges::sort(edge, {}, [&](Point point) { return cross(outwards, point - endpoint); });
    Point last = endpoint - perpendicular(outwards) * reach;
    edge.push_back(endpoint + perpendicular(outwards) * reach);
    for (const Point point : edge) painter.line(std::exchange(last, point), point, color, 1.5F);
  }
}

// A straight line is extended past its ends for the projection. A curve cannot be, so this returns
// its nearest point.
Projection project_onto_curve(const CurveSpan& span, Point position) {
  const Foot foot = span.nearest(position);
  return {span.t_at(foot.u), foot.point, foot.distance};
}

}  // namespace

void draw_projection(const Workspace& workspace, Point position, const OverlayPainter& painter,
                     Color guide) {
  const PickOptions options = workspace.pick_options();
  const auto hit = workspace.pick(position);
  const auto nearest_line = [&] {
    return pick_line(
        workspace.document(), position,
        {.tolerance = infinity, .minimum_width = options.minimum_width, .accept = options.accept},
        workspace.shown());
  };
  const auto shown = hit ? hit : nearest_line();
  if (!shown) return;

  Line line = extract_line(workspace.drawing(), shown->id);
  // If the canvas shows only centre lines, then picking ignores widths too.
  const bool has_ink = workspace.shown() == Shown::ink;
  if (!has_ink) {
    line.set_widths({0, 0});
    line.segment.style.cap = Cap::round;
  }
  const CurveSpan span = span_of(workspace.drawing(), shown->id);
  const Projection projection =
      line.curve ? project_onto_curve(span, position) : project(line.segment, position);
  const bool is_beside = linepick::is_beside(span, position);
  const Color color = hit ? hit_color : miss_color;

  if (line.curve) {
    draw_hit_area(line, options, painter, color);
    const Point tangent = span.heading(span.nearest(position).u) * (60 / workspace.camera.zoom);
    painter.dashed_line(projection.foot - tangent, projection.foot + tangent, guide);
  } else {
    const auto end_shapes =
        has_ink ? end_shapes_of(workspace.drawing().view(), shown->id) : std::nullopt;
    draw_hit_area(ShapedSegment{line.segment, end_shapes}, options, painter, color);
    if (!is_beside)
      painter.dashed_line(nearest_on_segment(line.segment, position), projection.foot, guide);
  }
  painter.line(position, projection.foot, shade::white, 3.5F);
  painter.line(position, projection.foot, color, 1.5F);
  painter.dot(line.segment.a, 3.5F, guide, shade::white);
  painter.dot(projection.foot, 4.5F, color, shade::white);

  const Unit unit = workspace.properties().unit;
  painter.label(
      position,
      fmt::format("t = {:.3f}\nperpendicular  {}\nto the ink  {}\ntolerance  {}: {}", projection.t,
                  is_beside ? format_length(projection.distance, unit, 3) : "none",
                  format_length(shown->distance, unit, 3),
                  format_length(options.tolerance, unit, 3), hit ? "a hit" : "a miss"));
}

}  // namespace linepick::ui

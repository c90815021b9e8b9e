#include <linepick/editor/tools/drawing/shape_tools.hpp>

#include <array>

#include <linepick/editor/actions/shaping_proposals.hpp>
#include <linepick/editor/quantities/measuring.hpp>
#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/model/error.hpp>

namespace linepick {

void ShapeTool::begin() {
  workspace().pen.check_can_draw();
  workspace().selection.clear();
}

Preview ShapeTool::preview_of(const Points& points) const {
  NewShape shape = shape_of(points);
  return {.reshaped = std::move(shape.lines), .label = std::move(shape.size)};
}

void ShapeTool::finish(const Points& points) {
  NewShape shape = shape_of(points);
  submit_proposal(workspace(), propose_shape(workspace(), std::move(shape.lines), shape.name));
}

ShapeTool::NewShape RectangleTool::shape_of(const Points& points) const {
  const auto [corner, opposite] = std::pair{points.all[0], points.all[1]};
  return {"Rectangle", shape_maker_for(workspace()).rectangle(corner, opposite),
          format_size(workspace(), opposite - corner)};
}

std::string RectangleTool::hint() const {
  return placed() == 0
             ? "Drag a rectangle, or click its first corner, or type that: x y and Enter."
             : "Click the opposite corner, or type a size, 12x3, and Enter. Shift makes a square.";
}

ShapeTool::NewShape CircleTool::shape_of(const Points& points) const {
  const double radius =
      points.typed_length ? *points.typed_length / 2 : distance(points.all[0], points.all[1]);
  return {"Circle", shape_maker_for(workspace()).circle(points.all[0], radius),
          format_length(2 * radius, workspace().properties().unit, 5) + " across"};
}

std::string CircleTool::hint() const {
  return placed() == 0 ? "Drag out from the centre, or click it, or type it: x y and Enter."
                       : "Click a point on the circle, or type its diameter and Enter.";
}

ShapeTool::NewShape ArcTool::shape_of(const Points& points) const {
  const Unit unit = workspace().properties().unit;
  const auto [from, to] = std::pair{points.all[0], points.all[1]};
  if (from == to) throw Error("an arc's ends must differ");
  const ShapeMaker shapes = shape_maker_for(workspace());
  // Until the second end is placed, the preview is the straight line between the ends.
  if (points.all.size() == 2)
    return {"Arc", shapes.arc(arc_through(from, midpoint(from, to), to)),
            format_length_and_angle(workspace(), to - from)};

  Curve curve = arc_through(from, points.all[2], to);
  // A typed radius gives the shorter arc, on the side of the chord where the pointer is.
  if (const auto radius = points.typed_length) {
    const double half_chord = distance(from, to) / 2;
    if (*radius < half_chord * (1 - 1e-12))
      throw Error("between those ends, the radius is at least " +
                  format_length(half_chord, unit, 6));
    const double sweep =
        2 * std::asin(std::min(half_chord / *radius, 1.0)) * 180 / std::numbers::pi;
    const bool bulges_left = cross(to - from, snapped_pointer().point - from) > 0;
    curve = {arc_between(from, to, bulges_left ? -sweep : sweep), from, to};
  }
  const Arc* const arc = curve.arc();
  return {"Arc", shapes.arc(curve),
          arc != nullptr ? "radius " + format_length(arc->radii().x, unit, 5) + "   " +
                               format_number(std::abs(arc->sweep_degrees), 3) + "°"
                         : "straight"};
}

std::string ArcTool::hint() const {
  constexpr std::array hints{
      "Click where the arc begins, or type that: x y and Enter.",
      "Click where it ends, or type that: x y, or @dx dy, or a length.",
      "Click a point on the arc, or type its radius and Enter: it bulges towards the pointer."};
  return hints[placed()];
}

// The first point is the centre. The second is a corner or, if the size is measured across the
// flats, the middle of a side.
ShapeTool::NewShape PolygonTool::shape_of(const Points& points) const {
  const auto [sides, across_flats] =
      std::pair{workspace().options.sides, workspace().options.across_flats};
  const Point offset = points.all[1] - points.all[0];
  const double radius = points.typed_length ? *points.typed_length / 2 : length(offset);
  const double bearing = degrees_of(offset);
  // This removes the rounding error from an angle that is meant to be a multiple of 15 degrees.
  const double degrees = std::abs(bearing - nearest_angle_step(bearing)) < 1e-9
                             ? nearest_angle_step(bearing)
                             : bearing;
  // Across the flats, a corner is half a side further round, at the radius divided by the cosine of
  // that angle.
  const double turn = across_flats ? 180.0 / sides : 0;
  const double cosine = direction_at(turn).x;
  return {
      "Polygon",
      shape_maker_for(workspace()).polygon(points.all[0], radius / cosine, degrees + turn, sides),
      format_length(2 * radius, workspace().properties().unit, 5) +
          (across_flats ? " across the flats" : " across the corners")};
}

std::string PolygonTool::hint() const {
  return placed() == 0
             ? "Drag out from the centre, or click it, or type it. The sidebar sets the sides."
             : "Click, or type how far across it is and Enter. Shift holds the angle.";
}

void PolygonTool::fill_panel(ToolPanel& panel) const {
  ToolOptions& options = workspace().options;
  panel.title("Polygon");
  panel.count_field("Sides", options.sides, 3, max_polygon_sides);
  if (const auto chosen =
          panel.choice("Across", std::array{"Corners", "Flats"}, options.across_flats ? 1 : 0))
    options.across_flats = chosen == 1;
  panel.separator();
  panel.inspector();
}

}  // namespace linepick

#include <linepick/io/dxf/writing/entity_plan.hpp>

#include <algorithm>
#include <array>

#include <linepick/io/patch/file_coordinate_mapper.hpp>

namespace linepick::dxf {
namespace {

// These are in the order of `EntityType`.
constexpr std::array<std::string_view, 8> type_names{"POINT",  "LINE", "LWPOLYLINE", "POLYLINE",
                                                     "CIRCLE", "ARC",  "ELLIPSE",    "SPLINE"};

// Adding 0.0, here and below, turns -0 into 0.
void write_point(int code, Point point, Output& out) {
  out.print("{}\n{}\n{}\n{}\n{}\n0\n", code, point.x + 0.0, code + 10, point.y + 0.0, code + 20);
}

void write_circular(const Arc& arc, Output& out) {
  out.print("100\nAcDbCircle\n");
  write_point(10, arc.centre(), out);
  out.print("40\n{}\n", arc.radii().x);
  if (!arc.is_whole())
    out.print("100\nAcDbArc\n50\n{}\n51\n{}\n", arc.start_degrees + 0.0, arc.end_degrees + 0.0);
}

// The groups are the centre (10), the major semi-axis (11), the normal (210), the ratio of the axes
// (40), and the parameters of the ends in radians (41 and 42).
void write_elliptical(const Arc& arc, Output& out) {
  const auto radians = [](double degrees) {
    return without_float_noise(degrees / (180 / std::numbers::pi));
  };
  const double start = arc.is_whole() ? 0 : arc.start_degrees;
  const double end = start + arc.sweep_degrees;
  out.print("100\nAcDbEllipse\n");
  write_point(10, arc.centre(), out);
  write_point(11, arc.frame.x_axis, out);
  out.print("210\n0\n220\n0\n230\n1\n40\n{}\n41\n{}\n42\n{}\n",
            without_float_noise(arc.radii().y / arc.radii().x), radians(start),
            radians(end > 360 + 1e-9 ? end - 360 : end));
}

// DXF's arcs run counter-clockwise and its whole ones start at 0, so `own` records any difference.
void write_arc(Arc arc, OwnData& own, Output& out) {
  own.reversed = arc.sweep_degrees < 0;
  if (own.reversed) arc = part_of(arc, 1, 0);
  // DXF requires an ellipse's first axis to be the major one.
  const double turn = arc.radii().y > arc.radii().x ? 90 : 0;
  if (turn != 0) arc.frame = {arc.frame.y_axis, -arc.frame.x_axis, arc.centre()};
  // Only the angles of a reversed, turned or whole arc are normalised. The rest are written just as
  // they were read.
  if (own.reversed || turn != 0 || arc.is_whole()) {
    arc.start_degrees = wrap_degrees(arc.start_degrees - turn);
    arc.end_degrees = wrap_degrees(arc.end_degrees - turn);
  }
  if (arc.is_whole()) own.start_degrees = arc.start_degrees;
  arc.is_circular() ? write_circular(arc, out) : write_elliptical(arc, out);
}

void write_spline(const Spline& spline, Output& out) {
  constexpr int rational_flag = 4;
  constexpr int planar_flag = 8;
  const SplineMetadata& metadata = spline.metadata;
  const bool weighted =
      std::ranges::any_of(spline.controls, [](const ControlPoint& one) { return one.weight != 1; });
  // The groups are the normal (210), the flags (70), the degree (71), and the numbers of knots
  // (72), control points (73) and fit points (74).
  out.print("100\nAcDbSpline\n210\n0\n220\n0\n230\n1\n70\n{}\n71\n{}\n72\n{}\n73\n{}\n74\n{}\n",
            planar_flag | (metadata.closed ? closed_flag : 0) |
                (metadata.periodic ? periodic_spline_flag : 0) | (weighted ? rational_flag : 0),
            spline.degree, spline.knots.size(), spline.controls.size(), metadata.fit_points.size());
  if (metadata.start_tangent != Point{}) write_point(12, metadata.start_tangent, out);
  if (metadata.end_tangent != Point{}) write_point(13, metadata.end_tangent, out);
  for (const double knot : spline.knots) out.print("40\n{}\n", knot);
  for (const auto [point, weight] : spline.controls) {
    write_point(10, point, out);
    if (weighted) out.print("41\n{}\n", weight);
  }
  for (const Point point : metadata.fit_points) write_point(11, point, out);
}

}  // namespace

Spline spline_of(const Bezier& bezier) {
  std::vector<ControlPoint> controls;
  for (const Point point : bezier.controls()) controls.push_back({point});
  return Spline::clamped(bezier.degree, std::move(controls));
}

std::string_view type_name(EntityType type) {
  return type_names[static_cast<std::size_t>(type)];
}

std::optional<EntityType> entity_type_named(std::string_view name) {
  for (std::size_t i = 0; i < type_names.size(); ++i) {
    if (same_ignoring_case(type_names[i], name)) return static_cast<EntityType>(i);
  }
  return std::nullopt;
}

double PolylineVertex::bulge() const {
  const Point quarter = direction_at(sweep_degrees / 4);
  return without_float_noise(quarter.y / quarter.x);
}

void write_shape(EntityPlan& plan, Output& out, PolylineHeader header) {
  switch (plan.type) {
    case EntityType::point:
      return out.print("100\nAcDbPoint\n10\n{}\n20\n{}\n30\n0\n", plan.from.x, plan.from.y);
    case EntityType::line:
      return out.print("100\nAcDbLine\n10\n{}\n20\n{}\n30\n0\n11\n{}\n21\n{}\n31\n0\n", plan.from.x,
                       plan.from.y, plan.to.x, plan.to.y);
    case EntityType::lwpolyline:
      return out.print("100\nAcDbPolyline\n90\n{}\n70\n{}\n", header.vertex_count, header.flags);
    case EntityType::polyline:
      return out.print("100\nAcDb2dPolyline\n66\n1\n10\n0\n20\n0\n30\n0\n70\n{}\n", header.flags);
    case EntityType::circle:
    case EntityType::arc:
    case EntityType::ellipse:
    case EntityType::spline: {
      const CurveShape& shape = plan.curve->shape;
      if (const auto* arc = std::get_if<Arc>(&shape)) return write_arc(*arc, plan.own, out);
      if (const auto* spline = std::get_if<Spline>(&shape)) return write_spline(*spline, out);
      return write_spline(spline_of(std::get<Bezier>(shape)), out);
    }
  }
}

}  // namespace linepick::dxf

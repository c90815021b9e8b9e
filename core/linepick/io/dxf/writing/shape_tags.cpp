#include <linepick/io/dxf/writing/shape_tags.hpp>

#include <algorithm>

#include <linepick/io/patch/placing.hpp>

namespace linepick::dxf {
namespace {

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

void write_elliptical(const Arc& arc, Output& out) {
  const auto radians = [](double degrees) { return tidied(degrees / (180 / std::numbers::pi)); };
  const double start = arc.is_whole() ? 0 : arc.start_degrees;
  const double end = start + arc.sweep_degrees;
  out.print("100\nAcDbEllipse\n");
  write_point(10, arc.centre(), out);
  write_point(11, arc.frame.x_axis, out);
  out.print("210\n0\n220\n0\n230\n1\n40\n{}\n41\n{}\n42\n{}\n",
            tidied(arc.radii().y / arc.radii().x), radians(start),
            radians(end > 360 + 1e-9 ? end - 360 : end));
}

void write_arc(Arc arc, OwnData& own, Output& out) {
  own.reversed = arc.sweep_degrees < 0;
  if (own.reversed) arc = part_of(arc, 1, 0);
  // An ellipse's first axis must be its longer one.
  const double turn = arc.radii().y > arc.radii().x ? 90 : 0;
  if (turn != 0) arc.frame = {arc.frame.y_axis, -arc.frame.x_axis, arc.centre()};
  // Other angles are as a file gave them.
  if (own.reversed || turn != 0 || arc.is_whole()) {
    arc.start_degrees = within_a_turn(arc.start_degrees - turn);
    arc.end_degrees = within_a_turn(arc.end_degrees - turn);
  }
  if (arc.is_whole()) own.start_degrees = arc.start_degrees;
  arc.is_circular() ? write_circular(arc, out) : write_elliptical(arc, out);
}

void write_spline(const Spline& spline, Output& out) {
  constexpr int planar_flag = 8;
  const SplineNotes& notes = spline.notes;
  const bool weighted =
      std::ranges::any_of(spline.controls, [](const Control& one) { return one.weight != 1; });
  out.print("100\nAcDbSpline\n210\n0\n220\n0\n230\n1\n70\n{}\n71\n{}\n72\n{}\n73\n{}\n74\n{}\n",
            planar_flag | (notes.closed ? 1 : 0) | (notes.periodic ? 2 : 0) | (weighted ? 4 : 0),
            spline.degree, spline.knots.size(), spline.controls.size(), notes.fit_points.size());
  if (notes.start_tangent != Point{}) write_point(12, notes.start_tangent, out);
  if (notes.end_tangent != Point{}) write_point(13, notes.end_tangent, out);
  for (const double knot : spline.knots) out.print("40\n{}\n", knot);
  for (const auto [point, weight] : spline.controls) {
    write_point(10, point, out);
    if (weighted) out.print("41\n{}\n", weight);
  }
  for (const Point point : notes.fit_points) write_point(11, point, out);
}

}  // namespace

void write_point_entity(Point point, Output& out) {
  out.print("100\nAcDbPoint\n10\n{}\n20\n{}\n30\n0\n", point.x, point.y);
}

void write_line_entity(Point from, Point to, Output& out) {
  out.print("100\nAcDbLine\n10\n{}\n20\n{}\n30\n0\n11\n{}\n21\n{}\n31\n0\n", from.x, from.y, to.x,
            to.y);
}

std::string_view entity_type_of(const Curve& curve) {
  if (curve.arc() == nullptr) return "SPLINE";
  if (!curve.arc()->is_circular()) return "ELLIPSE";
  return curve.arc()->is_whole() ? "CIRCLE" : "ARC";
}

void write_curve(const Curve& curve, OwnData& own, Output& out) {
  if (curve.arc() != nullptr) return write_arc(*curve.arc(), own, out);
  if (const auto* spline = std::get_if<Spline>(&curve.shape)) return write_spline(*spline, out);
  const auto& bezier = std::get<Bezier>(curve.shape);
  std::vector<Control> controls;
  for (const Point point : bezier.controls()) controls.push_back({point});
  write_spline(Spline::clamped(bezier.degree, std::move(controls)), out);
}

double bulge_of(double sweep_degrees) {
  const Point quarter = direction_at(sweep_degrees / 4);
  return tidied(quarter.y / quarter.x);
}

}  // namespace linepick::dxf

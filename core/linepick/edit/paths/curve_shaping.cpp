#include <linepick/edit/paths/curve_shaping.hpp>

namespace linepick {
namespace {

std::vector<Point> control_points(const Curve& curve) {
  std::vector<Point> points;
  if (const auto* bezier = std::get_if<Bezier>(&curve.shape))
    points.assign(bezier->controls().begin(), bezier->controls().end());
  if (const auto* spline = std::get_if<Spline>(&curve.shape)) {
    for (const ControlPoint& control : spline->controls) points.push_back(control.point);
  }
  return points;
}

Curve with_control_at(const Curve& curve, std::size_t which, Point place) {
  const std::vector<Point> points = control_points(curve);
  CurveShape shape = curve.shape;
  auto* const spline = std::get_if<Spline>(&shape);
  const std::size_t degree = spline != nullptr ? spline->degree : 1;
  // A closed curve repeats its first control point at its end or, if it is an unclamped spline, its
  // first `degree` points. Both copies must move, or the curve would open.
  const std::size_t repeated = spline != nullptr && !spline->is_clamped() ? degree : 1;
  const bool is_closed = curve.from == curve.to;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const bool is_its_twin = is_closed && points[i] == points[which] &&
                             std::max(i, which) - std::min(i, which) == points.size() - repeated;
    if (i != which && !is_its_twin) continue;
    (spline != nullptr ? spline->controls[i].point : std::get<Bezier>(shape).points[i]) = place;
  }
  // `metadata` holds extra data from the spline's file. All but these two flags describe the old
  // shape, and so are dropped.
  if (spline != nullptr) spline->metadata = {spline->metadata.closed, spline->metadata.periodic};

  // A curve's stored ends may differ from its shape's by rounding. An end that has not moved keeps
  // its stored point, so that it still meets its neighbour.
  const Curve before = curve_of(curve.shape);
  Curve after = curve_of(std::move(shape));
  if (after.from == before.from) after.from = curve.from;
  if (after.to == before.to) after.to = curve.to;
  return is_closed ? with_ends(after, after.from, after.from) : after;
}

}  // namespace

std::vector<Grip> inner_grips(const Curve& curve, bool is_a_loop) {
  using enum Grip::Kind;
  if (const Arc* arc = curve.arc()) {
    if (!is_a_loop) return {{centre, arc->centre()}, {middle, arc->at(0.5)}};
    std::vector<Grip> grips{{centre, arc->centre()}, {first_radius, arc->frame({1, 0})}};
    if (!arc->is_circular()) grips.push_back({second_radius, arc->frame({0, 1})});
    return grips;
  }
  const auto* const spline = std::get_if<Spline>(&curve.shape);
  // A control point that is also an end of the curve has an end grip already, and is skipped.
  const std::size_t at_each_end = is_a_loop || (spline != nullptr && !spline->is_clamped()) ? 0 : 1;
  const std::vector<Point> points = control_points(curve);
  std::vector<Grip> grips;
  for (std::size_t i = at_each_end; i + at_each_end < points.size(); ++i)
    grips.push_back({control, points[i], i});
  return grips;
}

std::vector<Segment> control_lines(const Curve& curve) {
  const std::vector<Point> points = control_points(curve);
  const bool is_a_cubic = points.size() == 4 && std::holds_alternative<Bezier>(curve.shape);
  std::vector<Segment> arms;
  for (std::size_t i = 0; i + 1 < points.size(); i += is_a_cubic ? 2 : 1)
    arms.push_back({points[i], points[i + 1]});
  return arms;
}

Curve with_grip_at(const Curve& curve, const Grip& grip, Point place) {
  if (grip.kind == Grip::Kind::control) return with_control_at(curve, grip.control, place);
  const Arc& arc = *curve.arc();
  if (grip.kind == Grip::Kind::middle) {
    const bool is_between_ends = curve.from != curve.to && place != curve.from && place != curve.to;
    return is_between_ends ? arc_through(curve.from, place, curve.to, arc) : curve;
  }
  const double radius = distance(place, arc.centre());
  if (radius == 0) return curve;
  if (arc.is_circular()) return with_radii(arc, {radius, radius});
  return with_radii(arc, grip.kind == Grip::Kind::first_radius ? Point{radius, arc.radii().y}
                                                               : Point{arc.radii().x, radius});
}

Curve with_radii(Arc arc, Point radii) {
  const Point along = arc.frame.x_axis / arc.radii().x;
  arc.frame.x_axis = along * radii.x;
  arc.frame.y_axis = perpendicular(along) * radii.y;
  // The identity transform normalises the arc, which matters if an ellipse has become a circle.
  return transformed(curve_of(arc), {});
}

ArcAngles angles_of(const Arc& arc, bool y_up) {
  const auto seen = [&](double degrees) {
    if (!arc.is_circular()) degrees = degrees_of(arc.frame.of_vector(direction_at(degrees)));
    return wrap_degrees(y_up ? degrees : -degrees);
  };
  const ArcAngles as_drawn{seen(arc.start_degrees), seen(arc.end_degrees)};
  return (arc.sweep_degrees > 0) == y_up ? as_drawn : ArcAngles{as_drawn.to, as_drawn.from};
}

Curve with_angles(Arc arc, ArcAngles angles, bool y_up) {
  const auto in_frame = [&](double seen) {
    const double degrees = y_up ? seen : -seen;
    return wrap_degrees(
        arc.is_circular()
            ? degrees
            : degrees_of(arc.in_frame(arc.centre() + direction_at(degrees) * arc.radii().x)));
  };
  if ((arc.sweep_degrees > 0) != y_up) std::swap(angles.from, angles.to);
  const double sign = std::copysign(1, arc.sweep_degrees);
  const double start = in_frame(angles.from);
  const double end = in_frame(angles.to);
  const double swept = wrap_degrees((end - start) * sign);
  return curve_of(Arc{arc.frame, start, sign * (swept == 0 ? 360 : swept), end});
}

}  // namespace linepick

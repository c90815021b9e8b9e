#include <linepick/geometry/curves/curve.hpp>

#include <algorithm>

#include <linepick/geometry/projection.hpp>

namespace linepick {
namespace {

// With fewer degrees of sweep than this, the centre is so distant that its rounding error is more
// than the arc's bulge.
constexpr double least_sweep = 1e-5;
// The smallest ratio of an ellipse's axes that CAD programs accept.
constexpr double flattest_ellipse = 1e-6;

// Returns a bound on the rounding error of coordinates as large as the curve's.
double rounding_near(const Curve& curve) {
  return 1e-14 * (length(curve.from) + length(curve.to));
}

// Returns the polyline that a flat ellipse becomes, which goes back and forth along the long axis.
Spline flattened(const Arc& arc) {
  const double long_axis_degrees = arc.radii().x >= arc.radii().y ? 0 : 90;
  const double direction = std::copysign(1, arc.sweep_degrees);
  // It turns back at each tip of the long axis, and so every 180 degrees.
  const double to_first_tip =
      180 - std::fmod(wrap_degrees(direction * (arc.start_degrees - long_axis_degrees)), 180);
  std::vector<ControlPoint> corners{{arc.at(0)}};
  for (double swept = to_first_tip; swept < std::abs(arc.sweep_degrees); swept += 180)
    corners.push_back({arc.at(swept / std::abs(arc.sweep_degrees))});
  corners.push_back({arc.at(1)});
  return Spline::clamped(1, std::move(corners));
}

Curve straight(Point from, Point to) {
  return {Bezier::quadratic(from, midpoint(from, to), to), from, to};
}

Curve arc_by_sweep(Point from, Point to, double sweep, const Arc& like) {
  if (from == to || std::abs(sweep) < least_sweep || std::abs(sweep) > 360 - least_sweep)
    return straight(from, to);
  return {arc_between(from, to, sweep, like), from, to};
}

// Reshapes an arc as `with_ends` describes. If a long arc's ends meet, it becomes the whole ellipse
// that has them opposite its middle point.
Curve arc_with_ends(const Arc& arc, Point from, Point to) {
  if (std::abs(arc.sweep_degrees) <= 180) return arc_by_sweep(from, to, arc.sweep_degrees, arc);
  if (from != to) return arc_through(from, arc.at(0.5), to, arc);
  const Point spoke = (arc.in_frame(from) - arc.in_frame(arc.at(0.5))) / 2;
  return {Arc{{arc.frame.x_axis * length(spoke), arc.frame.y_axis * length(spoke),
               midpoint(from, arc.at(0.5))},
              wrap_degrees(degrees_of(spoke)),
              std::copysign(360, arc.sweep_degrees)},
          from, to};
}

// Moves the first and last control points to `from` and `to`. With `with_neighbours`, the control
// point next to each moves as far. `point_of` returns a reference to a control's position.
template <class Controls, class PointOf>
void move_end_controls(Controls&& controls, Point from, Point to, bool with_neighbours,
                       PointOf point_of) {
  const auto move = [&](const auto& end, Point place) {
    if (with_neighbours) point_of(end[1]) = point_of(end[1]) + (place - point_of(end[0]));
    point_of(end[0]) = place;
  };
  move(controls.begin(), from);
  move(controls.rbegin(), to);
}

}  // namespace

Point Curve::at(double t) const {
  if (t == 0 || t == 1) return t == 0 ? from : to;
  return std::visit([t](const auto& kind) { return kind.at(t); }, shape);
}

Point Curve::heading(double t) const {
  return std::visit([t](const auto& kind) { return kind.heading(t); }, shape);
}

double Curve::size() const {
  return std::visit([](const auto& kind) { return kind.size(); }, shape);
}

bool Curve::is_straight() const {
  const double allowed = 1e-9 * distance(from, to) + rounding_near(*this) + 1e-100;
  if (arc() != nullptr) return std::abs(arc()->sweep_degrees) < least_sweep || size() <= allowed;
  const Segment chord{from, to};
  const auto is_on_it = [&](Point point) { return distance_to_segment(chord, point) <= allowed; };
  // A Bézier whose control points lie on its chord cannot turn back, but a spline can.
  if (const auto* bezier = std::get_if<Bezier>(&shape))
    return std::ranges::all_of(bezier->controls(), is_on_it);
  const std::vector<ControlPoint>& controls = std::get<Spline>(shape).controls;
  const auto progress = [&](const ControlPoint& control) {
    return dot(control.point - from, to - from);
  };
  return std::ranges::all_of(controls, is_on_it, &ControlPoint::point) &&
         std::ranges::is_sorted(controls, {}, progress);
}

Box Curve::defining_box() const {
  Box box = Box::around(from, to);
  if (arc() != nullptr) box.include(arc()->centre());
  if (const auto* bezier = std::get_if<Bezier>(&shape)) {
    for (const Point point : bezier->controls()) box.include(point);
  }
  if (const auto* spline = std::get_if<Spline>(&shape)) {
    for (const ControlPoint& control : spline->controls) box.include(control.point);
  }
  return box;
}

Curve curve_of(CurveShape shape) {
  const auto at = [&](double t) {
    return std::visit([t](const auto& kind) { return kind.at(t); }, shape);
  };
  const auto* const arc = std::get_if<Arc>(&shape);
  const Point from = at(0);
  const Point to = arc != nullptr && arc->is_whole() ? from : at(1);
  return {std::move(shape), from, to};
}

Curve transformed(const Curve& curve, const Transform& transform) {
  // Adding zero turns -0 into 0, so that no file gets a "-0".
  Curve result{
      std::visit([&](const auto& kind) -> CurveShape { return transformed(kind, transform); },
                 curve.shape),
      transform(curve.from) + Point{}, transform(curve.to) + Point{}};
  if (const Arc* arc = result.arc()) {
    const Point radii = arc->radii();
    if (std::min(radii.x, radii.y) < flattest_ellipse * std::max(radii.x, radii.y))
      result.shape = flattened(*arc);
  }
  return result;
}

Curve part_of(const Curve& curve, double from, double to) {
  return {std::visit([&](const auto& kind) -> CurveShape { return part_of(kind, from, to); },
                     curve.shape),
          curve.at(from), curve.at(to)};
}

Curve with_ends(Curve curve, Point from, Point to) {
  if (from == curve.from && to == curve.to) return curve;
  const Curve own = curve_of(curve.shape);
  // Ends that move only by rounding error should leave the shape alone, as far as they can.
  const bool by_rounding = std::max(distance(own.from, from), distance(own.to, to)) <=
                           1e-8 * curve.size() + rounding_near(curve);
  if (curve.arc() != nullptr && !by_rounding) return arc_with_ends(*curve.arc(), from, to);
  if (auto* bezier = std::get_if<Bezier>(&curve.shape)) {
    move_end_controls(bezier->controls(), from, to, bezier->degree == 3 && !by_rounding,
                      [](Point& point) -> Point& { return point; });
  }
  if (auto* spline = std::get_if<Spline>(&curve.shape)) {
    // Taking the whole as a part clamps the spline, so that its ends are control points.
    if (!by_rounding) *spline = part_of(*spline, 0, 1);
    if (spline->is_clamped()) {
      move_end_controls(spline->controls, from, to, spline->degree >= 3 && !by_rounding,
                        [](ControlPoint& control) -> Point& { return control.point; });
    }
  }
  return {std::move(curve.shape), from, to};
}

Curve arc_through(Point from, Point middle, Point to, const Arc& like) {
  return arc_by_sweep(from, to, sweep_through(from, middle, to, like), like);
}

}  // namespace linepick

#include <linepick/geometry/curves/arc.hpp>

#include <algorithm>

namespace linepick {
namespace {

// Axes that are this close to perpendicular, or to equal length, are taken to be so.
constexpr double axis_rounding = 1e-12;

void add_to_angles(Arc& arc, double degrees) {
  if (degrees == 0) return;
  arc.start_degrees = wrap_degrees(arc.start_degrees + degrees);
  arc.end_degrees = wrap_degrees(arc.end_degrees + degrees);
}

// Replaces skewed axes with the ellipse's principal axes. The length of x cos(a) + y sin(a) is
// greatest where tan(2a) = 2 x.y / (x.x - y.y).
void make_axes_perpendicular(Arc& arc) {
  const Point x = arc.frame.x_axis;
  const Point y = arc.frame.y_axis;
  if (std::abs(dot(x, y)) <= axis_rounding * length(x) * length(y)) return;
  const double turn = degrees_of({dot(x, x) - dot(y, y), 2 * dot(x, y)}) / 2;
  const Point major = arc.frame.of_vector(direction_at(turn));
  arc.frame.x_axis = major;
  arc.frame.y_axis = perpendicular(major) * (cross(x, y) / dot(major, major));
  add_to_angles(arc, -turn);
}

}  // namespace

Point Arc::in_frame(Point point) const {
  const Point away = point - centre();
  return {dot(away, frame.x_axis) / dot(frame.x_axis, frame.x_axis),
          dot(away, frame.y_axis) / dot(frame.y_axis, frame.y_axis)};
}

double Arc::parameter_towards(Point point, double near) const {
  const double turn = degrees_of(in_frame(point)) - (start_degrees + near * sweep_degrees);
  return near + std::remainder(turn, 360) / sweep_degrees;
}

Arc transformed(const Arc& arc, const Transform& transform) {
  Arc result = arc;
  result.frame = transform * arc.frame;
  // A mirrored frame is flipped back, which negates the angles. Unlike -x, 0 - x never gives -0.
  if (cross(result.frame.x_axis, result.frame.y_axis) < 0) {
    result.frame.y_axis = -result.frame.y_axis;
    for (double* angle : {&result.start_degrees, &result.sweep_degrees, &result.end_degrees})
      *angle = 0 - *angle;
  }
  make_axes_perpendicular(result);

  const Point radii = result.radii();
  if (std::abs(radii.x - radii.y) > axis_rounding * radii.x) return result;
  // It is a circle. Rotating it must not change its radius, even in the last bit.
  const double before = arc.radii().x;
  const double radius = std::abs(radii.x - before) <= 1e-15 * before ? before : radii.x;
  add_to_angles(result, degrees_of(result.frame.x_axis));
  result.frame = Arc::of_circle(result.centre(), radius).frame;
  return result;
}

Arc part_of(const Arc& arc, double from, double to) {
  const auto angle_at = [&](double t) {
    if (t == 0 || t == 1) return t == 0 ? arc.start_degrees : arc.end_degrees;
    return wrap_degrees(arc.start_degrees + t * arc.sweep_degrees);
  };
  const double sweep = (to - from) * arc.sweep_degrees;
  const bool is_whole_turn = std::abs(sweep) > 360 - 1e-9;
  return {arc.frame, angle_at(from), is_whole_turn ? std::copysign(360, sweep) : sweep,
          angle_at(to)};
}

// The centre is on the chord's perpendicular bisector, cot(sweep / 2) half chords from the chord.
Arc arc_between(Point from, Point to, double sweep_degrees, const Arc& like) {
  Arc shape = like;
  shape.frame.origin = {};
  const Point half_chord = shape.in_frame(to - from) / 2;
  const Point half_sweep = direction_at(sweep_degrees / 2);
  const Point inwards = perpendicular(half_chord) * (half_sweep.x / half_sweep.y);
  const double scale = length(half_chord + inwards);
  const double start = wrap_degrees(degrees_of(-half_chord - inwards));
  return {{like.frame.x_axis * scale, like.frame.y_axis * scale,
           midpoint(from, to) + shape.frame.of_vector(inwards)},
          start,
          sweep_degrees,
          wrap_degrees(start + sweep_degrees)};
}

// An arc turns through twice the angle between any two consecutive chords that span it.
double sweep_through(Point from, Point middle, Point to, const Arc& like) {
  Arc shape = like;
  shape.frame.origin = {};
  const Point first = shape.in_frame(middle - from);
  const Point second = shape.in_frame(to - middle);
  return 2 * degrees_of({dot(first, second), cross(first, second)});
}

double wrap_degrees(double degrees) {
  // Adding zero turns -0 into 0.
  const double rest = std::fmod(degrees, 360) + 0.0;
  return rest < 0 ? std::fmod(rest + 360, 360) : rest;
}

}  // namespace linepick

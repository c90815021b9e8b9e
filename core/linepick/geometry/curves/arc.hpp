// Arcs of circles and of ellipses.
#pragma once

#include <numbers>

#include <linepick/geometry/transform.hpp>

namespace linepick {

// Part of the unit circle, seen through `frame`. Once it has been `transformed`, the frame's y axis
// is a quarter turn on from its x axis, and a circle's axes are the drawing's own.
struct Arc {
  Transform frame;
  double start_degrees = 0;
  double sweep_degrees = 360;
  // As a file stated it, which the sum may miss by a turn or by rounding.
  double end_degrees = start_degrees + sweep_degrees;

  static Arc of_circle(Point centre, double radius, double start = 0, double sweep = 360) {
    return {{{radius, 0}, {0, radius}, centre}, start, sweep};
  }

  Point centre() const { return frame.origin; }
  Point radii() const { return {length(frame.x_axis), length(frame.y_axis)}; }
  bool is_circular() const { return frame.x_axis.y == 0 && frame.x_axis.x == frame.y_axis.y; }
  bool is_whole() const { return std::abs(sweep_degrees) == 360; }
  double sweep_radians() const { return std::abs(sweep_degrees) * std::numbers::pi / 180; }
  double size() const { return frame.largest_scale() * std::min(sweep_radians(), 2.0); }

  Point at(double t) const { return frame(direction_at(start_degrees + t * sweep_degrees)); }
  Point heading(double t) const {
    return frame.of_vector(perpendicular(direction_at(start_degrees + t * sweep_degrees))) *
           sweep_degrees;
  }
  // Where the point is, when the ellipse is seen as the unit circle.
  Point in_frame(Point point) const;
  // Of the point of the whole ellipse in that direction: the t that is nearest to `near`.
  double parameter_towards(Point point, double near) const;

  friend bool operator==(const Arc&, const Arc&) = default;
};

Arc transformed(const Arc& arc, const Transform& transform);
// From one t to another. They may be in either order, and beyond the arc's ends.
Arc part_of(const Arc& arc, double from, double to);

// Of an ellipse with the proportions and the tilt of `like`. The ends must differ, and the sweep
// must be neither nothing nor a whole turn.
Arc arc_between(Point from, Point to, double sweep_degrees, const Arc& like = {});
// That of the arc which passes through the middle point. It is 0 or 360 if they are in a line.
double sweep_through(Point from, Point middle, Point to, const Arc& like = {});

// From 0 up to 360.
double within_a_turn(double degrees);

}  // namespace linepick

// Arcs of circles and ellipses, as a drawing stores them. Angles are in degrees, so that a file's
// values are kept exactly. The parameter t runs from 0 at the start to 1 at the end.
#pragma once

#include <numbers>

#include <linepick/geometry/transform.hpp>

namespace linepick {

// An arc of the unit circle, mapped into the drawing by `frame`. `transformed` normalises the
// frame: its y axis is then a quarter turn on from its x axis, and a circle's axes are the
// drawing's own. Most functions here expect that.
struct Arc {
  Transform frame;
  double start_degrees = 0;
  double sweep_degrees = 360;
  // The end angle as a file stated it. Start plus sweep may differ by a whole turn, or by rounding.
  double end_degrees = start_degrees + sweep_degrees;

  static Arc of_circle(Point centre, double radius, double start = 0, double sweep = 360) {
    return {{{radius, 0}, {0, radius}, centre}, start, sweep};
  }

  Point centre() const { return frame.origin; }
  Point radii() const { return {length(frame.x_axis), length(frame.y_axis)}; }
  bool is_circular() const { return frame.x_axis.y == 0 && frame.x_axis.x == frame.y_axis.y; }
  bool is_whole() const { return std::abs(sweep_degrees) == 360; }
  double sweep_radians() const { return std::abs(sweep_degrees) * std::numbers::pi / 180; }
  // Returns roughly the arc's length, but no more than its diameter.
  double size() const { return frame.largest_scale() * std::min(sweep_radians(), 2.0); }

  Point at(double t) const { return frame(direction_at(start_degrees + t * sweep_degrees)); }
  // Returns a vector along the tangent, which is not normalised.
  Point heading(double t) const {
    return frame.of_vector(perpendicular(direction_at(start_degrees + t * sweep_degrees))) *
           sweep_degrees;
  }
  // Maps a point back through `frame`, into the space where the ellipse is the unit circle.
  Point in_frame(Point point) const;
  // Returns the t of the point of the whole ellipse that lies on the ray from the centre to
  // `point`. Such a t recurs at every turn, and the one nearest to `near` is returned.
  double parameter_towards(Point point, double near) const;

  friend bool operator==(const Arc&, const Arc&) = default;
};

Arc transformed(const Arc& arc, const Transform& transform);
// Returns the arc from one t to another. They may be in either order, and beyond the arc's ends.
Arc part_of(const Arc& arc, double from, double to);

// Returns an arc of an ellipse with the proportions and tilt of `like`, which is a circle by
// default. The ends must differ, and the sweep must be neither 0 nor a whole turn.
Arc arc_between(Point from, Point to, double sweep_degrees, const Arc& like = {});
// Returns the sweep of such an arc that passes through the middle point. It is 0 or 360 if the
// points are collinear.
double sweep_through(Point from, Point middle, Point to, const Arc& like = {});

// Returns the same angle in the range from 0 up to, but not including, 360.
double wrap_degrees(double degrees);

}  // namespace linepick

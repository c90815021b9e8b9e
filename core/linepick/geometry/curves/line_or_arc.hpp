// A straight line or a circular arc, as plain geometry. These are the two shapes whose offsets are
// of their own kind, so offsets, fillets and the outlines of strokes are all made of them.
//
// `Arc` is how a drawing stores an arc: it may be elliptical, and keeps a file's angles exactly.
// `from_arc` and `to_curve` convert between the two. "Left" is the side that `perpendicular` points
// to, and positions along a `LineOrArc` are distances from its start.
#pragma once

#include <optional>

#include <linepick/geometry/curves/curve.hpp>

namespace linepick {

struct LineOrArc {
  Point from;
  Point to;
  double sweep = 0;  // in radians, positive if it turns left, and 0 if it is straight
  Point centre{};
  double radius = 0;

  // The ends are given separately, so that they meet their neighbours' exactly.
  static LineOrArc from_arc(const Arc& circular, Point from, Point to);
  // Returns the arc about this centre that goes the shorter way round.
  static LineOrArc about(Point centre, Point from, Point to);
  // Returns the arc that leaves `from` along the heading, or a line if that is nearly straight.
  static LineOrArc from_tangent(Point from, Point heading, Point to);
  // This requires an arc, and not a straight line.
  Curve to_curve() const;

  bool is_straight() const { return sweep == 0; }
  double length() const { return is_straight() ? distance(from, to) : radius * std::abs(sweep); }
  // Returns the unit tangent at the foot of the perpendicular from `point`.
  Point heading_at(Point point) const;

  // These three treat the shape as a whole line or circle. `along` returns the position of a
  // point's foot. On a circle that position recurs at every turn, and the one nearest to `about` is
  // chosen.
  Point at(double along) const;
  double along(Point point, double about = 0) const;
  Point foot_of(Point point) const { return at(along(point)); }

  // An arc that is offset past its centre gets a negative radius.
  LineOrArc offset_left(double by) const;
  // Returns the same line or circle with new ends, which lie the distance `apart` from each other
  // along it.
  LineOrArc between(Point first, Point last, double apart) const;
  LineOrArc reversed() const { return {to, from, -sweep, centre, radius}; }
};

// Extends both to whole lines or circles, and returns their intersection nearest to the point.
std::optional<Point> intersection_nearest(const LineOrArc& one, const LineOrArc& other,
                                          Point point);

}  // namespace linepick

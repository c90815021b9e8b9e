// A straight line or an arc of a circle: the two shapes whose parallels are of their own kind.
// Left is the side that `perpendicular` points to.
#pragma once

#include <optional>
#include <vector>

#include <linepick/geometry/curves/curve.hpp>

namespace linepick {

struct LineOrArc {
  Point from;
  Point to;
  double sweep = 0;  // in radians, to the left; 0 if it is straight
  Point centre{};
  double radius = 0;

  static LineOrArc from_arc(const Arc& circular, Point from, Point to);
  // The shorter way round.
  static LineOrArc about(Point centre, Point from, Point to);

  bool is_straight() const { return sweep == 0; }
  double length() const { return is_straight() ? distance(from, to) : radius * std::abs(sweep); }
  // Of length 1, beside that point.
  Point heading_at(Point point) const;
  // These three go by the whole line or circle. Of the distances from its start at which a circle
  // passes the point, `along` gives the one that is nearest to `about`.
  Point at(double along) const;
  double along(Point point, double about = 0) const;
  Point foot_of(Point point) const { return at(along(point)); }

  // An arc that is moved past its centre has a radius below 0.
  LineOrArc offset_left(double by) const;
  // With these ends, which lie on it or near, and so far apart along it.
  LineOrArc between(Point first, Point last, double apart) const;
  LineOrArc reversed() const { return {to, from, -sweep, centre, radius}; }
  // It must not be straight.
  Curve to_curve() const;
};

// Where the two whole lines or circles meet, nearest to the point.
std::optional<Point> intersection_nearest(const LineOrArc& one, const LineOrArc& other,
                                          Point point);

// End to end, and within the tolerance of the curve. They have no corners but its own.
std::vector<LineOrArc> fit_lines_and_arcs(const Curve& curve, double tolerance);

}  // namespace linepick

// The geometry of a shortest route for a disc (the *token*) among walls. The walls' *ink* is the
// area that their strokes paint.
//
// Shrink the token to its centre, and grow the ink by its radius. A shortest route then bends only
// along *tangent circles*: those about the ink's corners and round ends. It is a sequence of
// straight *legs*, each tangent to two circles, and of arcs along the circles between them. Here,
// left is the side that `perpendicular` points to.
#pragma once

#include <algorithm>
#include <numbers>

#include <linepick/geometry/point.hpp>

namespace linepick {

inline constexpr double whole_turn = 2 * std::numbers::pi;

// A circle, with the direction in which the route goes round it. The start and the goal are circles
// of radius 0.
struct TangentCircle {
  Point centre;
  double radius = 0;  // negative if the route keeps the circle on its right

  friend bool operator==(const TangentCircle&, const TangentCircle&) = default;

  double side() const { return radius < 0 ? -1 : 1; }
  // Returns the point of the circle at which the route has that heading, a unit vector.
  Point tangent_point(Point heading) const { return centre - perpendicular(heading) * radius; }
  // Returns the angle along the circle between two headings, from 0 up to 2 pi.
  double turn_between(Point heading, Point later) const {
    const double turn = std::atan2(side() * cross(heading, later), dot(heading, later));
    return turn < 0 ? turn + whole_turn : turn;
  }
  Point turned(Point heading, double turn) const {
    return heading * std::cos(turn) + perpendicular(heading) * (side() * std::sin(turn));
  }
};

// Returns the direction, not normalised, of the common tangent from one circle to another. `apart`
// is from centre to centre, and `radius_change` is the second signed radius less the first. If
// there is no such tangent, it returns the direction that one would have if the circles just
// touched.
inline Point tangent_heading(Point apart, double radius_change) {
  const double run = std::sqrt(std::max(dot(apart, apart) - radius_change * radius_change, 0.0));
  return apart * run - perpendicular(apart) * radius_change;
}

// Coordinates with the origin at a circle's centre and x along a heading. They are mirrored if need
// be, so that the route always turns left round the circle.
struct CircleFrame {
  TangentCircle circle;
  Point heading;

  Point to_local(Point point) const {
    const Point away = point - circle.centre;
    return {dot(heading, away), circle.side() * cross(heading, away)};
  }
  Point direction_to_world(Point local) const {
    return heading * local.x + perpendicular(heading) * (circle.side() * local.y);
  }
  Point to_world(Point local) const { return circle.centre + direction_to_world(local); }
};

// The circle that a leg arrives at, and the leg's heading.
struct Arrival {
  TangentCircle circle;
  Point heading;

  Point point() const { return circle.tangent_point(heading); }
  // Returns the angle to a later heading. A tiny angle backwards is a rounding error, and counts as
  // 0 instead of a whole turn.
  double turn_to(Point later) const {
    const double turn = circle.turn_between(heading, later);
    return turn > whole_turn - 1e-8 ? 0 : turn;
  }
};

}  // namespace linepick

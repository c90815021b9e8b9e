// A shortest way bends only round circles: those about the ink's corners and round ends, grown by
// the token's radius. Left is the side that `perpendicular` points to.
#pragma once

#include <algorithm>
#include <numbers>

#include <linepick/geometry/point.hpp>

namespace linepick {

inline constexpr double whole_turn = 2 * std::numbers::pi;

// A circle, and which way round it is gone. The start and the goal are ones of no size.
struct TangentCircle {
  Point centre;
  double radius = 0;  // below 0 if it is kept on the right

  friend bool operator==(const TangentCircle&, const TangentCircle&) = default;

  double side() const { return radius < 0 ? -1 : 1; }
  // Where the token is while it has that heading, which must be of length 1.
  Point tangent_point(Point heading) const { return centre - perpendicular(heading) * radius; }
  // In radians, from 0 up to a whole turn.
  double turn_between(Point heading, Point later) const {
    const double turn = std::atan2(side() * cross(heading, later), dot(heading, later));
    return turn < 0 ? turn + whole_turn : turn;
  }
  Point turned(Point heading, double turn) const {
    return heading * std::cos(turn) + perpendicular(heading) * (side() * std::sin(turn));
  }
};

// Along the line that leaves one pivot and meets another, in no particular length. `apart` is from
// centre to centre, and `radius_change` is the second radius less the first. Where there is no such
// line, it is the heading with which the two come nearest to having one.
inline Point tangent_heading(Point apart, double radius_change) {
  const double run = std::sqrt(std::max(dot(apart, apart) - radius_change * radius_change, 0.0));
  return apart * run - perpendicular(apart) * radius_change;
}

// Coordinates about a pivot's centre with x along a heading, mirrored so that every turn is left.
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

// Where a way meets a pivot, and the heading with which it does.
struct Arrival {
  TangentCircle circle;
  Point heading;

  Point point() const { return circle.tangent_point(heading); }
  // A hair backwards is rounding, and not a whole turn.
  double turn_to(Point later) const {
    const double turn = circle.turn_between(heading, later);
    return turn > whole_turn - 1e-8 ? 0 : turn;
  }
};

}  // namespace linepick

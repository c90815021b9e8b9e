// Collision tests for a route of the token, which is a disc that moves among the walls: the lines
// that block it. A route is made of straight legs, and of arcs along circles about the walls'
// corners (tangent_circle.hpp). An `Arrival` is where a leg meets such a circle and an arc begins.
// Legs and arcs are tested against the walls grown by the token's radius.
//
// A shortest route touches a wall wherever it bends, so grazing contact is the normal case. To keep
// rounding from deciding whether that is a collision, routes are built for `radius`, which is one
// `tolerance` less than the token's, and are tested against walls that are grown by less again.
#pragma once

#include <linepick/geometry/ink/ink.hpp>
#include <linepick/query/route/tangent_circle.hpp>
#include <linepick/query/walls/walls.hpp>

namespace linepick {

struct Obstacles {
  const SpatialIndex& walls;
  Box bounds;     // of the walls' ink: the area that they paint
  double radius;  // the token's radius, less the tolerance
  double tolerance;
  mutable std::size_t wall_visits = 0;  // a measure of the work that searches have done

  // How far the walls are grown to test a leg, and an arc. The test of an arc finds only where it
  // enters a wall, so it must start outside them all. A clear leg may end right on a wall that is
  // grown by `leg_margin`, so `arc_margin` is smaller, with a tolerance to spare.
  double leg_margin() const { return radius - tolerance; }
  double arc_margin() const { return leg_margin() - 2 * tolerance; }

  bool is_leg_clear(Point from, Point to) const {
    return Walls(walls).is_line_clear(from, to, leg_margin());
  }
  // Whether the piece of ink continues from the arrival along its heading. The route need not bend
  // there, since the same leg also reaches the piece's far corner. If it bent at every joint of a
  // straight wall, the search would scan the rest of the wall from each.
  bool continues_straight(const Arrival& arrival, const ConvexPiece& piece) const;
  // Returns how far the token can go on round the circle, in radians, before it hits a wall. That
  // is 0 where the wall continues straight.
  double free_angle(const Arrival& arrival) const;

  // These return every wall that blocks a leg, or an arc of `turn` radians.
  std::vector<SegmentId> walls_blocking_leg(Point from, Point to) const;
  std::vector<SegmentId> walls_blocking_arc(const Arrival& arrival, double turn) const;
};

}  // namespace linepick

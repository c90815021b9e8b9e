// The walls, grown by the token's radius, as they stand in the way of its centre.
//
// Lines that only graze are the rule here, in any maze and any exact fit. So that rounding decides
// none of them, the pivots are one `tolerance` too small, a run may dent a wall by one more than
// that, and an arc by three.
#pragma once

#include <linepick/geometry/ink/ink.hpp>
#include <linepick/query/route/tangent_circle.hpp>
#include <linepick/query/walls/walls.hpp>

namespace linepick {

struct Obstacles {
  const SpatialIndex& walls;
  Box bounds;     // of their ink
  double radius;  // the token's, less the leeway
  double tolerance;
  mutable std::size_t wall_visits = 0;  // at walls, by those who search among them

  bool is_leg_clear(Point from, Point to) const {
    return Walls(walls).is_line_clear(from, to, radius - tolerance);
  }
  // Whether the piece runs on from here along the heading. The way need not bend here, since the
  // run that came meets that piece's far corner too. If it bent at each joint of a straight wall,
  // it would look along the rest of the wall from each.
  bool continues_straight(const Arrival& arrival, const ConvexPiece& piece) const;
  // How far the token can go on round the pivot, in radians. 0 where the wall goes straight on.
  double free_angle(const Arrival& arrival) const;

  // All the walls that are in the way of a run, or of so much of a turn.
  std::vector<SegmentId> walls_blocking_leg(Point from, Point to) const;
  std::vector<SegmentId> walls_blocking_arc(const Arrival& arrival, double turn) const;
};

}  // namespace linepick

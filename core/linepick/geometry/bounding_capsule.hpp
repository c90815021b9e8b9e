// A bound that fits a long, slanting shape as a box fits an upright one.
#pragma once

#include <linepick/geometry/ink/convex_piece.hpp>

namespace linepick {

// Everything within `radius` of the line from a to b. It holds its contents in spite of rounding.
struct BoundingCapsule {
  Point a{};
  Point b{};
  double radius = 0;

  static BoundingCapsule around(const ConvexPiece& piece);
  // It is snug if the two lie side by side.
  static BoundingCapsule around(const BoundingCapsule& one, const BoundingCapsule& other);

  // Below 0 inside it.
  double distance_to(Point point) const;
  ConvexPiece piece() const { return ConvexPiece::capsule(a, b, radius); }
};

// Below 0 if they overlap.
double distance_between(const BoundingCapsule& one, const BoundingCapsule& other);
// Whether the point may be in their convex hull.
bool may_be_in_hull(Point point, const BoundingCapsule& one, const BoundingCapsule& other);

}  // namespace linepick

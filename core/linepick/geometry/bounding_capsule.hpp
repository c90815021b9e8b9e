// An oriented bounding volume for long, slanting shapes, round which an axis-aligned box would be
// nearly empty.
#pragma once

#include <linepick/geometry/ink/convex_piece.hpp>

namespace linepick {

// The points within `radius` of the axis from a to b. The radius is padded, so that a capsule holds
// its contents in spite of rounding.
struct BoundingCapsule {
  Point a{};
  Point b{};
  double radius = 0;

  static BoundingCapsule around(const ConvexPiece& piece);
  // The result is a tight fit only if the two lie side by side.
  static BoundingCapsule around(const BoundingCapsule& one, const BoundingCapsule& other);

  // The distance is negative inside the capsule.
  double distance_to(Point point) const;
  ConvexPiece piece() const { return ConvexPiece::capsule(a, b, radius); }
};

// The distance is negative if they overlap.
double distance_between(const BoundingCapsule& one, const BoundingCapsule& other);
// Returns false only if the point is certainly outside the convex hull of the two.
bool may_be_in_hull(Point point, const BoundingCapsule& one, const BoundingCapsule& other);

}  // namespace linepick

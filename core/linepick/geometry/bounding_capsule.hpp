// A bound that fits a long, slanting shape as a box fits an upright one.
#pragma once

#include <linepick/geometry/ink/convex_piece.hpp>

namespace linepick {

// Everything within `radius` of the line from a to b. It holds its contents in spite of rounding.
struct OrientedBox {
  Point a{};
  Point b{};
  double radius = 0;

  static OrientedBox around(const ConvexPiece& piece);
  // It is snug if the two lie side by side.
  static OrientedBox around(const OrientedBox& one, const OrientedBox& other);

  // Below 0 inside it.
  double distance_to(Point point) const;
  ConvexPiece piece() const { return ConvexPiece::capsule(a, b, radius); }
};

// Below 0 if they overlap.
double distance_between(const OrientedBox& one, const OrientedBox& other);
// Whether the point may be in their convex hull.
bool lies_between(Point point, const OrientedBox& one, const OrientedBox& other);

}  // namespace linepick

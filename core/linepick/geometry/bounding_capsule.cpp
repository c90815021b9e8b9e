#include <linepick/geometry/bounding_capsule.hpp>

#include <algorithm>
#include <array>
#include <limits>

#include <linepick/geometry/projection.hpp>

namespace linepick {
namespace {

double squared_distance_to_axis(Point a, Point b, Point point) {
  const Point along = b - a;
  // The tiny term avoids dividing by zero when the axis has no length.
  const double length_squared = dot(along, along) + std::numeric_limits<double>::min();
  const Point away =
      point - a - along * (std::clamp(dot(point - a, along), 0.0, length_squared) / length_squared);
  return dot(away, away);
}

bool is_left_of(Point a, Point b, Point point) {
  return cross(b - a, point - a) > 0;
}

// Grows the radius by a generous bound on the rounding error of coordinates of this size.
BoundingCapsule padded(Point a, Point b, double radius) {
  const double magnitude = std::abs(a.x) + std::abs(a.y) + std::abs(b.x) + std::abs(b.y) + radius;
  return {a, b, radius + 128 * std::numeric_limits<double>::epsilon() * magnitude};
}

}  // namespace

BoundingCapsule BoundingCapsule::around(const ConvexPiece& piece) {
  if (piece.is_sector) return padded(piece.centre(), piece.centre(), piece.arc_radius());
  const auto corners = piece.all_corners();
  if (!piece.has_an_inside()) return padded(corners.front(), corners.back(), piece.radius);

  // The axis runs from the middle of one side to the middle of the opposite side, whichever pair is
  // farther apart. A triangle counts as a quadrilateral with its last corner repeated.
  const std::array ring{corners[0], corners[1], corners[2], corners.back()};
  const auto middle = [&](std::size_t side) { return midpoint(ring[side], ring[(side + 1) % 4]); };
  const std::size_t first = distance(middle(0), middle(2)) > distance(middle(1), middle(3)) ? 0 : 1;
  const Point a = middle(first);
  const Point b = middle(first + 2);
  double farthest = 0;
  for (const Point corner : corners)
    farthest = std::max(farthest, squared_distance_to_axis(a, b, corner));
  return padded(a, b, std::sqrt(farthest));
}

// The new axis lies midway between the two, and the radius reaches the farthest of their ends.
BoundingCapsule BoundingCapsule::around(const BoundingCapsule& one, const BoundingCapsule& other) {
  const bool is_opposed = dot(one.b - one.a, other.b - other.a) < 0;
  const Point a = midpoint(one.a, is_opposed ? other.b : other.a);
  const Point b = midpoint(one.b, is_opposed ? other.a : other.b);
  const auto reach = [&](const BoundingCapsule& inner) {
    return inner.radius + std::sqrt(std::max(squared_distance_to_axis(a, b, inner.a),
                                             squared_distance_to_axis(a, b, inner.b)));
  };
  return padded(a, b, std::max(reach(one), reach(other)));
}

double BoundingCapsule::distance_to(Point point) const {
  return std::sqrt(squared_distance_to_axis(a, b, point)) - radius;
}

double distance_between(const BoundingCapsule& one, const BoundingCapsule& other) {
  const bool axes_cross =
      is_left_of(one.a, one.b, other.a) != is_left_of(one.a, one.b, other.b) &&
      is_left_of(other.a, other.b, one.a) != is_left_of(other.a, other.b, one.b);
  const double squared = axes_cross ? 0
                                    : std::min({squared_distance_to_axis(one.a, one.b, other.a),
                                                squared_distance_to_axis(one.a, one.b, other.b),
                                                squared_distance_to_axis(other.a, other.b, one.a),
                                                squared_distance_to_axis(other.a, other.b, one.b)});
  return std::sqrt(squared) - one.radius - other.radius;
}

// This looks for a separating line, perpendicular to the direction from the point to the nearest
// point in the hull of the two axes.
bool may_be_in_hull(Point point, const BoundingCapsule& one, const BoundingCapsule& other) {
  const std::array ends{one.a, one.b, other.a, other.b};
  Point nearest = ends[0] - point;
  for (std::size_t i = 1; i < ends.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      const Point away = nearest_on_segment({ends[i], ends[j]}, point) - point;
      if (dot(away, away) < dot(nearest, nearest)) nearest = away;
    }
  }
  const auto is_beyond = [&](const BoundingCapsule& capsule) {
    return std::min(dot(capsule.a - point, nearest), dot(capsule.b - point, nearest)) >
           capsule.radius * length(nearest);
  };
  return !is_beyond(one) || !is_beyond(other);
}

}  // namespace linepick

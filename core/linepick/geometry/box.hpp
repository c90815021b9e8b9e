// An axis-aligned rectangle that includes its edges. The default box is empty, and `include` grows
// it.
#pragma once

#include <algorithm>
#include <array>
#include <limits>

#include <linepick/geometry/point.hpp>

namespace linepick {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

struct Box {
  Point min{infinity, infinity};
  Point max{-infinity, -infinity};

  static constexpr Box around(Point p, Point q) {
    return {{std::min(p.x, q.x), std::min(p.y, q.y)}, {std::max(p.x, q.x), std::max(p.y, q.y)}};
  }

  constexpr bool empty() const { return min.x > max.x || min.y > max.y; }
  constexpr Point size() const { return max - min; }
  constexpr Point centre() const { return midpoint(min, max); }

  // Returns the corners in order round the box, starting at `min` and going along x.
  constexpr std::array<Point, 4> corners() const {
    return {min, {max.x, min.y}, max, {min.x, max.y}};
  }

  constexpr bool contains(Point p) const {
    return min.x <= p.x && p.x <= max.x && min.y <= p.y && p.y <= max.y;
  }

  constexpr Box grown(double margin) const {
    return {min - Point{margin, margin}, max + Point{margin, margin}};
  }

  // Returns the intersection, which is the empty box if the two do not meet.
  constexpr Box overlap(const Box& other) const {
    const Box shared{{std::max(min.x, other.min.x), std::max(min.y, other.min.y)},
                     {std::min(max.x, other.max.x), std::min(max.y, other.max.y)}};
    return shared.empty() ? Box{} : shared;
  }

  constexpr void include(const Box& other) {
    min = {std::min(min.x, other.min.x), std::min(min.y, other.min.y)};
    max = {std::max(max.x, other.max.x), std::max(max.y, other.max.y)};
  }

  constexpr void include(Point p) { include(Box{p, p}); }

  friend constexpr bool operator==(const Box&, const Box&) = default;
};

}  // namespace linepick

// The basic measures of a ring, which is a closed loop of edges: its area, and its winding number
// about a point. The rest of this folder is built on these:
// - region.hpp: the area that some rings enclose, and whether a point is in it;
// - clipping.hpp: the parts of lines and paths that lie in a region;
// - nesting.hpp: which rings lie inside which, and so which are holes;
// - scanlines.hpp: where parallel lines cross rings, for hatching.
//
// "Left" is the side that `perpendicular` points to. A ring that turns left has a positive area,
// and a winding number of 1 about the points inside it.
#pragma once

#include <cmath>
#include <span>

#include <linepick/geometry/curves/line_or_arc.hpp>

namespace linepick {

// Says which winding numbers count as inside, as in SVG.
enum class FillRule { nonzero, even_odd };

constexpr bool is_filled(int winding, FillRule rule) {
  return rule == FillRule::nonzero ? winding != 0 : winding % 2 != 0;
}

// Returns what the edge from `a` to `b` adds to a ring's winding number about the point. That is 1
// or -1 if it crosses the ray from the point towards greater x, and otherwise 0. An edge includes
// its end with the lesser y but not the other, so a ray through a vertex is counted correctly. The
// test rounds the same way in either direction, so two rings agree about an edge that they share.
constexpr int winding_of_edge(Point a, Point b, Point point) {
  if ((a.y <= point.y) == (b.y <= point.y)) return 0;
  if (a.y < b.y) return cross(b - a, point - a) > 0 ? 1 : 0;
  return cross(a - b, point - b) > 0 ? -1 : 0;
}

// Sums the area of a ring edge by edge, with the shoelace formula.
class RingArea {
 public:
  // `origin` should be near the ring, or large coordinates would swamp the area in rounding error.
  explicit RingArea(Point origin) : origin_(origin) {}

  void add_edge(Point from, Point to) {
    const Point a = from - origin_;
    const Point b = to - origin_;
    twice_area_ += cross(a, b);
    moment_ = moment_ + (a + b) * cross(a, b);
  }

  // An arc adds the circular segment between itself and its chord.
  void add_edge(const LineOrArc& edge) {
    add_edge(edge.from, edge.to);
    if (!edge.is_straight())
      twice_area_ += edge.radius * edge.radius * (edge.sweep - std::sin(edge.sweep));
  }

  double signed_area() const { return twice_area_ / 2; }
  // The edges must all be straight, and the area must not be 0.
  Point centroid() const { return origin_ + moment_ / (3 * twice_area_); }

 private:
  Point origin_;
  double twice_area_ = 0;
  Point moment_;
};

inline double signed_area(std::span<const LineOrArc> ring) {
  RingArea area(ring.front().from);
  for (const LineOrArc& edge : ring) area.add_edge(edge);
  return area.signed_area();
}

}  // namespace linepick

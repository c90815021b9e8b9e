// A bounding volume hierarchy of the walls that block a moving disc (the *token*). It serves the
// searches for gaps between walls, in query/clearance/ and query/floor/. Each segment's *ink*, the
// area that it paints, is divided into convex pieces. The nodes are numbered as in `BoxTree`. Each
// has a bounding capsule as well as a box, because long, slanting walls such as hatching have boxes
// that nearly all overlap.
#pragma once

#include <array>
#include <span>
#include <vector>

#include <linepick/geometry/bounding_capsule.hpp>
#include <linepick/geometry/box_tree.hpp>
#include <linepick/geometry/projection.hpp>
#include <linepick/geometry/segment_view.hpp>

namespace linepick {

// One convex piece of ink, identified by its index among the tree's leaves.
using Wall = std::uint32_t;

class WallTree {
 public:
  WallTree(const SegmentView& segments, std::span<const SegmentId> ids);

  std::size_t size() const { return pieces_.size(); }
  std::size_t first_leaf() const { return boxes_.first_leaf(); }
  bool is_leaf(std::size_t node) const { return boxes_.is_leaf(node); }
  std::size_t leaf_of(Wall wall) const { return first_leaf() + wall; }
  Wall wall_at(std::size_t leaf) const { return static_cast<Wall>(leaf - first_leaf()); }
  const Box& box(std::size_t node) const { return boxes_.box(node); }
  const BoundingCapsule& capsule_of(std::size_t node) const { return capsules_[node]; }

  // Returns a lower bound on the distance between the walls of two nodes, of which `other` should
  // be the larger. Once the bound reaches `enough`, no effort goes into improving it.
  double min_distance(std::size_t node, std::size_t other, double enough) const;
  // Returns false only if the point is certainly outside the convex hull of both nodes' walls.
  bool hull_may_contain(Point point, std::size_t node, std::size_t other) const;

  // Returns a fixed point inside the wall.
  Point middle(Wall wall) const { return middles_[wall]; }
  SegmentId segment_of(Wall wall) const { return segments_[wall]; }
  double distance_to(Wall wall, Point point) const { return pieces_[wall].distance_to(point); }
  // A gap that is only a rounding error is given a width of 0.
  Gap gap(Wall one, Wall other) const;
  // Returns the polyline from the middle of one wall, across the gap, to the middle of the other.
  // It stands for the gap as an edge of a graph whose vertices are the walls.
  std::array<Point, 4> bridge(Wall one, Point gap_from, Point gap_to, Wall other) const {
    return {middle(one), gap_from, gap_to, middle(other)};
  }

 private:
  std::vector<ConvexPiece> pieces_;
  std::vector<Point> middles_;  // kept apart, since they are read far more often
  std::vector<SegmentId> segments_;
  BoxTree boxes_;
  std::vector<BoundingCapsule> capsules_;
  // By inner node: whether its capsule is thin enough to be worth testing.
  std::vector<bool> is_slender_;
};

// Returns the radius of the widest token that fits through the gap. It is rounded to nine digits
// where the difference is only a rounding error, so that a doorway from 3.05 to 3.85 is exactly 0.8
// wide.
double radius_through(const Gap& gap);

// Whether the segment from p to q crosses the one from `from` to `to`. A point exactly on a line
// counts as on one side of it, so a polyline with a corner there crosses once, and not twice.
inline bool crosses_once(Point from, Point to, Point p, Point q) {
  const auto side = [](Point a, Point b, Point point) { return cross(b - a, point - a) > 0; };
  return side(from, to, p) != side(from, to, q) && side(p, q, from) != side(p, q, to);
}

inline bool crosses_odd_times(Point from, Point to, const std::array<Point, 4>& polyline) {
  const auto& [a, b, c, d] = polyline;
  return (crosses_once(from, to, a, b) != crosses_once(from, to, b, c)) !=
         crosses_once(from, to, c, d);
}

inline double WallTree::min_distance(std::size_t node, std::size_t other, double enough) const {
  const Point before = box(other).min - box(node).max;
  const Point after = box(node).min - box(other).max;
  const Point apart{std::max(before.x, after.x), std::max(before.y, after.y)};
  if (const double axis_distance = std::max(apart.x, apart.y); axis_distance >= enough)
    return axis_distance;
  const double box_distance = length(Point{std::max(apart.x, 0.0), std::max(apart.y, 0.0)});
  if (box_distance >= enough || (!is_leaf(other) && !is_slender_[other])) return box_distance;
  return std::max(box_distance, distance_between(capsules_[node], capsules_[other]));
}

}  // namespace linepick

// The walls as the clearance and the floor see them: convex pieces of ink, in a binary tree of
// boxes whose nodes they can label as they like.
#pragma once

#include <linepick/geometry/convex_piece.hpp>
#include <linepick/geometry/projection.hpp>
#include <linepick/geometry/segment_view.hpp>

namespace linepick::detail {

// One convex piece, by its place among the tree's leaves.
using Wall = std::uint32_t;

// The root is node 1, and node n has the children 2n and 2n + 1. Those past the last wall are
// empty.
class WallTree {
 public:
  WallTree(const SegmentView& segments, std::span<const SegmentId> ids);

  std::size_t size() const { return pieces_.size(); }
  std::size_t first_leaf() const { return boxes_.size() / 2; }
  const Box& box(std::size_t node) const { return boxes_[node]; }

  Point middle(Wall wall) const { return middles_[wall]; }
  SegmentId segment_of(Wall wall) const { return segments_[wall]; }
  double distance_to(Wall wall, Point point) const { return pieces_[wall].distance_to(point); }
  // Walls that meet but for rounding have none.
  Gap gap(Wall one, Wall other) const;

 private:
  std::vector<ConvexPiece> pieces_;
  std::vector<Point> middles_;  // asked for far more often than the rest of a wall
  std::vector<SegmentId> segments_;
  std::vector<Box> boxes_;
};

// Of the widest token that passes. A doorway from 3.05 to 3.85 is 0.8 wide, whatever the doubles
// make of it.
double radius_through(const Gap& gap);

// Whether the line from p to q crosses the one between the other two. A point exactly on that
// counts as on one side, so a way through it crosses once.
inline bool crosses_once(Point from, Point to, Point p, Point q) {
  const auto side = [](Point a, Point b, Point point) { return cross(b - a, point - a) > 0; };
  return side(from, to, p) != side(from, to, q) && side(p, q, from) != side(p, q, to);
}

inline double distance_between(const Box& one, const Box& other) {
  return length(Point{std::max({one.min.x - other.max.x, other.min.x - one.max.x, 0.0}),
                      std::max({one.min.y - other.max.y, other.min.y - one.max.y, 0.0})});
}

// Whether the point is in the convex hull of the boxes, or all but: that is, whether one box
// passes over it while turning into the other.
inline bool lies_between(Point point, const Box& one, const Box& other) {
  Interval during;
  const auto while_positive = [&](double at_start, double at_end) {
    if (at_start < 0 && at_end < 0) during.to = -1;
    if (at_start < 0 && at_end >= 0)
      during.from = std::max(during.from, at_start / (at_start - at_end));
    if (at_start >= 0 && at_end < 0)
      during.to = std::min(during.to, at_start / (at_start - at_end));
  };
  for (const auto axis : {&Point::x, &Point::y}) {
    while_positive(point.*axis - one.min.*axis, point.*axis - other.min.*axis);
    while_positive(one.max.*axis - point.*axis, other.max.*axis - point.*axis);
  }
  return during.from <= during.to + 1e-9;
}

}  // namespace linepick::detail

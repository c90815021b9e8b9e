// A segment's ink as convex shapes, for questions that a distance from one point cannot answer.
#pragma once

#include <array>
#include <span>

#include <linepick/geometry/segment.hpp>

namespace linepick::detail {

// Everything within `radius` of a point (one corner), a line (two) or a rectangle (four).
struct ConvexPiece {
  std::array<Point, 4> corners{};
  std::size_t corner_count = 1;
  double radius = 0;

  std::size_t edge_count() const { return corner_count == 4 ? 4 : 1; }
  Segment edge(std::size_t i) const { return {corners[i], corners[(i + 1) % corner_count]}; }

  // These two leave the radius out.
  bool encloses(Point point) const;
  Point nearest_on_edge(Point point) const;
};

// One piece, or two when just one end is round.
class Ink {
 public:
  explicit Ink(const Segment& segment);

  const ConvexPiece* begin() const { return pieces_.data(); }
  const ConvexPiece* end() const { return pieces_.data() + count_; }

  // Exact, where `ink_bounds` is only quick.
  Box bounds() const;

 private:
  std::array<ConvexPiece, 2> pieces_;
  std::size_t count_ = 1;
};

// The shortest way from one shape to another. Where they overlap its width is 0, and both ends
// are one point that they share.
struct Gap {
  Point from{};
  Point to{};
  double width = infinity;
};

Gap gap_between(const ConvexPiece& one, const ConvexPiece& other);
Gap gap_between(const Segment& one, const Segment& other);

bool ink_touches(const Segment& segment, const Box& box);

}  // namespace linepick::detail

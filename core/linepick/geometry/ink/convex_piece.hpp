// The convex shapes that ink is made of, and the distances between them.
#pragma once

#include <array>
#include <optional>
#include <span>

#include <linepick/geometry/segment.hpp>

namespace linepick {

// One of these, with its inside on the side of each edge that `perpendicular` points to:
// - everything within `radius` of a point (one corner) or a line (two);
// - a triangle or a quadrilateral;
// - a sector of up to half a turn, whose centre is the second of its three corners.
struct ConvexPiece {
  std::array<Point, 4> corners{};
  double radius = 0;
  std::uint8_t corner_count = 1;
  bool is_sector = false;
  // A bit for each edge beyond which more of the same path's ink begins.
  std::uint8_t seams = 0;

  static ConvexPiece disc(Point centre, double radius) { return {{centre}, radius}; }
  static ConvexPiece capsule(Point a, Point b, double radius) { return {{a, b}, radius, 2}; }
  // Its arc runs from the one corner towards the y axis, if that is on the x axis.
  static ConvexPiece sector(Point centre, Point arc_start, Point arc_end) {
    return {{arc_end, centre, arc_start}, 0, 3, true, 0b11};
  }

  std::span<const Point> all_corners() const { return std::span(corners).first(corner_count); }
  bool has_an_inside() const { return corner_count > 2; }
  // The straight ones.
  std::size_t edge_count() const { return is_sector ? 2 : (has_an_inside() ? corner_count : 1); }
  Segment edge(std::size_t i) const {
    return {corners[i], corners[i + 1 < corner_count ? i + 1 : 0]};
  }
  bool is_seam(std::size_t edge) const { return (seams >> edge & 1) != 0; }

  // These three are for a sector.
  Point centre() const { return corners[1]; }
  double arc_radius() const { return distance(corners[1], corners[0]); }
  bool arc_faces(Point point) const;

  // These two leave the radius out.
  bool encloses(Point point) const;
  Point nearest_on_edge(Point point) const;

  // 0 inside it.
  double distance_to(Point point) const;
  // Some point that it covers.
  Point middle() const;
  // Its farthest point in that direction, which must be of length 1.
  Point farthest(Point direction) const;
  Box bounds() const;
};

// The shortest way from one shape to another. Where they overlap its width is 0, and both ends
// are one point that they share.
struct Gap {
  Point from{};
  Point to{};
  double width = infinity;
};

Gap gap_between(const ConvexPiece& one, const ConvexPiece& other);

}  // namespace linepick

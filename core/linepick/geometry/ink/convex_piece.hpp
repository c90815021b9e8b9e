// The convex shapes that ink (the area that a stroke covers) is made of, and exact distances to
// them and between them. Each has at most four corners, so every query simply tries all its corners
// and edges, in constant time.
#pragma once

#include <array>
#include <optional>
#include <span>

#include <linepick/geometry/segment.hpp>

namespace linepick {

// A piece is one of these, with its inside on the side of each edge that `perpendicular` points to:
// - a disc or a capsule: everything within `radius` of one corner, or of the line between two;
// - a triangle or a quadrilateral;
// - a sector of up to half a turn, whose centre is the second of its three corners.
struct ConvexPiece {
  std::array<Point, 4> corners{};
  double radius = 0;
  std::uint8_t corner_count = 1;
  bool is_sector = false;
  // One bit for each edge that is a seam: it abuts another piece of the same path, and so is not
  // part of the ink's outline.
  std::uint8_t seams = 0;

  static ConvexPiece disc(Point centre, double radius) { return {{centre}, radius}; }
  static ConvexPiece capsule(Point a, Point b, double radius) {
    return {.corners = {a, b}, .radius = radius, .corner_count = 2};
  }
  // The arc turns in the direction from the x axis to the y axis.
  static ConvexPiece sector(Point centre, Point arc_start, Point arc_end) {
    return {.corners = {arc_end, centre, arc_start},
            .corner_count = 3,
            .is_sector = true,
            .seams = 0b11};  // both of its straight edges
  }

  std::span<const Point> all_corners() const { return std::span(corners).first(corner_count); }
  // Whether the corners enclose an area, which those of a disc or a capsule do not.
  bool has_an_inside() const { return corner_count > 2; }
  // Counts only the straight edges.
  std::size_t edge_count() const { return is_sector ? 2 : (has_an_inside() ? corner_count : 1); }
  Segment edge(std::size_t i) const {
    return {corners[i], corners[i + 1 < corner_count ? i + 1 : 0]};
  }
  bool is_seam(std::size_t edge) const { return (seams >> edge & 1) != 0; }

  // These three are for a sector. `arc_faces` tests whether the point lies within its angle, at any
  // distance.
  Point centre() const { return corners[1]; }
  double arc_radius() const { return distance(corners[1], corners[0]); }
  bool arc_faces(Point point) const;

  // These two ignore `radius`. A point on an edge is not enclosed.
  bool encloses(Point point) const;
  Point nearest_on_edge(Point point) const;

  // Returns 0 for a point inside it.
  double distance_to(Point point) const;
  // Returns some point that the piece covers.
  Point middle() const;
  // Returns its farthest point in the direction of that unit vector (the support point).
  Point farthest(Point direction) const;
  Box bounds() const;
};

// The shortest line from one shape to another. If they overlap, its width is 0 and both ends are
// the same point, which lies in both.
struct Gap {
  Point from{};
  Point to{};
  double width = infinity;
};

Gap gap_between(const ConvexPiece& one, const ConvexPiece& other);

}  // namespace linepick

// A closed area of the plane, bounded by straight lines and exact curves.
//
// A point is tested by casting a ray and summing the winding number of the edges that it crosses.
// The edges are kept in a box tree, so a test costs about O(log n) plus the edges that the ray
// meets. A curve is tested by its chords, which are subdivided only where the point is so near that
// chord and curve could disagree.
//
// The boundary belongs to the region, and so does everything within `tolerance()` of it. Otherwise
// rounding would decide the fate of a line that is drawn along the boundary.
#pragma once

#include <span>
#include <vector>

#include <linepick/geometry/box_tree.hpp>
#include <linepick/geometry/curves/curve_span.hpp>
#include <linepick/geometry/regions/rings.hpp>

namespace linepick {

// Closed loops that are filled together by one rule. The edges may be in any order, but every loop
// must be complete.
struct FilledShape {
  std::vector<CurveSpan> edges;
  FillRule rule = FillRule::nonzero;
  bool erases = false;  // whether it is subtracted from the shapes before it, instead of added
};

// Works as `winding_of_edge` does, but follows a curve to within the tolerance.
int winding_of_span(const CurveSpan& span, Point point, double tolerance);
// The tolerance is a millionth of the span's sag, which is as good as exact.
inline int winding_of_span(const CurveSpan& span, Point point) {
  return winding_of_span(span, point, span.sag * 1e-6);
}

// A region points to the curves of its edges, and so must not outlive them.
class Region {
 public:
  static constexpr double default_relative_tolerance = 1e-7;

  explicit Region(const Box& box);
  // Combines the shapes in order. The tolerance is given as a fraction of the region's diagonal.
  explicit Region(std::span<const FilledShape> shapes,
                  double relative_tolerance = default_relative_tolerance);
  explicit Region(const FilledShape& shape, double relative_tolerance = default_relative_tolerance)
      : Region(std::span(&shape, 1), relative_tolerance) {}

  // Returns a box that holds all of its edges.
  const Box& bounds() const { return bounds_; }
  double tolerance() const { return tolerance_; }
  bool contains(Point point) const;

  // These three treat every edge as boundary, even one that lies inside another shape.
  bool is_near_boundary(Point point, double reach) const;
  // If this returns false, the box is either all inside or all outside.
  bool may_meet_boundary(const Box& box) const;
  // Appends the points at which the span meets the boundary, unsorted.
  void add_crossings(const CurveSpan& span, std::vector<PointOnLine>& crossings) const;

 private:
  struct ShapeRecord {
    std::size_t edges_end;  // the index in `edges_` after its last edge
    FillRule rule;
    bool erases;
  };

  void index_edges(double relative_tolerance);
  // Visits the edges whose boxes come within the tolerance of this one, in their order. It stops,
  // and returns false, as soon as `visit` returns false.
  template <class Visit>
  bool search(const Box& box, Visit&& visit) const;

  std::vector<CurveSpan> edges_;
  std::vector<ShapeRecord> shapes_;
  BoxTree edge_tree_;
  Box bounds_;
  double tolerance_ = 0;
  bool has_erasing_shape_ = false;
  bool is_a_box_ = false;
};

}  // namespace linepick

// Builds a segment's ink, the area that its stroke covers, as a few convex pieces. Painting,
// picking, area selection and the tests of clearance between lines all use these, so they agree.
// docs/picking.md has the rules.
//
// The body is the quadrilateral between the two end edges, which run across the stroke at its ends,
// and each end adds one piece for its cap or joint. Pieces may overlap. There are at most seven, so
// building an `Ink` takes constant time and allocates nothing.
#pragma once

#include <linepick/geometry/ink/convex_piece.hpp>
#include <linepick/geometry/ink/end_shapes.hpp>
#include <linepick/geometry/projection.hpp>

namespace linepick {

class Ink {
 public:
  // Builds the ink of a plain segment, which is one with no end shapes (no taper, and only round
  // joints). That is the shape that `distance_to_ink` measures to.
  explicit Ink(const Segment& segment);
  Ink(const Segment& segment, const std::optional<EndShapes>& end_shapes);
  explicit Ink(const ShapedSegment& shaped) : Ink(shaped.segment, shaped.end_shapes) {}
  Ink(const SegmentView& segments, SegmentId id) : Ink(segments[id], end_shapes_of(segments, id)) {}
  // Builds only the cap or the joint at one end.
  Ink(Point place, const EndShape& end, double miter_limit);

  const ConvexPiece* begin() const { return pieces_.data(); }
  const ConvexPiece* end() const { return pieces_.data() + count_; }

  // Returns 0 inside the ink, and infinity if it has no pieces.
  double distance_to(Point point) const;
  bool touches(const Box& box) const;
  // This box is tight, unlike the quicker `ink_bounds`.
  Box bounds() const;

 private:
  struct PolygonCorner {
    Point place;
    bool starts_a_seam = false;  // whether the edge to the next corner abuts another piece
  };

  void add(const ConvexPiece& piece) { pieces_[count_++] = piece; }
  void add_polygon(std::initializer_list<PolygonCorner> corners);
  void add_plain(const Segment& segment);
  void add_body(const Segment& segment, const EndShapes& end_shapes);
  void add_band(const Segment& segment, const Ends<EndEdge>& end_edges, Ends<bool> seams);
  void add_end(Point place, const EndShape& end, double miter_limit);
  void add_joint(Point place, const EndShape& end, double miter_limit);

  // The body needs up to five pieces, and each end one. The union spares the time of initialising
  // those that are not used.
  union {
    std::array<ConvexPiece, 7> pieces_;
  };
  std::size_t count_ = 0;
};

// Whether the chord is close enough in direction to the curve's tangents for its ink to be one band
// from end edge to end edge. That fails at a cusp or a tight hook.
bool is_close_to_tangents(const Segment& chord, const EndShapes& end_shapes);

// Returns 0 inside the ink. If the line is thinner than `minimum_width` anywhere, its ink also
// includes a line of that width with round joints.
double distance_to_ink_of(const Segment& segment, const EndShapes& end_shapes, Point point,
                          double minimum_width);

// Returns how far the ink can be from the centre line, mitres included.
double reach_of(const Segment& segment, const EndShapes& end_shapes);
// Returns `ink_bounds`, grown to hold the tips of the mitres.
Box bounds_of(const Segment& segment, const std::optional<EndShapes>& end_shapes);

Gap gap_between(const Ink& one, const Ink& other);

}  // namespace linepick

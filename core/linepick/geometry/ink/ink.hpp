// The ink of a segment, as a few convex pieces. Painting, picking, areas, the token and clearance
// all go by these. docs/picking.md has the rules.
#pragma once

#include <linepick/geometry/ink/convex_piece.hpp>
#include <linepick/geometry/ink/end_shapes.hpp>
#include <linepick/geometry/projection.hpp>

namespace linepick {

class Ink {
 public:
  // Of a plain segment: the shape that `distance_to_ink` measures to.
  explicit Ink(const Segment& segment);
  Ink(const Segment& segment, const std::optional<EndShapes>& end_shapes);
  explicit Ink(const ShapedSegment& inked) : Ink(inked.segment, inked.end_shapes) {}
  Ink(const SegmentView& segments, SegmentId id) : Ink(segments[id], end_shapes_of(segments, id)) {}
  // Only what lies beyond a brim.
  Ink(Point place, const EndShape& end, double miter_limit);

  const ConvexPiece* begin() const { return pieces_.data(); }
  const ConvexPiece* end() const { return pieces_.data() + count_; }

  // 0 inside it, and infinite if it has no pieces.
  double distance_to(Point point) const;
  bool touches(const Box& box) const;
  // Exact, where `ink_bounds` is only quick.
  Box bounds() const;

 private:
  struct Corner {
    Point place;
    bool starts_a_seam = false;
  };

  void add(const ConvexPiece& piece) { pieces_[count_++] = piece; }
  void add_polygon(std::initializer_list<Corner> corners);
  void add_plain(const Segment& segment);
  void add_body(const Segment& segment, const EndShapes& end_shapes);
  void add_band(const Segment& segment, const Ends<EndEdge>& end_edges, Ends<bool> seams);
  void add_end(Point place, const EndShape& end, double miter_limit);
  void add_joint(Point place, const EndShape& end, double miter_limit);

  // A body of up to five, and one for each end. Those that are not in use are left as they are.
  union {
    std::array<ConvexPiece, 7> pieces_;
  };
  std::size_t count_ = 0;
};

// Whether a chord runs nearly enough along its curve for its ink to reach from brim to brim.
bool is_close_to_tangents(const Segment& chord, const EndShapes& end_shapes);

// With a line that is thinner than `minimum_width` counted as that wide, and round at its joints.
double distance_to_ink_of(const Segment& segment, const EndShapes& end_shapes, Point point,
                          double minimum_width);

// No ink is farther than this from the centre line.
double reach_of(const Segment& segment, const EndShapes& end_shapes);
// `ink_bounds`, and the tips of its mitres.
Box bounds_of(const Segment& segment, const std::optional<EndShapes>& end_shapes);

Gap gap_between(const Ink& one, const Ink& other);

}  // namespace linepick

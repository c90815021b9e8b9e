// An area of the plane with true curves for edges, and the parts of lines that lie in it.
#pragma once

#include <span>
#include <vector>

#include <linepick/geometry/box_tree.hpp>
#include <linepick/geometry/curves/curve_span.hpp>

namespace linepick {

enum class FillRule { nonzero, even_odd };

class Region {
 public:
  // Closed loops that are filled together. Their curves must outlast the region.
  struct Shape {
    std::vector<CurveSpan> edges;
    FillRule rule = FillRule::nonzero;
    bool erases = false;  // it takes its inside away from the shapes before it
  };

  static constexpr double usual_rounding = 1e-7;

  explicit Region(const Box& box);
  // All that any of them covers. So much of its size counts as rounding.
  explicit Region(std::span<const Shape> shapes, double rounding = usual_rounding);

  // Its edge counts as inside, and so does what misses that only by rounding.
  bool contains(Point point) const;
  // Whether an edge is no farther from it than this.
  bool is_near_boundary(Point point, double reach) const;

  // If not, the box is all inside or all outside.
  bool may_meet_boundary(const Box& box) const;
  void add_crossings(const CurveSpan& span, std::vector<Place>& places) const;
  // What counts as rounding.
  double hair() const { return hair_; }

 private:
  void index_edges(double rounding);
  // Visits the edges whose boxes meet this one, in their order, until `visit` returns false.
  template <class Visit>
  bool search(const Box& box, Visit&& visit) const;

  std::vector<CurveSpan> edges_;
  std::vector<std::size_t> shape_ends_;
  std::vector<FillRule> rules_;
  std::vector<bool> erases_;  // empty if none does
  BoxTree edge_tree_;
  Box bounds_;
  double hair_ = 0;
  bool is_a_box_ = false;
};

enum class Keep { inside, outside };

struct LinePart {
  Place from;
  Place to;
};

// What lies inside all of the regions, or else the rest, of the line that has these spans.
std::vector<LinePart> clip_line(std::span<const CurveSpan> line,
                                std::span<const Region* const> regions, Keep keep);

inline bool is_whole_line(std::span<const LinePart> parts) {
  return parts.size() == 1 && parts.front().from.t == 0 && parts.front().to.t == 1;
}

// Holds the true line, with room to spare.
inline Box loose_bounds(const CurveSpan& span) {
  return Box::around(span.chord.a, span.chord.b).grown(span.sag);
}

}  // namespace linepick

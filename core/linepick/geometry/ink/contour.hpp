// The edge of some ink, as loops that fill it by the nonzero rule.
#pragma once

#include <vector>

#include <linepick/geometry/ink/ink.hpp>

namespace linepick {

// Adds up the edges of the convex pieces. Where two meet at a seam theirs run opposite ways, and
// cancel out.
class Contour {
 public:
  struct Edge {
    Point from;
    Point to;
    // Of an arc that turns up to half a turn, from the x axis towards the y axis.
    double radius = 0;
  };

  void add(const ShapedSegment& inked);
  // Each edge starts where the one before it ends, unless it starts a loop.
  std::vector<Edge> loops() &&;

 private:
  void add_seam(const Segment& seam, const Segment& line);

  std::vector<Edge> edges_;
};

}  // namespace linepick

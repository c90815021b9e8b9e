// Finds the tangent circles (tangent_circle.hpp) that may be visible from one circle, along the
// tangent lines that leave it.
//
// Those lines fill a *visibility wedge*, which is searched a slice at a time, from near to far. The
// walls in a slice cast shadows, and only the unshadowed ranges of slopes go on into farther
// slices, so in a maze a wedge soon closes. Each slice is twice as deep as the one before, and is
// halved if it holds too many walls. A slice costs one search of the index.
//
// The search is conservative: it never hides a visible circle, but a leg that it offers may still
// be blocked.
#pragma once

#include <linepick/query/route/obstacles.hpp>

namespace linepick {

// A range of slopes and depths of a wedge. In its frame, depth is x, which runs along the wedge's
// middle line. Each tangent line is identified by its slope, which is between about -1 and 1.
struct WedgeSlice {
  CircleFrame frame;
  Interval slopes;
  double near = 0;  // 0 for the first slice, which begins at the circle
  double far = 0;

  // Returns the point at that depth on the line of that slope, in the drawing's coordinates.
  Point at(double slope, double depth) const;
  // Returns a lower bound on the length of a route from a point on the circle, through this slice,
  // to the goal.
  double lower_bound(Point from, Point goal) const;
};

class VisibilitySearch {
 public:
  explicit VisibilitySearch(const Obstacles& obstacles) : obstacles_(obstacles) {}

  // These two replace `arrivals` and `slices` with their results. `open_wedge` gives the first
  // slices for the lines that leave the circle within `turn` radians of the arrival.
  void open_wedge(const Arrival& from, double turn);
  void search_slice(const WedgeSlice& slice);

  std::vector<Arrival> arrivals;
  std::vector<WedgeSlice> slices;  // still to be searched

 private:
  using LocalCorners = std::span<const Point>;  // of a convex piece of a wall, in the slice's frame

  struct Shadow {
    Interval slopes;
    double depth;  // only what is deeper is hidden
  };
  struct TangentCandidate {
    Arrival arrival;
    double slope;
    double depth;
    // Whether the whole circle blocks a leg, as one about a corner does. One that follows a
    // sector's arc blocks only along that arc.
    bool is_solid;
  };

  // Fills `walls_`. It returns false if the slice has too many, and has been halved instead.
  bool gather_walls(const WedgeSlice& slice);
  // Whether a point in the slice's frame is ahead along every line of the slice.
  bool is_ahead(Point local) const {
    return dot(borders_.a, local) > 0 && dot(borders_.b, local) > 0;
  }
  // Whether the wall is certainly clear of all the slice's lines, to one side or behind.
  bool is_outside_slice(const WedgeSlice& slice, SegmentId id) const;
  void add_candidates(const WedgeSlice& slice, const ConvexPiece& piece, LocalCorners corners);
  void cast_shadow(const WedgeSlice& slice, const ConvexPiece& piece, LocalCorners corners);
  void drop_candidates_behind_circles(const WedgeSlice& slice);
  void keep_unhidden_candidates(const WedgeSlice& slice);
  void continue_between_shadows(const WedgeSlice& slice);

  const Obstacles& obstacles_;
  Ends<Point> borders_;  // the slice's headings of least and greatest slope, in its frame
  std::vector<SegmentId> walls_;
  std::vector<ConvexPiece> pieces_;
  std::vector<Shadow> shadows_;
  std::vector<TangentCandidate> candidates_;
};

}  // namespace linepick

// Finds the pivots that can be seen from one, along the lines that leave it.
//
// Those lines make a fan, which is looked through a slice at a time, from near to far. What a
// slice's walls hide is left out of the slices beyond, so in a maze the fan soon closes. This only
// rules runs out: one that it offers may still be blocked.
#pragma once

#include <linepick/query/route/obstacles.hpp>

namespace linepick {

// In its frame, the lines have slopes from -1 to 1, and depth is x.
struct WedgeSlice {
  CircleFrame frame;
  Interval slopes;
  double near = 0;  // 0 for the first, which begins at the pivot's circle
  double far = 0;

  // Where the line of that slope is, at that depth.
  Point at(double slope, double depth) const;
  // No way from the point on the pivot through this slice to the goal is shorter.
  double lower_bound(Point from, Point goal) const;
};

class VisibilitySearch {
 public:
  explicit VisibilitySearch(const Obstacles& obstacles) : obstacles_(obstacles) {}

  // These two replace `arrivals` and `slices`.
  void open_wedge(const Arrival& from, double turn);
  void search_slice(const WedgeSlice& slice);

  std::vector<Arrival> arrivals;
  std::vector<WedgeSlice> slices;  // that are still to be looked through

 private:
  using LocalCorners = std::span<const Point>;  // of a piece, in the slice's frame

  struct Shadow {
    Interval slopes;
    double depth;  // beyond which it falls
  };
  struct TangentCandidate {
    Arrival arrival;
    double slope;
    double depth;
    bool is_solid;  // its circle is round a corner, and not a sector's arc
  };

  // Returns false if the slice is too crowded, and has been halved instead.
  bool gather_walls(const WedgeSlice& slice);
  // Of every line of the slice, for a point in its frame.
  bool is_ahead(Point local) const {
    return dot(borders_.a, local) > 0 && dot(borders_.b, local) > 0;
  }
  // Whether it is surely clear of them all, to one side or behind.
  bool is_outside_slice(const WedgeSlice& slice, SegmentId id) const;
  void add_candidates(const WedgeSlice& slice, const ConvexPiece& piece, LocalCorners corners);
  void cast_shadow(const WedgeSlice& slice, const ConvexPiece& piece, LocalCorners corners);
  void drop_candidates_behind_circles(const WedgeSlice& slice);
  void keep_unhidden_candidates(const WedgeSlice& slice);
  void continue_between_shadows(const WedgeSlice& slice);

  const Obstacles& obstacles_;
  Ends<Point> borders_;  // the headings of the slice's first and last line, in its frame
  std::vector<SegmentId> walls_;
  std::vector<ConvexPiece> pieces_;
  std::vector<Shadow> shadows_;
  std::vector<TangentCandidate> candidates_;
};

}  // namespace linepick

// Finds the pivots that can be seen from one, along the lines that leave it.
//
// Those lines make a fan, which is looked through a slice at a time, from near to far. What a
// slice's walls hide is left out of the slices beyond, so in a maze the fan soon closes. This only
// rules runs out: one that it offers may still be blocked.
#pragma once

#include <linepick/query/route/obstacles.hpp>

namespace linepick {

// In its frame, the lines have slopes from -1 to 1, and depth is x.
struct FanSlice {
  PivotFrame frame;
  Interval slopes;
  double near = 0;  // 0 for the first, which begins at the pivot's circle
  double far = 0;

  // Where the line of that slope is, at that depth.
  Point at(double slope, double depth) const;
  // No way from the point on the pivot through this slice to the goal is shorter.
  double shortest_way(Point from, Point goal) const;
};

class Lookout {
 public:
  explicit Lookout(const Obstacles& obstacles) : obstacles_(obstacles) {}

  // These two replace `arrivals` and `slices`.
  void open_fan(const Arrival& from, double turn);
  void look_through(const FanSlice& slice);

  std::vector<Arrival> arrivals;
  std::vector<FanSlice> slices;  // that are still to be looked through

 private:
  using Corners = std::span<const Point>;  // of a piece, in the slice's frame

  struct Shadow {
    Interval slopes;
    double depth;  // beyond which it falls
  };
  struct Sighting {
    Arrival arrival;
    double slope;
    double depth;
    bool is_all_ink;  // its circle is round a corner, and not a sector's arc
  };

  // Returns false if the slice is too crowded, and has been halved instead.
  bool gather_walls(const FanSlice& slice);
  // Of every line of the slice, for a point in its frame.
  bool is_ahead(Point local) const { return dot(edges_.a, local) > 0 && dot(edges_.b, local) > 0; }
  // Whether it is surely clear of them all, to one side or behind.
  bool is_beside(const FanSlice& slice, SegmentId id) const;
  void sight_pivots(const FanSlice& slice, const ConvexPiece& piece, Corners corners);
  void cast_shadow(const FanSlice& slice, const ConvexPiece& piece, Corners corners);
  void drop_eclipsed_sightings(const FanSlice& slice);
  void sift_sightings(const FanSlice& slice);
  void go_on_between_shadows(const FanSlice& slice);

  const Obstacles& obstacles_;
  Ends<Point> edges_;  // the headings of the slice's first and last line, in its frame
  std::vector<SegmentId> walls_;
  std::vector<ConvexPiece> pieces_;
  std::vector<Shadow> shadows_;
  std::vector<Sighting> sightings_;
};

}  // namespace linepick

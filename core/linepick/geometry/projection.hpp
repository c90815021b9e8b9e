// The projection of a point onto a segment, and three distances that come from it: along the
// perpendicular, to the centre line, and to the ink, which is the area that the stroke covers.
//
// Lengths are in the segments' own unit. These functions only read, so threads may call them at
// once.
#pragma once

#include <optional>

#include <linepick/geometry/segment.hpp>

namespace linepick {

struct Projection {
  double t = 0;         // along the line: 0 at a, 1 at b, not clamped
  Point foot{};         // of the perpendicular
  double distance = 0;  // from the point to the foot

  constexpr bool within_ends() const { return 0 <= t && t <= 1; }
};

// Projects the point onto the infinite line through the segment. Every point projects onto a
// zero-length segment at t = 0.
Projection project(const Segment& segment, Point point);

// Returns nothing if the foot of the perpendicular falls outside the segment.
std::optional<double> perpendicular_distance(const Segment& segment, Point point);

// These two return the point of the centre line that is nearest to `point`, and the distance to it.
Point nearest_on_segment(const Segment& segment, Point point);
double distance_to_segment(const Segment& segment, Point point);

// Returns the distance to the painted shape, with its width and caps, or 0 inside it. A line
// thinner than `minimum_width` counts as that wide, as it does on a screen. A segment by itself has
// one width and round joints; ink/ink_in_view.hpp measures to a drawing's tapers and other joints
// too.
double distance_to_ink(const Segment& segment, Point point, double minimum_width = 0);

// Where two centre lines cross or touch, as the t of each. Parallel lines have no crossing.
struct Crossing {
  double t = 0;
  double other_t = 0;
};
std::optional<Crossing> crossing(const Segment& segment, const Segment& other);

// A range of a parameter, such as t. The default is the whole of a line.
struct Interval {
  double from = 0;
  double to = 1;
};
// Returns the range of t in which the line from `a` to `b` lies in the box, if any.
std::optional<Interval> clip(Point a, Point b, const Box& box);

}  // namespace linepick

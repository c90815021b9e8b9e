// Where centre lines meet. An end that lies on another line seldom does so to the last bit, so this
// allows for rounding, and for nothing more.
#pragma once

#include <optional>
#include <vector>

#include <linepick/geometry/curves/curve_span.hpp>

namespace linepick {

// What rounding can do to a point on this line.
double rounding_of(const Segment& segment);
bool lies_on(const Segment& segment, Point point);

// The least distance from an end of either to the other.
double least_end_distance(const Segment& one, const Segment& other);

// A point on a level or an upright line takes that line's own coordinate.
Point snap_to_axis_aligned(Point point, const Segment& line);

// Each end of one that lies on the other, or else their crossing. The same to the bit either way
// round.
std::vector<Point> meeting_points(const Segment& one, const Segment& other);

// Where a ray from `from` through `through` meets the segment.
std::optional<Point> intersect_ray(Point from, Point through, const Segment& segment);

// The same on true lines, which may be curved. Curves that only touch meet there; those that run
// together meet only where one of them ends.
double rounding_of(const CurveSpan& span);
std::vector<Point> meeting_points(const CurveSpan& one, const CurveSpan& other);
std::optional<Point> intersect_ray(Point from, Point through, const CurveSpan& span);

}  // namespace linepick

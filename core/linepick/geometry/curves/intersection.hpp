// Intersections of centre lines, straight or curved.
//
// An end that was placed on another line is seldom on it to the last bit, so these functions allow
// for rounding error, but for no larger gap. They give exactly the same points with the arguments
// swapped, so two lines that are cut where they cross still meet.
//
// Straight lines are solved directly. A curve is handled one span at a time, which is the part of
// it that one chord stands for. The method walks along one span and watches its signed distance
// from the other. That changes sign at a crossing, and reaches zero without changing sign at a
// touch, where the two are parallel. So the span is split where they are parallel, and a root
// finder searches each part. The cost is constant for each pair of spans. Here u runs from 0 to 1
// along a span, and t from 0 to 1 along its whole curve.
#pragma once

#include <optional>
#include <vector>

#include <linepick/geometry/curves/curve_span.hpp>

namespace linepick {

// Returns how far rounding error can move a point that was computed to lie on this line.
double rounding_error_of(const Segment& segment);
bool lies_on(const Segment& segment, Point point);

// Returns the least distance from an end of either segment to the other segment. Unless they cross,
// that is the distance between them.
double least_end_distance(const Segment& one, const Segment& other);

// Returns the point, with exactly the line's y if that is horizontal, or its x if it is vertical.
Point snap_to_axis_aligned(Point point, const Segment& line);

// Returns each end of either segment that lies on the other. If there is none, returns their
// crossing, if any.
std::vector<Point> find_intersections(const Segment& one, const Segment& other);

// Returns where the ray from `from` through `through` meets the segment.
std::optional<Point> intersect_ray(Point from, Point through, const Segment& segment);

// These do the same for spans, which may be curved. Curves that only touch do intersect there.
// Curves that coincide for some length intersect only where one of them ends. Of several points on
// a ray, the nearest to `through` is returned.
double rounding_error_of(const CurveSpan& span);
std::vector<Point> find_intersections(const CurveSpan& one, const CurveSpan& other);
std::optional<Point> intersect_ray(Point from, Point through, const CurveSpan& span);

}  // namespace linepick

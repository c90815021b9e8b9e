// Where centre lines meet. An end that lies on another line seldom does so to the last bit, so this
// allows for rounding, and for nothing more.
#pragma once

#include <optional>
#include <vector>

#include <linepick/geometry/segment.hpp>

namespace linepick::detail {

// What rounding can do to a point on this line.
double rounding_of(const Segment& segment);
bool lies_on(const Segment& segment, Point point);

// Each end of one that lies on the other, or else their crossing. The same to the bit either way
// round.
std::vector<Point> meeting_points(const Segment& one, const Segment& other);

// Where a ray from `from` through `through` meets the segment.
std::optional<Point> ray_meets(Point from, Point through, const Segment& segment);

}  // namespace linepick::detail

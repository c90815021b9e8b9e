// A cutter's software follows an outline most surely if that is one closed entity. A polyline
// cannot hold Bézier curves, such as those of a letter, but a spline can: each is one interval
// between knots that are repeated as often as the degree. A straight line is a Bézier whose control
// points are evenly spaced.
#pragma once

#include <linepick/model/drawing.hpp>
#include <linepick/model/lines.hpp>

namespace linepick::dxf {

// Returns a closed path as one closed spline. Returns nothing unless `split_beziers` would give the
// same lines back: they must be straight lines and curved Béziers of one degree.
std::optional<Curve> join_beziers(const Drawing& drawing, std::span<const SegmentId> path);

// Returns the pieces of such a spline, or none if it is of another form.
std::vector<Curve> split_beziers(const Spline& spline);

}  // namespace linepick::dxf

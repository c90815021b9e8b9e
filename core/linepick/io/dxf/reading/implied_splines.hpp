// The splines that a DXF file implies, without giving their knots and control points in full.
#pragma once

#include <vector>

#include <linepick/geometry/curves/spline.hpp>
#include <linepick/io/dxf/syntax/coordinates.hpp>

namespace linepick::dxf {

// The closed curve with even knots that goes round the control points.
Spline make_periodic(Spline spline);

// The cubic spline that CAD programs pass through fit points: its parameter is the distance from
// point to point, and an end that has no tangent (a zero vector) does not bend.
struct FitData {
  std::vector<Vector3> points;
  Vector3 start_tangent;
  Vector3 end_tangent;
  bool closed = false;
};
// It is not sound unless there are two different points.
Spline spline_through(FitData fit, const Transform3& space);

}  // namespace linepick::dxf

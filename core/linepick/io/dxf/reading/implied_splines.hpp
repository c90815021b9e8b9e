// Builds the splines that a DXF file defines without giving all of their knots and control points.
//
// A spline that is given by fit points is the C2 cubic interpolant with chord-length parameters, as
// in CAD programs. Its tangents solve a tridiagonal system, which is cyclic for a closed curve.
// Gauss-Seidel iteration solves both kinds in linear time.
#pragma once

#include <vector>

#include <linepick/geometry/curves/spline.hpp>
#include <linepick/io/dxf/syntax/coordinates.hpp>

namespace linepick::dxf {

// Returns the closed spline with uniform knots that has the same control polygon.
Spline make_periodic(Spline spline);

// A zero tangent leaves that end free, so that it has no curvature (a natural spline).
struct FitData {
  std::vector<Vector3> points;
  Vector3 start_tangent;
  Vector3 end_tangent;
  bool closed = false;
};
// Returns the spline through the points, mapped by `space`. The result is not well formed unless at
// least two of the points differ.
Spline spline_through(FitData fit, const Transform3& space);

}  // namespace linepick::dxf

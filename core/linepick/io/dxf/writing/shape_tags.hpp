// Lines and curves as DXF says them. They are given in the file's own coordinates.
#pragma once

#include <string_view>

#include <linepick/geometry/curves/curve.hpp>
#include <linepick/io/dxf/syntax/own_data.hpp>

namespace linepick::dxf {

// The groups that are particular to these two types.
void write_point_entity(Point point, Output& out);
void write_line_entity(Point from, Point to, Output& out);

// CIRCLE, ARC, ELLIPSE or SPLINE.
std::string_view entity_type_of(const Curve& curve);
// Writes the groups that are particular to that type, and notes in `own` what they cannot say.
void write_curve(const Curve& curve, OwnData& own, Output& out);

// For a polyline: the tangent of a quarter of the sweep.
double bulge_of(double sweep_degrees);

}  // namespace linepick::dxf

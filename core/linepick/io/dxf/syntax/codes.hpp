// The numbers that DXF gives a special meaning: versions, group codes and the flags of group 70.
#pragma once

#include <string_view>

namespace linepick::dxf {

// The values are the digits of $ACADVER, so versions that are not listed still compare correctly.
enum class AcadVersion {
  r12 = 1009,
  r13 = 1012,
  r14 = 1014,
  r2000 = 1015,
  r2004 = 1018,
  r2007 = 1021,
  r2010 = 1024
};

inline constexpr int embedded_object_code = 101;
inline constexpr int application_group_code = 102;
// This application group lists the objects that depend on a record, such as its groups.
inline constexpr std::string_view reactors_group = "{ACAD_REACTORS";
inline constexpr int comment_code = 999;
// Extended data (XDATA) ends a record. Each application's share of it starts with its name.
inline constexpr int first_extended_code = 1000;
inline constexpr int application_name_code = 1001;

// Flags of a polyline or a spline.
inline constexpr int closed_flag = 1;
inline constexpr int periodic_spline_flag = 2;
inline constexpr int fitted_polyline_flags = 2 | 4;  // curve-fit or spline-fit
inline constexpr int polyline_3d_flag = 8;
inline constexpr int mesh_flags = 16 | 64;
// Without this flag, other programs restart the dash pattern at each vertex.
inline constexpr int continuous_dashes_flag = 128;

// Flags of a VERTEX.
inline constexpr int control_vertex_flag = 16;  // it shapes a fitted polyline, and is not drawn
inline constexpr int vertex_3d_flag = 32;

// Flags of a LAYER.
inline constexpr int frozen_layer_flag = 1;
inline constexpr int locked_layer_flag = 4;

// Flags of an ATTDEF or an ATTRIB.
inline constexpr int invisible_attribute_flag = 1;
inline constexpr int constant_attribute_flag = 2;

}  // namespace linepick::dxf

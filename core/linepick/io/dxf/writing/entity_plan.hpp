// One DXF entity as it is to be written, and the group codes that state its shape.
//
// To add a kind of entity, list it in `EntityType`, choose it in `EntityPlanner`, and print it in
// `write_shape`. The compiler then points to the switch in the R12 writer.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include <linepick/geometry/curves/curve.hpp>
#include <linepick/io/dxf/syntax/own_data.hpp>
#include <linepick/io/text/output.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/strokes/imported_attributes.hpp>

namespace linepick::dxf {

enum class EntityType { point, line, lwpolyline, polyline, circle, arc, ellipse, spline };

// The name is in capitals, as files have it.
std::string_view type_name(EntityType type);
// Ignores letter case. Returns nothing for a type that linepick does not write.
std::optional<EntityType> entity_type_named(std::string_view name);

// Points, curves and widths are in the file's coordinates (see `FileCoordinates`).
struct EntityPlan {
  SegmentIds ids;  // the segments that the entity stands for
  EntityType type = EntityType::line;
  Point from{};
  Point to{};
  std::optional<Curve> curve{};  // present for a circle, an arc, an ellipse or a spline
  bool is_closed = false;
  // The entity is a polyline that states widths of its own, which override its lineweight.
  bool has_vertex_widths = false;

  CadPen pen{};                           // its colour and lineweight, in DXF's numbers
  double pen_width = 0;                   // the width of a segment whose vertex states none
  std::optional<std::uint8_t> opacity{};  // absent if the entity need not, or cannot, state one
  OwnData own{};                          // what DXF cannot say, for linepick's extended data
};

// A polyline's vertex, with the sweep and the widths of the segment that starts there.
struct PolylineVertex {
  SegmentId line;
  Point position;
  double sweep_degrees = 0;  // counter-clockwise; 0 for a straight segment
  Ends<double> widths{};
  bool is_last = false;  // no segment starts here, and `line` is the one that ends here

  // DXF states a sweep as the tangent of a quarter of it.
  double bulge() const;
};

// DXF states a Bézier curve as a spline.
Spline spline_of(const Bezier& bezier);

struct PolylineHeader {
  std::size_t vertex_count = 0;
  int flags = 0;
};

// Prints the groups that are particular to the entity's type; for a polyline, only those before
// its vertices. Adds to `plan.own` whatever these groups cannot say about a curve.
void write_shape(EntityPlan& plan, Output& out, PolylineHeader header = {});

}  // namespace linepick::dxf

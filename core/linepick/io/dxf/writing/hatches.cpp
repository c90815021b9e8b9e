#include <linepick/io/dxf/writing/hatches.hpp>

#include <linepick/io/dxf/pens.hpp>
#include <linepick/io/dxf/writing/entity_plan.hpp>
#include <linepick/io/patch/file_coordinate_mapper.hpp>
#include <linepick/model/layers.hpp>

namespace linepick::dxf {
namespace {

void write_real(int code, double value, Output& out) {
  out.print("{}\n{}\n", code, without_float_noise(value));
}

void write_flat_point(int code, Point point, Output& out) {
  write_real(code, point.x, out);
  write_real(code + 10, point.y, out);
}

const Arc* arc_of(const FillEdge& edge) {
  return edge.shape ? std::get_if<Arc>(&*edge.shape) : nullptr;
}

bool fits_a_polyline(const FillEdge& edge) {
  const Arc* const arc = arc_of(edge);
  return !edge.shape ||
         (arc != nullptr && arc->is_circular() && std::abs(arc->sweep_degrees) < 359);
}

// Group 72 says whether there are bulges (42), 73 that it is closed, and 93 counts the vertices.
void write_polyline_loop(const FillLoop& loop, Output& out) {
  const bool has_bulges = std::ranges::any_of(loop.edges, arc_of);
  out.print("92\n{}\n72\n{:d}\n73\n1\n93\n{}\n", loop.flags | polyline_loop_flag, has_bulges,
            loop.edges.size());
  for (const FillEdge& edge : loop.edges) {
    write_flat_point(10, edge.from, out);
    const double sweep = edge.shape ? arc_of(edge)->sweep_degrees : 0;
    if (has_bulges) write_real(42, PolylineVertex{no_segment, edge.from, sweep}.bulge(), out);
  }
}

// The angles are true ones and not parameters, and are measured in the direction that the edge
// runs (group 73). An ellipse's first axis must be the major one.
void write_arc_edge(Arc arc, bool is_alone, Output& out) {
  if (arc.radii().y > arc.radii().x) {
    arc.frame = {arc.frame.y_axis, -arc.frame.x_axis, arc.centre()};
    arc.start_degrees -= 90;
  }
  const double ratio = arc.radii().y / arc.radii().x;
  const auto true_angle = [&](double parameter) {
    const Point towards = direction_at(parameter);
    const double degrees = ratio == 1 ? parameter : degrees_of({towards.x, towards.y * ratio});
    return wrap_degrees(arc.sweep_degrees < 0 ? -degrees : degrees);
  };
  // Some programs take a whole turn that starts at any other angle for an empty arc.
  const bool is_whole = std::abs(arc.sweep_degrees) > 360 - 1e-6;
  const double start = is_whole && is_alone ? 0 : true_angle(arc.start_degrees);
  const double sweep = wrap_degrees(true_angle(arc.start_degrees + arc.sweep_degrees) - start);

  out.print("72\n{}\n", static_cast<int>(arc.is_circular() ? EdgeKind::circular_arc
                                                           : EdgeKind::elliptical_arc));
  write_flat_point(10, arc.centre(), out);
  if (!arc.is_circular()) write_flat_point(11, arc.frame.x_axis, out);
  write_real(40, arc.is_circular() ? arc.radii().x : ratio, out);
  write_real(50, start, out);
  write_real(51, start + (is_whole ? 360 : sweep), out);
  out.print("73\n{:d}\n", arc.sweep_degrees > 0);
}

// The groups are the degree (94), whether it is rational (73) and periodic (74), and the numbers of
// knots (95), control points (96) and, from 2010 on, fit points (97).
void write_spline_edge(const Spline& spline, AcadVersion version, Output& out) {
  const bool is_weighted =
      std::ranges::any_of(spline.controls, [](const ControlPoint& one) { return one.weight != 1; });
  out.print("72\n{}\n94\n{}\n73\n{:d}\n74\n0\n95\n{}\n96\n{}\n", static_cast<int>(EdgeKind::spline),
            spline.degree, is_weighted, spline.knots.size(), spline.controls.size());
  for (const double knot : spline.knots) out.print("40\n{}\n", knot);
  for (const auto [point, weight] : spline.controls) {
    write_flat_point(10, point, out);
    if (is_weighted) out.print("42\n{}\n", weight);
  }
  if (version >= AcadVersion::r2010) out.print("97\n0\n");
}

void write_edge(const FillEdge& edge, bool is_alone, AcadVersion version, Output& out) {
  if (!edge.shape) {
    out.print("72\n{}\n", static_cast<int>(EdgeKind::line));
    write_flat_point(10, edge.from, out);
    return write_flat_point(11, edge.to, out);
  }
  if (const Arc* const arc = arc_of(edge)) return write_arc_edge(*arc, is_alone, out);
  const auto* const bezier = std::get_if<Bezier>(&*edge.shape);
  write_spline_edge(bezier != nullptr ? spline_of(*bezier) : std::get<Spline>(*edge.shape), version,
                    out);
}

// Group 76 is 0 for a pattern of the user's own spacing, and 1 for a named one.
void write_hatch_pattern(const HatchPattern& pattern, Output& out) {
  const auto [degrees, scale] = angle_and_scale_of(pattern.to_drawing);
  const bool is_named = !pattern.name.empty() && pattern.name != "_USER" && pattern.name != "U";
  out.print("76\n{:d}\n52\n{}\n41\n{}\n77\n0\n78\n{}\n", is_named, degrees, scale,
            pattern.families.size());
  for (const PatternLines& family : pattern.families) write_family(family, pattern.to_drawing, out);
}

// Group 460 is the angle in radians, 461 the shift, and 453 the number of colours, each of which
// starts with a group 463.
void write_gradient(const NamedGradient& gradient, Output& out) {
  out.print("450\n1\n451\n0\n460\n{}\n461\n{}\n452\n0\n462\n0\n453\n2\n",
            wrap_degrees(gradient.degrees) * std::numbers::pi / 180, gradient.shift);
  for (int index = 0; const Color color : {gradient.first, gradient.second})
    out.print("463\n{}\n63\n{}\n421\n{}\n", index++, nearest_index(color), rgb_of(color));
  out.print("470\n{}\n", gradient.name);
}

}  // namespace

// The groups are the elevation (10), the normal (210), the pattern's name (2), whether it is solid
// (70) and associative (71), the style of its islands (75), and the number of seed points (98).
void write_hatch(const FilledArea& area, AcadVersion version, Output& out) {
  std::string_view name = area.pattern ? std::string_view(area.pattern->name) : "SOLID";
  if (name.empty()) name = "_USER";
  out.print("100\nAcDbHatch\n10\n0\n20\n0\n30\n0\n210\n0\n220\n0\n230\n1\n");
  out.print("2\n{}\n70\n{:d}\n71\n{:d}\n", name, !area.pattern,
            !area.loops.front().outline.empty());
  write_loops(area.loops, version, out);
  out.print("75\n0\n");
  area.pattern ? write_hatch_pattern(*area.pattern, out) : out.print("76\n1\n");
  out.print("98\n0\n");
  if (area.gradient) write_gradient(*area.gradient, out);
}

// Each loop ends with the number of entities that it follows (97), and their handles (330).
void write_loops(std::span<const FillLoop> loops, AcadVersion version, Output& out) {
  out.print("91\n{}\n", loops.size());
  for (const FillLoop& loop : loops) {
    if (std::ranges::all_of(loop.edges, fits_a_polyline)) {
      write_polyline_loop(loop, out);
    } else {
      out.print("92\n{}\n93\n{}\n", loop.flags & ~polyline_loop_flag, loop.edges.size());
      for (const FillEdge& edge : loop.edges)
        write_edge(edge, loop.edges.size() == 1, version, out);
    }
    out.print("97\n{}\n", loop.outline.size());
    for (const std::uint64_t handle : loop.outline) out.print("330\n{:X}\n", handle);
  }
}

void write_family(const PatternLines& family, const Transform& transform, Output& out) {
  const Point direction = transform.of_vector(family.direction);
  const Point base = transform(family.base);
  const Point step = transform.of_vector(family.step);
  write_real(53, wrap_degrees(std::round(degrees_of(direction) * 1e12) / 1e12), out);
  for (int code = 43; const double value : {base.x, base.y, step.x, step.y})
    write_real(code++, value, out);
  out.print("79\n{}\n", family.dashes.size());
  for (const double dash : family.dashes) write_real(49, dash * length(direction), out);
}

std::pair<double, double> angle_and_scale_of(const Transform& placement) {
  return {wrap_degrees(std::round(degrees_of(placement.x_axis) * 1e12) / 1e12),
          without_float_noise(placement.mean_scale())};
}

std::optional<std::array<Point, 4>> corners_of_solid(std::span<const FillLoop> loops) {
  if (loops.size() != 1) return std::nullopt;
  const std::vector<FillEdge>& edges = loops.front().edges;
  const auto is_curved = [](const FillEdge& edge) { return edge.shape.has_value(); };
  if (edges.size() < 3 || edges.size() > 4 || std::ranges::any_of(edges, is_curved))
    return std::nullopt;
  return std::array{edges[0].from, edges[1].from, edges.back().from, edges[2].from};
}

}  // namespace linepick::dxf

#include <linepick/backdrop/dxf/fills.hpp>

#include <linepick/backdrop/dxf/pattern.hpp>
#include <linepick/io/dxf/pens.hpp>
#include <linepick/io/dxf/reading/implied_splines.hpp>

namespace linepick::dxf::backdrop {
namespace {

// A pattern that is not drawn becomes a fill with this fraction of its opacity.
constexpr double tint_share = 0.2;

// Unlike an ELLIPSE, an elliptical edge states true angles and not parameters. The angles of a
// clockwise edge are measured clockwise. `ratio` is the length of the minor axis over the major's.
Arc arc_of_edge(const Record& edge, Point major, double ratio) {
  const double start_angle = edge.number(50);
  const double end_angle = edge.number(51, 360);
  const bool is_counter_clockwise = edge.integer(73, 1) != 0;
  const Point centre = edge.vector(10).xy();
  const auto parameter = [&](double degrees) {
    const Point towards = direction_at(degrees);
    return degrees_of({towards.x * std::abs(ratio), towards.y});
  };
  const double start = parameter(start_angle);
  double sweep = wrap_degrees(parameter(end_angle) - start);
  if (sweep < 1e-6 && std::abs(end_angle - start_angle) > 180) sweep = 360;
  const double sense = is_counter_clockwise ? 1 : -1;
  return {{major, perpendicular(major) * (ratio * sense), centre}, start, sweep};
}

// An edge that has no control points (group 10) is interpolated through its fit points (11), with
// the tangents (12 and 13) at its ends.
Spline spline_of_edge(const Record& edge) {
  if (edge.find(10) == nullptr)
    return spline_through({edge.vectors(11), edge.vector(12), edge.vector(13)}, {});
  const std::vector<double> weights = edge.numbers(42);
  Spline spline{.degree = static_cast<std::size_t>(std::clamp(edge.integer(94, 3), 0, 99)),
                .knots = edge.numbers(40)};
  for (const Vector3 point : edge.vectors(10)) {
    const std::size_t i = spline.controls.size();
    check_point(point.xy());
    spline.controls.push_back({point.xy(), i < weights.size() ? weights[i] : 1});
  }
  return spline;
}

// Group 72 starts each edge, and gives its kind: 1 is a line, 2 a circular arc, 3 an elliptical arc
// and 4 a spline. A line runs from group 10 to 11. Group 40 is a circular arc's radius. An
// elliptical arc has its major axis in group 11, and the ratio of its axes in 40.
FlatPath loop_of_edges(const Record& path, Budget& budget) {
  FlatPath loop;
  for (const Record& edge : split_record(path, 72)) {
    const Point second = edge.vector(11).xy();
    switch (edge.integer(72)) {
      case 1: loop.insert(loop.end(), {edge.vector(10).xy(), second}); break;
      case 2: add_curve(loop, arc_of_edge(edge, {edge.number(40), 0}, 1), budget); break;
      case 3: add_curve(loop, arc_of_edge(edge, second, edge.number(40, 1)), budget); break;
      case 4: add_curve(loop, spline_of_edge(edge), budget); break;
      default: throw Error("a hatch has an edge of an unknown kind");
    }
  }
  return loop;
}

FlatPath loop_of_vertices(const Record& path, Budget& budget) {
  const std::vector<Record> vertices = split_record(path, 10);
  FlatPath loop;
  for (std::size_t i = 0; i < vertices.size(); ++i) {
    const Point from = vertices[i].vector(10).xy();
    const Point to = vertices[(i + 1) % vertices.size()].vector(10).xy();
    // Group 42 is the bulge, which is the tangent of a quarter of the sweep.
    const double sweep = 4 * degrees_of({1, vertices[i].number(42)});
    loop.push_back(from);
    if (std::abs(sweep) < 1e-6 || from == to) continue;
    add_curve(loop, arc_between(from, to, sweep), budget);
    loop.pop_back();
  }
  return loop;
}

FlatPaths loops_of(const Record& hatch, Budget& budget) {
  constexpr int polyline_flag = 2;
  FlatPaths loops;
  double points = 0;
  // Group 92 starts each loop. The seed points, from group 98 on, are cut off because they have the
  // same codes as vertices.
  for (const Record& path : split_record(tags_before(hatch, 98), 92)) {
    FlatPath loop = (path.integer(92) & polyline_flag) != 0 ? loop_of_vertices(path, budget)
                                                            : loop_of_edges(path, budget);
    loop.erase(std::unique(loop.begin(), loop.end()), loop.end());
    points += static_cast<double>(loop.size());
    if (points > most_points_in_a_shape) throw Error("a hatch has too many points");
    if (loop.size() > 2) loops.push_back(std::move(loop));
  }
  return loops;
}

// The file states the pattern's lines with the hatch's angle and scale already applied. Group 53,
// the angle, starts each family.
std::vector<LineFamily> families_of(const Record& hatch) {
  std::vector<LineFamily> families;
  for (const Record& line : split_record(hatch, 53)) {
    families.push_back({.degrees = line.number(53),
                        .base = {line.number(43), line.number(44)},
                        .offset = {line.number(45), line.number(46)},
                        .dashes = line.numbers(49)});
  }
  return families;
}

// Group 463 starts each stop of a gradient. Its colour is RGB (group 421) or an index (63).
Color first_color_of_gradient(const Record& hatch, Color otherwise) {
  const std::vector<Record> stops = split_record(hatch, 463);
  if (stops.empty()) return otherwise;
  if (const Tag* rgb = stops.front().find(421)) return unpack_true_color(rgb->integer());
  const int index = stops.front().integer(63);
  return index >= 1 && index <= 255 ? indexed_color(index) : otherwise;
}

}  // namespace

void draw_hatch(const Record& hatch, const PaintContext& paint) {
  SvgBuilder& builder = paint.builder;
  const double elevation = hatch.number(30);
  const Transform plane =
      (paint.space * object_space(hatch) * Transform3{.origin = z_up * elevation}).xy_plane();
  FlatPaths loops = loops_of(hatch, builder.budget);
  Color color = paint.color;
  // Group 450 is set for a gradient, and group 70 for a solid fill. Anything else is a pattern,
  // unless its name (group 2) is SOLID.
  if (hatch.integer(450) != 0) {
    color = with_alpha(first_color_of_gradient(hatch, color), color.alpha);
  } else if (hatch.integer(70) == 0 && !same_ignoring_case(hatch.text(2), "solid")) {
    const std::vector<LineFamily> families = families_of(hatch);
    if (auto lines = clip_pattern(loops, families, builder.budget); lines && !families.empty())
      return builder.stroke(transformed(std::move(*lines), plane), color);
    color.alpha = static_cast<std::uint8_t>(color.alpha * tint_share);
  }
  builder.fill(transformed(std::move(loops), plane), color);
}

void draw_solid(const Record& solid, const PaintContext& paint) {
  const bool has_three_corners = solid.find(12) != nullptr;
  if (!has_three_corners) return;
  const Transform3 space = paint.space * object_space(solid);
  FlatPath corners;
  // The corners, groups 10 to 13, are numbered in a zigzag, so the last two are swapped. A triangle
  // may leave out the fourth.
  for (const int code : {10, 11, 13, 12}) {
    if (solid.find(code) != nullptr) corners.push_back(space(solid.vector(code)).xy());
  }
  paint.builder.fill({std::move(corners)}, paint.color);
}

}  // namespace linepick::dxf::backdrop

#include <linepick/io/dxf/reading/fills.hpp>

#include <linepick/io/dxf/pens.hpp>
#include <linepick/io/dxf/reading/implied_splines.hpp>

namespace linepick::dxf {
namespace {

// Unlike an ELLIPSE, an elliptical edge states true angles and not parameters. The angles of a
// clockwise edge are measured clockwise. `ratio` is the length of the minor axis over the major's.
Arc arc_of_edge(const Record& edge, Point major, double ratio) {
  const double start_angle = edge.number(50);
  const double end_angle = edge.number(51, 360);
  const auto parameter = [&](double degrees) {
    const Point towards = direction_at(degrees);
    return ratio == 1 ? wrap_degrees(degrees)
                      : degrees_of({towards.x * std::abs(ratio), towards.y});
  };
  const double start = parameter(start_angle);
  double sweep = wrap_degrees(parameter(end_angle) - start);
  if (std::min(sweep, 360 - sweep) < 1e-6)
    sweep = std::abs(end_angle - start_angle) > 180 ? 360 : 0;
  const double sense = edge.integer(73, 1) != 0 ? 1 : -1;
  return {{major, perpendicular(major) * (ratio * sense), edge.vector(10).xy()}, start, sweep};
}

// An edge that has no control points (group 10) is interpolated through its fit points (11), with
// the tangents (12 and 13) at its ends.
Spline spline_of_edge(const Record& edge) {
  Spline spline{.degree = static_cast<std::size_t>(std::clamp(edge.integer(94, 3), 0, 99)),
                .knots = edge.numbers(40)};
  const std::vector<double> weights = edge.numbers(42);
  for (const Vector3 point : edge.vectors(10)) {
    const std::size_t i = spline.controls.size();
    spline.controls.push_back({point.xy(), i < weights.size() ? weights[i] : 1});
  }
  if (spline.controls.empty())
    spline = spline_through({edge.vectors(11), edge.vector(12), edge.vector(13)}, {});
  for (const ControlPoint& control : spline.controls) check_point(control.point);
  if (!spline.is_well_formed()) throw Error("a hatch has a faulty spline");
  return spline;
}

FillEdge curved_edge(CurveShape shape) {
  Curve curve = curve_of(std::move(shape));
  check_point(curve.defining_box().min);
  check_point(curve.defining_box().max);
  if (curve.is_straight()) return {curve.from, curve.to};
  // Transforming an arc normalises its frame.
  return transformed(FillEdge{curve.from, curve.to, std::move(curve.shape)}, {});
}

// A line runs from group 10 to 11. Group 40 is a circular arc's radius. An elliptical arc has its
// major axis in group 11, and the ratio of its axes in 40.
FillEdge edge_of(const Record& edge) {
  switch (static_cast<EdgeKind>(edge.integer(72))) {
    case EdgeKind::line: return {edge.vector(10).xy(), edge.vector(11).xy()};
    case EdgeKind::circular_arc: return curved_edge(arc_of_edge(edge, {edge.number(40), 0}, 1));
    case EdgeKind::elliptical_arc:
      return curved_edge(arc_of_edge(edge, edge.vector(11).xy(), edge.number(40, 1)));
    case EdgeKind::spline: return curved_edge(spline_of_edge(edge));
  }
  throw Error("a hatch has an edge of an unknown kind");
}

// Group 42 is the bulge, which is the tangent of a quarter of the sweep.
std::vector<FillEdge> edges_of_polyline(const Record& path) {
  const std::vector<Record> vertices = split_record(path, 10);
  std::vector<FillEdge> edges;
  for (std::size_t i = 0; i < vertices.size(); ++i) {
    FillEdge edge{vertices[i].vector(10).xy(), vertices[(i + 1) % vertices.size()].vector(10).xy()};
    const double sweep = 4 * std::atan(vertices[i].number(42)) * (180 / std::numbers::pi);
    if (std::abs(sweep) > 1e-6 && std::abs(sweep) < 360 - 1e-6 && edge.from != edge.to)
      edge.shape = curved_edge(arc_between(edge.from, edge.to, sweep)).shape;
    edges.push_back(std::move(edge));
  }
  return edges;
}

void reverse_edge(FillEdge& edge) {
  if (edge.shape) edge.shape = part_of(edge.curve(), 1, 0).shape;
  std::swap(edge.from, edge.to);
}

// Makes a closed loop of the edges. Some programs state an edge backwards, and the ends of arcs are
// rounded, so ends that nearly meet are made to. A straight edge bridges any wider gap.
std::vector<FillEdge> join_edges(std::vector<FillEdge> edges) {
  std::erase_if(edges, [](const FillEdge& edge) { return !edge.shape && edge.from == edge.to; });
  if (edges.empty()) return edges;
  Box box;
  for (const FillEdge& edge : edges) {
    check_point(edge.from);
    check_point(edge.to);
    box.include(edge.shape ? edge.curve().defining_box() : Box::around(edge.from, edge.to));
  }
  const auto meet = [tolerance = 1e-7 * length(box.size())](Point one, Point other) {
    return distance(one, other) <= tolerance;
  };
  const auto is_an_end = [&](Point point, const FillEdge& edge) {
    return meet(point, edge.from) || meet(point, edge.to);
  };
  if (edges.size() > 1 && !is_an_end(edges[0].to, edges[1]) && is_an_end(edges[0].from, edges[1]))
    reverse_edge(edges[0]);

  std::vector<FillEdge> joined;
  const auto continue_to = [&](Point point) {
    FillEdge& last = joined.back();
    meet(last.to, point) ? void(last.to = point) : joined.push_back({last.to, point});
  };
  for (FillEdge& edge : edges) {
    if (!joined.empty()) {
      const Point end = joined.back().to;
      if (!meet(end, edge.from) && meet(end, edge.to)) reverse_edge(edge);
      // A straight edge states its ends exactly, so a curve gives way to it.
      if (edge.shape && meet(end, edge.from)) edge.from = end;
      continue_to(edge.from);
    }
    joined.push_back(std::move(edge));
  }
  continue_to(joined.front().from);
  return joined;
}

// Group 92 starts each loop, and 330 lists the entities that it follows.
std::vector<FillLoop> loops_of(const Record& hatch) {
  // What comes after the loops has the same codes as their vertices.
  const Record paths = tags_before(tags_before(tags_before(hatch, 75), 76), 98);
  std::vector<FillLoop> loops;
  for (const Record& path : split_record(paths, 92)) {
    FillLoop loop{.flags = path.integer(92)};
    if ((loop.flags & polyline_loop_flag) != 0) {
      loop.edges = edges_of_polyline(path);
    } else {
      for (const Record& edge : split_record(path, 72)) loop.edges.push_back(edge_of(edge));
    }
    loop.edges = join_edges(std::move(loop.edges));
    for (const Tag& tag : path.tags) {
      if (tag.code == 330) loop.outline.push_back(parse_handle(tag.bytes));
    }
    if (!loop.edges.empty() && (loop.edges.size() > 1 || loop.edges.front().shape))
      loops.push_back(std::move(loop));
  }
  return loops;
}

// The hatch's style (group 75) is 0 to fill alternate islands, 1 to fill only as far as the
// outermost ones, and 2 to ignore them all.
void drop_ignored_islands(std::vector<FillLoop>& loops, int style) {
  const auto has_flag = [](int flags) {
    return [flags](const FillLoop& loop) { return (loop.flags & flags) != 0; };
  };
  if ((style != 1 && style != 2) || std::ranges::none_of(loops, has_flag(external_loop_flag)))
    return;
  std::erase_if(loops,
                std::not_fn(has_flag(external_loop_flag | (style == 1 ? outermost_loop_flag : 0))));
}

// Group 53 starts each family. The file states them with the hatch's angle and scale applied. Those
// are taken out again, so that a writer can state them.
void read_pattern(const Record& hatch, bool is_metric, FillEntity& entity) {
  HatchPattern& pattern = entity.area.pattern.emplace(
      HatchPattern{std::string(hatch.text(2)), {}, placement_of_pattern(hatch)});
  const Transform back = pattern.to_drawing.inverse().value_or(Transform{});
  const double scale = length(back.x_axis);
  for (const Record& line : split_record(hatch, 53)) {
    PatternLines family = family_of(line);
    family.base = back(family.base);
    family.direction = back(family.direction) / scale;
    family.step = back(family.step);
    if (family.dashes.size() > most_pattern_dashes) {
      family.dashes.resize(most_pattern_dashes);
      entity.loss = Loss::malformed;
    }
    double size = length(family.base) + length(family.step);
    for (double& dash : family.dashes) size += std::abs(dash *= scale);
    const bool is_sound =
        size < largest_coordinate &&
        std::abs(cross(family.direction, family.step)) > 1e-12 * length(family.step);
    if (is_sound && pattern.families.size() < most_pattern_families) {
      pattern.families.push_back(std::move(family));
    } else {
      entity.loss = Loss::malformed;
    }
  }
  if (!pattern.families.empty()) return;
  // The definition is in some CAD program's own library. Its usual default, ANSI31, stands in.
  const Point along = direction_at(45);
  pattern.families.push_back({{}, along, perpendicular(along) * (is_metric ? 3.175 : 0.125)});
  entity.loss = entity.loss.value_or(Loss::references);
}

// Returns the RGB colour (group 421) or the indexed one (63), if the record has either.
std::optional<Color> second_color_of(const Record& record) {
  if (const Tag* const rgb = record.find(421)) return color_of_rgb(rgb->integer());
  const int index = record.integer(63);
  return index >= 1 && index <= 255 ? std::optional(indexed_color(index)) : std::nullopt;
}

// Group 463 starts each colour. With only one, the other is a tint (462) from black to white. The
// angle (460) is in radians.
std::optional<NamedGradient> gradient_of(const Record& hatch) {
  const std::vector<Record> stops = split_record(hatch, 463);
  if (stops.empty()) return std::nullopt;
  const auto grey = static_cast<std::uint8_t>(255 * std::clamp(hatch.number(462), 0.0, 1.0));
  const auto second = stops.size() > 1 ? second_color_of(stops[1]) : std::nullopt;
  return NamedGradient{std::string(hatch.text(470)), second_color_of(stops[0]).value_or(Color{}),
                       second.value_or(Color{grey, grey, grey}),
                       std::fmod(hatch.number(460), 2 * std::numbers::pi) * 180 / std::numbers::pi,
                       hatch.number(461)};
}

// Group 450 is set for a gradient, and 70 for a solid fill. An MPOLYGON has the second in group 71,
// a colour for its fill in 63 or in the groups of a gradient, and an offset in 11.
FillEntity read_hatch(const Record& hatch, bool is_metric) {
  const bool is_a_polygon = hatch.type == "mpolygon";
  const Point offset = is_a_polygon ? tags_from(hatch, 76).vector(11).xy() : Point{};
  FillEntity entity{
      {loops_of(hatch)},
      object_space(hatch) * Transform3{.origin = {offset.x, offset.y, hatch.number(30)}}};
  if (!is_a_polygon) drop_ignored_islands(entity.area.loops, hatch.integer(75));
  entity.is_associative = !is_a_polygon && hatch.integer(71) != 0;

  if (hatch.integer(450) != 0) entity.area.gradient = gradient_of(hatch);
  if (entity.area.gradient) return entity;
  if (hatch.integer(is_a_polygon ? 71 : 70) == 0 && !same_ignoring_case(hatch.text(2), "solid")) {
    read_pattern(hatch, is_metric, entity);
  } else if (is_a_polygon) {
    entity.color = second_color_of(hatch);
  }
  return entity;
}

// The corners, groups 10 to 13, are numbered in a zigzag, so the last two are swapped. A triangle
// may leave out the fourth.
FillEntity read_solid(const Record& solid) {
  FillEntity entity{{}, object_space(solid) * Transform3{.origin = z_up * solid.number(30)}};
  if (solid.find(12) == nullptr) return entity;
  const std::array corners{solid.vector(10), solid.vector(11),
                           solid.vector(solid.find(13) != nullptr ? 13 : 12), solid.vector(12)};
  std::vector<FillEdge> edges;
  edges.reserve(corners.size());
  for (std::size_t i = 0; i < corners.size(); ++i)
    edges.push_back({corners[i].xy(), corners[(i + 1) % corners.size()].xy()});
  edges = join_edges(std::move(edges));
  if (!edges.empty()) entity.area.loops.push_back({std::move(edges)});
  return entity;
}

}  // namespace

std::optional<FillEntity> read_fill(const Record& entity, bool is_metric) {
  try {
    FillEntity fill = is_a_solid(entity.type) ? read_solid(entity) : read_hatch(entity, is_metric);
    check_point(fill.plane.origin.xy());
    if (fill.area.loops.empty() || !fill.plane.xy_plane().inverse()) return std::nullopt;
    return fill;
  } catch (const Error&) {
    return std::nullopt;
  }
}

// Group 53 is the angle, 43 and 44 the base point, 45 and 46 the step, and 49 a dash.
PatternLines family_of(const Record& line) {
  return {{line.number(43), line.number(44)},
          direction_at(line.number(53)),
          {line.number(45), line.number(46)},
          line.numbers(49)};
}

Transform placement_of_pattern(const Record& hatch) {
  const double stated = hatch.number(41, 1);
  const double scale = stated > 1 / largest_coordinate && stated < largest_coordinate ? stated : 1;
  return Transform::rotation(hatch.number(52)) * Transform::scaling(scale, scale);
}

Fill fill_of(const FillEntity& entity, Color color, const Transform& to_drawing) {
  Fill fill{with_alpha(entity.color.value_or(color), color.alpha), FillRule::even_odd};
  if (entity.area.gradient) {
    Gradient gradient = fit_gradient(*entity.area.gradient, entity.area.loops);
    gradient.frame_to_drawing = to_drawing * gradient.frame_to_drawing;
    fill.color = with_alpha(gradient.stops.front().color, color.alpha);
    fill.gradient = std::make_shared<const Gradient>(std::move(gradient));
  }
  if (entity.area.pattern) {
    HatchPattern pattern = *entity.area.pattern;
    pattern.to_drawing = to_drawing * pattern.to_drawing;
    fill.pattern = std::make_shared<const HatchPattern>(std::move(pattern));
  }
  return fill;
}

void draw_loops(std::span<const FillLoop> loops, Importer& importer) {
  for (const FillLoop& loop : loops) {
    importer.move_to(loop.edges.front().from);
    for (const FillEdge& edge : loop.edges)
      edge.shape ? importer.curve_to(edge.curve()) : importer.line_to(edge.to);
    importer.builder.close();
  }
}

}  // namespace linepick::dxf

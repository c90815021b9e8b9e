#include <linepick/io/dxf/shapes.hpp>

#include <algorithm>
#include <numbers>

#include <linepick/io/dxf/pens.hpp>
#include <linepick/io/dxf/spline.hpp>
#include <linepick/model/limits.hpp>

namespace linepick::dxf {
namespace {

constexpr double degrees_per_radian = 180 / std::numbers::pi;

// Bits of group 70.
constexpr int closed_flag = 1;
constexpr int periodic_flag = 2;
constexpr int spatial_flag = 8;
constexpr int mesh_flags = 16 | 64;
constexpr int frame_vertex_flag = 16;

// The widths and the bulge are those of the piece that starts here.
struct Vertex {
  Vector at;
  double start_width = 0;
  double end_width = 0;
  double bulge = 0;  // the tangent of a quarter of the arc's angle
};

// Counter-clockwise, from 0 to 360. A whole turn in radians may be written with as few as two
// decimals, rounded either way: `rounding` is how far from one it may then be.
double sweep_between(double start_degrees, double end_degrees, double rounding) {
  if (std::abs(end_degrees - start_degrees - 360) <= rounding) return 360;
  const double sweep =
      std::fmod(end_degrees - start_degrees, 360) + (end_degrees < start_degrees ? 360 : 0);
  return sweep < 1e-9 || sweep > 360 - 1e-4 ? 360 : sweep;
}

Box hull_of(std::span<const Bezier> pieces) {
  Box hull;
  for (const Bezier& piece : pieces) {
    for (const Control& control : piece) {
      check_point(control.point);
      hull.include(control.point);
    }
  }
  return hull;
}

// To within a share of the curve's size.
bool ends_meet(std::span<const Bezier> pieces, double share) {
  return !pieces.empty() && distance(pieces.front().front().point, pieces.back().back().point) <=
                                share * length(hull_of(pieces).size());
}

class Shaper {
 public:
  Shaper(const Record& entity, const Space& space, bool goes_on, detail::Tracer& tracer)
      : entity_(entity),
        space_(space),
        goes_on_(goes_on),
        tracer_(tracer),
        builder_(tracer.builder) {}

  void draw(Records& rest) {
    const std::string& type = entity_.type;
    if (type == "line") line(entity_.vector(10), entity_.vector(11));
    if (type == "point") line(entity_.vector(10), entity_.vector(10));
    if (type == "circle") circle(0, 360);
    if (type == "arc") arc();
    if (type == "ellipse") ellipse();
    if (type == "lwpolyline") light_polyline();
    if (type == "polyline") heavy_polyline(rest);
    if (type == "spline") spline();
    if (off_the_plane_ || entity_.number(39) != 0) tracer_.losses.add(Loss::heights);
  }

 private:
  bool has_flag(int flag) const { return (entity_.integer(70) & flag) != 0; }

  Point seen(Vector point) {
    const Vector placed = space_(point);
    off_the_plane_ |= std::abs(placed.z) > 1e-9 * (1 + length(placed.from_above()));
    return placed.from_above();
  }

  void start_at(Point start) {
    if (!goes_on_ || start != builder_.position()) builder_.move_to(start);
  }

  void line(Vector from, Vector to) {
    start_at(seen(from));
    builder_.line_to(seen(to));
  }

  // The tracer then takes points in this plane.
  void work_in(const Space& plane) {
    for (const Vector corner : {Vector{}, Vector{1, 0}, Vector{0, 1}}) seen(plane(corner));
    tracer_.transform = (space_ * plane).plane();
  }

  void work_in_own_plane(double elevation) {
    work_in(object_space(entity_) * Space{.origin = up * elevation});
  }

  void trace(const detail::Arc& arc) {
    const bool whole = arc.sweep_degrees == 360;
    tracer_.move_to(arc.at(0));
    tracer_.arc_to(arc, arc.at(whole ? 0 : 1));
    if (whole) builder_.close();
  }

  void circle(double start, double sweep) {
    const Vector centre = entity_.vector(10);
    const double radius = std::abs(entity_.number(40));
    work_in_own_plane(centre.z);
    trace({{{radius, 0}, {0, radius}, centre.from_above()}, start, sweep});
  }

  void arc() {
    const double start = entity_.number(50);
    const double end = entity_.number(51, 360);
    if (start == end) return tracer_.losses.add(Loss::malformed);
    circle(start, sweep_between(start, end, 1e-3));
  }

  void ellipse() {
    const Vector major = entity_.vector(11);
    const Vector minor =
        entity_.vector(210, up).across(major).unit_or({}) * (major.size() * entity_.number(40, 1));
    work_in({major, minor, up, entity_.vector(10)});

    const double start = entity_.number(41) * degrees_per_radian;
    const double end = entity_.number(42, 2 * std::numbers::pi) * degrees_per_radian;
    trace({{}, start, std::abs(end - start) < 1e-4 ? 360 : sweep_between(start, end, 0.2)});
  }

  void light_polyline() {
    const double width = entity_.number(43);
    std::vector<Vertex> vertices;
    for (const Tag& tag : entity_.tags) {
      if (tag.code == 10) vertices.push_back({{tag.number()}, width, width});
      if (vertices.empty()) continue;
      Vertex& last = vertices.back();
      if (tag.code == 20) last.at.y = tag.number();
      if (tag.code == 40 && width == 0) last.start_width = tag.number();
      if (tag.code == 41 && width == 0) last.end_width = tag.number();
      if (tag.code == 42) last.bulge = tag.number();
    }
    work_in_own_plane(entity_.number(38));
    polyline(std::move(vertices));
  }

  void heavy_polyline(Records& rest) {
    const double start_width = entity_.number(40);
    const double end_width = entity_.number(41);
    std::vector<Vertex> vertices;
    for (Record vertex; rest.next_is("vertex") && rest.read(vertex);) {
      if ((vertex.integer(70) & frame_vertex_flag) != 0) {
        tracer_.losses.add(Loss::attributes);
        continue;
      }
      vertices.push_back({vertex.vector(10), vertex.number(40, start_width),
                          vertex.number(41, end_width), vertex.number(42)});
    }

    if (has_flag(spatial_flag)) {
      for (Vertex& vertex : vertices) {
        const Point place = seen(vertex.at);
        vertex = {{place.x, place.y}};
      }
      tracer_.transform = {};
    } else {
      work_in_own_plane(entity_.number(30));
    }
    polyline(std::move(vertices));
  }

  void polyline(std::vector<Vertex> vertices) {
    if (vertices.size() < 2) return tracer_.losses.add(Loss::malformed);
    const bool closed = has_flag(closed_flag);
    if (closed && vertices.back().at != vertices.front().at) vertices.push_back(vertices.front());

    const auto pieces = std::span(vertices).first(vertices.size() - 1);
    const auto is_wide = [](const Vertex& vertex) {
      return vertex.start_width != 0 || vertex.end_width != 0;
    };
    const auto tapers = [](const Vertex& vertex) { return vertex.start_width != vertex.end_width; };
    if (std::ranges::any_of(pieces, is_wide)) {
      builder_.style.cap = Cap::butt;
      builder_.style.join = Join::miter;
      if (std::ranges::any_of(pieces, tapers) || !tracer_.transform.keeps_circles_round())
        tracer_.losses.add(Loss::stretched_widths);
    }

    const double lineweight = builder_.style.width;
    start_at(tracer_.transform(vertices.front().at.from_above()));
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      const Vertex& from = pieces[i];
      const double width = std::abs(from.start_width + from.end_width) / 2;
      builder_.style.width = is_wide(from) ? width * tracer_.transform.mean_scale() : lineweight;
      bulge_to(from.at.from_above(), vertices[i + 1].at.from_above(), from.bulge);
    }
    if (closed) builder_.close();
    if (entity_.integer(370) > 0 && !keeps_lineweight(lineweight))
      tracer_.losses.add(Loss::attributes);
  }

  // A narrow width of a polyline's own is saved in the place of its lineweight.
  bool keeps_lineweight(double lineweight) const {
    const Unit unit = builder_.properties.unit;
    const auto saved = lineweight_for(builder_.style.width, builder_.style.cap, unit);
    return !saved || saved == lineweight_near(lineweight, unit);
  }

  void bulge_to(Point from, Point to, double bulge) {
    if (std::abs(bulge) < 1e-9 || from == to) return tracer_.line_to(to);
    const Point centre = midpoint(from, to) + perpendicular(to - from) * ((1 / bulge - bulge) / 4);
    const Point spoke = from - centre;
    tracer_.arc_to(
        {{spoke, perpendicular(spoke), centre}, 0, 4 * std::atan(bulge) * degrees_per_radian}, to);
  }

  std::vector<Bezier> spline_pieces() {
    const std::vector<double> weights = entity_.numbers(41);
    std::vector<Control> controls;
    for (const Vector point : entity_.vectors(10)) {
      controls.push_back(
          {seen(point), controls.size() < weights.size() ? weights[controls.size()] : 1});
    }
    if (!controls.empty()) {
      const int degree = entity_.integer(71, 3);
      std::vector<Bezier> pieces = beziers_of(degree, controls, entity_.numbers(40));
      // LibreCAD writes a loop as its control points and a flag, with the knots of an open curve.
      const bool is_a_loop = has_flag(closed_flag | periodic_flag) && !ends_meet(pieces, 1e-3);
      return is_a_loop ? beziers_round(degree, std::move(controls)) : pieces;
    }

    Fit fit{entity_.vectors(11), entity_.vector(12), entity_.vector(13), has_flag(closed_flag)};
    for (const Vector point : fit.points) seen(point);
    return beziers_through(std::move(fit), space_);
  }

  void spline() {
    std::vector<Bezier> pieces = spline_pieces();
    if (pieces.empty()) return tracer_.losses.add(Loss::malformed);
    const Box hull = hull_of(pieces);
    const Point start = pieces.front().front().point;
    Point& end = pieces.back().back().point;
    const bool closed = ends_meet(pieces, has_flag(closed_flag | periodic_flag) ? 1e-3 : 1e-9);
    if (closed) end = start;

    const double tolerance = tracer_.tolerance_for(length(hull.size()));
    builder_.move_to(start);
    for (const Bezier& piece : pieces)
      flatten(piece, tolerance, [this](Point point) { builder_.line_to(point); });
    if (closed) builder_.close();
    tracer_.losses.add_curve(tolerance);
  }

  const Record& entity_;
  const Space& space_;
  bool goes_on_;
  detail::Tracer& tracer_;
  DrawingBuilder& builder_;
  bool off_the_plane_ = false;
};

}  // namespace

bool is_shape(const Record& entity) {
  constexpr std::array<std::string_view, 6> plain{"line",   "lwpolyline", "arc",
                                                  "circle", "ellipse",    "spline"};
  // Those on this layer are what dimensions measure from.
  if (entity.type == "point") return !detail::same_ignoring_case(entity.text(8), "Defpoints");
  if (entity.type == "polyline") return (entity.integer(70) & mesh_flags) == 0;
  return std::ranges::find(plain, entity.type) != plain.end();
}

void draw_shape(const Record& entity, Records& rest, const Space& space, bool goes_on,
                detail::Tracer& tracer) {
  Shaper(entity, space, goes_on, tracer).draw(rest);
}

Space object_space(const Record& entity) {
  return Space::facing(entity.vector(210, up));
}

}  // namespace linepick::dxf

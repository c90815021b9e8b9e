#include <linepick/io/dxf/reading/shapes.hpp>

#include <algorithm>
#include <numbers>

#include <linepick/io/dxf/pens.hpp>
#include <linepick/io/dxf/reading/composites.hpp>
#include <linepick/io/dxf/reading/implied_splines.hpp>
#include <linepick/io/dxf/syntax/joined_beziers.hpp>
#include <linepick/model/limits.hpp>

namespace linepick::dxf {
namespace {

constexpr double degrees_per_radian = 180 / std::numbers::pi;

// The widths and the bulge are those of the segment that starts at the vertex.
struct SourceVertex {
  Vector3 at;
  double start_width = 0;
  double end_width = 0;
  double bulge = 0;  // the tangent of a quarter of the arc's angle
};

// Returns the counter-clockwise sweep, which is above 0 and at most 360. A sweep within `rounding`
// of 360 is a full turn, because files state 2 pi with as few as two decimals.
double sweep_between(double start_degrees, double end_degrees, double rounding) {
  if (std::abs(end_degrees - start_degrees - 360) <= rounding) return 360;
  const double sweep =
      std::fmod(end_degrees - start_degrees, 360) + (end_degrees < start_degrees ? 360 : 0);
  return sweep < 1e-9 || sweep > 360 - 1e-4 ? 360 : sweep;
}

// `tolerance` is a fraction of the spline's size.
bool ends_meet(const Spline& spline, double tolerance) {
  return distance(spline.at(0), spline.at(1)) <= tolerance * spline.size();
}

class ShapeReader {
 public:
  ShapeReader(const Record& entity, const Transform3& space, const OwnData& own, Importer& importer)
      : entity_(entity),
        space_(space),
        own_(own),
        importer_(importer),
        builder_(importer.builder) {}

  void draw(RecordCursor& rest) {
    const std::string& type = entity_.type;
    if (type == "line") line(entity_.vector(10), entity_.vector(11));
    if (type == "point") line(entity_.vector(10), entity_.vector(10));
    if (type == "circle") circle(own_.start_degrees, 360, own_.start_degrees + 360);
    if (type == "arc") arc();
    if (type == "ellipse") ellipse();
    if (type == "lwpolyline") lwpolyline();
    if (type == "polyline") polyline_with_vertices(rest);
    if (type == "spline") spline();
    // Group 39 is the thickness, by which the entity is extruded.
    if (off_the_plane_ || entity_.number(39) != 0) importer_.losses.add(Loss::heights);
  }

 private:
  bool has_flag(int flag) const { return (entity_.integer(70) & flag) != 0; }

  // Maps a point into the drawing, and notes whether that drops a z coordinate.
  Point project(Vector3 point) {
    const Vector3 placed = space_(point);
    off_the_plane_ |= std::abs(placed.z) > 1e-9 * (1 + length(placed.xy()));
    return placed.xy();
  }

  void start_at(Point start) {
    if (!own_.continues || start != builder_.position()) builder_.move_to(start);
  }

  void line(Vector3 from, Vector3 to) {
    start_at(project(from));
    builder_.line_to(project(to));
  }

  // Makes the importer take points as coordinates in this plane. Three of its points are projected
  // only to note whether it is off the xy plane.
  void use_plane(const Transform3& plane) {
    for (const Vector3 corner : {Vector3{}, Vector3{1, 0}, Vector3{0, 1}}) project(plane(corner));
    importer_.transform = (space_ * plane).xy_plane();
  }

  void use_object_plane(double elevation) {
    use_plane(object_space(entity_) * Transform3{.origin = z_up * elevation});
  }

  void draw_curve(Curve curve) {
    if (own_.reversed) curve = part_of(curve, 1, 0);
    curve = transformed(curve, std::exchange(importer_.transform, {}));
    // The exact ends that linepick saved with the entity are ignored if another program has moved
    // the curve since.
    if (const auto& ends = own_.ends;
        ends && std::max(distance(ends->front(), curve.from), distance(ends->back(), curve.to)) <=
                    1e-7 * curve.size()) {
      curve.from = ends->front();
      curve.to = ends->back();
    }
    start_at(curve.from);
    importer_.curve_to(curve);
    if (curve.from == curve.to && !own_.open) builder_.close();
  }

  void circle(double start, double sweep, double end) {
    const Vector3 centre = entity_.vector(10);
    Arc arc = Arc::of_circle(centre.xy(), std::abs(entity_.number(40)), start, sweep);
    // The stated end angle is kept exactly, since the start plus the sweep may round differently.
    if (std::abs(std::remainder(end - arc.end_degrees, 360)) < 1e-9) arc.end_degrees = end;
    use_object_plane(centre.z);
    draw_curve(curve_of(arc));
  }

  void arc() {
    const double start = entity_.number(50);
    const double end = entity_.number(51, 360);
    if (start == end) return importer_.losses.add(Loss::malformed);
    circle(start, sweep_between(start, end, 1e-3), end);
  }

  // The ellipse is drawn as an arc of the unit circle, in a plane whose axes are its semi-axes.
  // Group 11 is the major semi-axis, 40 the ratio of the axes, and 41 and 42 the end parameters.
  void ellipse() {
    const Vector3 major = entity_.vector(11);
    const Vector3 minor = entity_.vector(210, z_up).cross(major).normalised_or({}) *
                          (major.length() * entity_.number(40, 1));
    use_plane({major, minor, z_up, entity_.vector(10)});

    const double start = entity_.number(41) * degrees_per_radian;
    const double end = entity_.number(42, 2 * std::numbers::pi) * degrees_per_radian;
    const double sweep = std::abs(end - start) < 1e-4 ? 360 : sweep_between(start, end, 0.2);
    draw_curve(curve_of(Arc{{}, start + (sweep == 360 ? own_.start_degrees : 0), sweep}));
  }

  // Group 43 is a constant width, which overrides those of the vertices, and 38 is the elevation.
  void lwpolyline() {
    const double width = entity_.number(43);
    std::vector<SourceVertex> vertices;
    for (const Tag& tag : entity_.tags) {
      if (tag.code == 10) vertices.push_back({{tag.number()}, width, width});
      if (vertices.empty()) continue;
      SourceVertex& last = vertices.back();
      if (tag.code == 20) last.at.y = tag.number();
      if (tag.code == 40 && width == 0) last.start_width = tag.number();
      if (tag.code == 41 && width == 0) last.end_width = tag.number();
      if (tag.code == 42) last.bulge = tag.number();
    }
    use_object_plane(entity_.number(38));
    polyline(std::move(vertices));
  }

  // The VERTEX records follow in `rest`. The POLYLINE's own widths are their defaults.
  void polyline_with_vertices(RecordCursor& rest) {
    const double start_width = entity_.number(40);
    const double end_width = entity_.number(41);
    std::vector<SourceVertex> vertices;
    for (Record vertex; rest.next_is("vertex") && rest.read(vertex);) {
      if ((vertex.integer(70) & control_vertex_flag) != 0) {
        importer_.losses.add(Loss::attributes);
        continue;
      }
      vertices.push_back({vertex.vector(10), vertex.number(40, start_width),
                          vertex.number(41, end_width), vertex.number(42)});
    }

    if (has_flag(polyline_3d_flag)) {
      for (SourceVertex& vertex : vertices) {
        const Point place = project(vertex.at);
        vertex = {{place.x, place.y}};
      }
      importer_.transform = {};
    } else {
      use_object_plane(entity_.number(30));
    }
    polyline(std::move(vertices));
  }

  void polyline(std::vector<SourceVertex> vertices) {
    if (vertices.size() < 2) return importer_.losses.add(Loss::malformed);
    const bool closed = has_flag(closed_flag);
    if (closed && vertices.back().at != vertices.front().at) vertices.push_back(vertices.front());

    const auto segments = std::span(vertices).first(vertices.size() - 1);
    const auto is_wide = [](const SourceVertex& vertex) {
      return vertex.start_width != 0 || vertex.end_width != 0;
    };
    if (std::ranges::any_of(segments, is_wide)) {
      builder_.style.cap = Cap::butt;
      builder_.style.join = Join::miter;
      if (!importer_.transform.keeps_circles_round()) importer_.losses.add(Loss::stretched_widths);
    }

    const double lineweight = builder_.style.width;
    start_at(importer_.transform(vertices.front().at.xy()));
    for (std::size_t i = 0; i < segments.size(); ++i) {
      const SourceVertex& from = segments[i];
      const double scale = importer_.transform.mean_scale();
      importer_.use_widths(is_wide(from) ? Ends<double>{std::abs(from.start_width) * scale,
                                                        std::abs(from.end_width) * scale}
                                         : Ends<double>{lineweight, lineweight});
      bulge_to(from.at.xy(), vertices[i + 1].at.xy(), from.bulge);
    }
    if (closed) builder_.close();
    if (entity_.integer(370) > 0 && !keeps_lineweight(lineweight))
      importer_.losses.add(Loss::attributes);
  }

  // Whether a new file would have this lineweight (group 370) too. If the polyline's own width is
  // narrow, that is written as the lineweight instead.
  bool keeps_lineweight(double lineweight) const {
    const Unit unit = builder_.properties.unit;
    const auto saved = lineweight_for(builder_.style.width, builder_.style.cap, unit);
    return !saved || saved == lineweight_near(lineweight, unit);
  }

  void bulge_to(Point from, Point to, double bulge) {
    if (std::abs(bulge) < 1e-9 || from == to) return importer_.line_to(to);
    importer_.curve_to(
        {arc_between(from, to, 4 * std::atan(bulge) * degrees_per_radian), from, to});
  }

  // Group 10 has the control points, 41 their weights, 40 the knots and 71 the degree.
  Spline spline_by_controls() {
    const std::vector<double> weights = entity_.numbers(41);
    std::vector<ControlPoint> controls;
    for (const Vector3 point : entity_.vectors(10))
      controls.push_back(
          {project(point), controls.size() < weights.size() ? weights[controls.size()] : 1});
    const auto degree = static_cast<std::size_t>(std::clamp(entity_.integer(71, 3), 0, 99));
    auto spline = Spline::clamped(degree, std::move(controls));
    if (entity_.find(40) != nullptr) spline.knots = entity_.numbers(40);
    // LibreCAD writes a periodic spline with the closed flag, but with the knots of an open one. So
    // a spline that is flagged closed is made periodic unless its ends already meet.
    const bool is_a_loop = has_flag(closed_flag | periodic_spline_flag) &&
                           spline.controls.size() > 1 &&
                           !(spline.is_well_formed() && ends_meet(spline, 1e-3));
    return is_a_loop ? make_periodic(std::move(spline)) : spline;
  }

  // Returns the flags and fit data, which are kept so that a save can write them back.
  SplineMetadata metadata_with(const FitData& fit) {
    SplineMetadata metadata{has_flag(closed_flag),
                            has_flag(periodic_spline_flag),
                            {},
                            fit.start_tangent.xy(),
                            fit.end_tangent.xy()};
    for (const Vector3 point : fit.points) {
      project(point);  // only to set `off_the_plane_`
      metadata.fit_points.push_back(point.xy());
    }
    // Off the plane, the projected fit points would define another curve, so they are dropped.
    if (off_the_plane_) return {metadata.closed, metadata.periodic};
    return transformed(std::move(metadata), space_.xy_plane());
  }

  // Returns whether there were any.
  bool draw_pieces(const std::vector<Curve>& pieces) {
    if (pieces.empty()) return false;
    importer_.transform = {};
    builder_.move_to(pieces.front().from);
    for (const Curve& piece : pieces)
      piece.is_straight() ? builder_.line_to(piece.to) : importer_.curve_to(piece);
    builder_.close_if_at_start();
    return true;
  }

  void spline() {
    const FitData fit{entity_.vectors(11), entity_.vector(12), entity_.vector(13),
                      has_flag(closed_flag)};
    Spline spline =
        entity_.find(10) != nullptr ? spline_by_controls() : spline_through(fit, space_);
    for (const ControlPoint& control : spline.controls) check_point(control.point);
    if (!spline.is_well_formed()) return importer_.losses.add(Loss::malformed);

    if (own_.is_joined && draw_pieces(split_beziers(spline))) return;
    spline.metadata = metadata_with(fit);

    const bool closed =
        ends_meet(spline, has_flag(closed_flag | periodic_spline_flag) ? 1e-3 : 1e-9);
    const Curve curve = curve_of(std::move(spline));
    importer_.transform = {};
    draw_curve(closed ? with_ends(curve, curve.from, curve.from) : curve);
  }

  const Record& entity_;
  const Transform3& space_;
  const OwnData& own_;
  Importer& importer_;
  DrawingBuilder& builder_;
  bool off_the_plane_ = false;
};

}  // namespace

bool is_shape(const Record& entity) {
  constexpr std::array<std::string_view, 6> plain{"line",   "lwpolyline", "arc",
                                                  "circle", "ellipse",    "spline"};
  // The points on Defpoints are only the definition points of dimensions.
  if (entity.type == "point") return !same_ignoring_case(entity.text(8), "Defpoints");
  if (entity.type == "polyline") return (entity.integer(70) & mesh_flags) == 0;
  return std::ranges::find(plain, entity.type) != plain.end() || is_composite(entity.type);
}

void draw_shape(const Record& entity, RecordCursor& rest, const Transform3& space,
                const OwnData& own, Importer& importer) {
  ShapeReader(entity, space, own, importer).draw(rest);
}

}  // namespace linepick::dxf

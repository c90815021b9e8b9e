#include <linepick/io/svg/writing/outline_text.hpp>

#include <algorithm>

#include <fmt/core.h>

#include <linepick/geometry/curves/fitting.hpp>
#include <linepick/io/patch/line_comparer.hpp>
#include <linepick/io/svg/extensions/exact_curves.hpp>
#include <linepick/io/svg/shapes/path_data.hpp>
#include <linepick/model/lines.hpp>

namespace linepick::svg {
namespace {

std::string command_for(const Bezier& bezier) {
  std::string text(1, "MLQC"[bezier.degree]);
  for (const Point point : bezier.controls().subspan(1))
    text += (text.size() > 1 ? " " : "") + text_of(point);
  return text;
}

}  // namespace

std::vector<Subpath> subpaths_of(const Drawing& drawing, SegmentIds ids) {
  std::vector<Subpath> subpaths;
  for_each_path(drawing, ids, [&](SegmentIds path) {
    subpaths.push_back(Subpath::of_whole_path(drawing, path));
  });
  return subpaths;
}

// Adding zero turns -0 into 0.
std::string text_of(Point point) {
  return fmt::format("{},{}", point.x + 0.0, point.y + 0.0);
}

SegmentIds drawn_before_closing(const Drawing& drawing, const Subpath& lines) {
  const auto [ids, closed] = lines;
  const Segment& last = drawing[ids.back()];
  const bool is_implied = closed && last.a != last.b && curve_at(drawing, ids.back()) == nullptr;
  return is_implied ? ids.first(ids.size() - 1) : ids;
}

bool has_curves(const Drawing& drawing, SegmentIds ids) {
  const auto is_curved = [&](SegmentId id) { return curve_at(drawing, id) != nullptr; };
  return drawing.curves() != nullptr && std::ranges::any_of(ids, is_curved);
}

void PathData::add(std::string_view commands) {
  plain += commands;
  exact += commands;
}

void PathData::add(const Drawing& drawing, const Subpath& lines,
                   const FileCoordinateMapper& placing) {
  add('M' + text_of(placing(drawing[lines.ids.front()].a)));
  for (const SegmentId id : drawn_before_closing(drawing, lines)) {
    const TessellatedCurve* const curve = curve_at(drawing, id);
    if (curve == nullptr) {
      add('L' + text_of(placing(drawing[id].b)));
    } else if (starts_line(drawing, id)) {
      add_curve(placing(*curve), curve->sag() / placing.to_drawing().largest_scale());
    }
  }
  if (lines.closed) add("Z");
}

void PathData::add_loops(std::span<const CurveSpan> edges) {
  std::optional<Point> position;
  for (const CurveSpan& edge : edges) {
    if (std::exchange(position, edge.chord.b) != edge.chord.a) add('M' + text_of(edge.chord.a));
    if (!edge.is_curved()) {
      add('L' + text_of(edge.chord.b));
    } else if (edge.ends_at(End::a)) {
      add_curve(*edge.curve, edge.sag);
    }
  }
}

void PathData::add_curve(const Curve& curve, double tolerance) {
  if (const auto* bezier = std::get_if<Bezier>(&curve.shape)) return add(command_for(*bezier));
  if (curve.arc() != nullptr) {
    exact += exact_command(*curve.arc()) + text_of(curve.to);
    return add_arc(curve);
  }
  const auto& spline = std::get<Spline>(curve.shape);
  exact += exact_command(spline) + text_of(curve.to);
  fidelity_ = Fidelity::other_curves;
  if (!is_made_of_beziers(spline)) ++fitted;
  for (const Bezier& bezier : spline_to_beziers(curve, tolerance)) plain += command_for(bezier);
}

void PathData::add_arc(const Curve& curve) {
  const Arc& arc = *curve.arc();
  // Ends that almost meet do not fix the centre accurately, so such an arc is written as two
  // halves.
  if (std::abs(arc.sweep_degrees) > 350) {
    add_arc(part_of(curve, 0, 0.5));
    add_arc(part_of(curve, 0.5, 1));
    fidelity_ = Fidelity::other_curves;
    return;
  }
  const EndpointArc stated{curve.from,
                           curve.to,
                           arc.radii(),
                           degrees_of(arc.frame.x_axis) + 0.0,
                           std::abs(arc.sweep_degrees) > 180,
                           arc.sweep_degrees > 0};
  plain += fmt::format("A{} {} {:d} {:d} {}", text_of(stated.radii), stated.rotation_degrees,
                       stated.large, stated.increasing, text_of(stated.to));
  // A reader rebuilds the arc and then transforms it. Even the identity may change its last bits.
  if (fidelity_ == Fidelity::exact && transformed(to_centre_form(stated), {}) != arc)
    fidelity_ = Fidelity::rounded;
}

bool UprightEllipse::needs_exact(bool is_native) const {
  const Curve read = curve_of(Arc{{{radii.x, 0}, {0, radii.y}, centre}});
  if (is_native) return read != curve;
  const LineComparer comparer(LineComparer::rounding_error, radii.x);
  // The start and the point a quarter of the way round settle its phase and its direction.
  return !comparer(read.at(0), curve.at(0)) || !comparer(read.at(0.25), curve.at(0.25));
}

std::optional<UprightEllipse> find_upright_ellipse(const Drawing& drawing, const Subpath& lines,
                                                   const FileCoordinateMapper& placing) {
  const TessellatedCurve* const first = curve_at(drawing, lines.ids.front());
  if (!lines.closed || first == nullptr || first->chords() != lines.ids.size() ||
      first->arc() == nullptr || !first->arc()->is_whole())
    return std::nullopt;
  const Curve curve = placing(*first);
  if (curve.arc() == nullptr) return std::nullopt;
  const Point x_axis = curve.arc()->frame.x_axis;
  if (x_axis.x != 0 && x_axis.y != 0) return std::nullopt;
  const Point radii = curve.arc()->radii();
  // Adding zero turns -0 into 0.
  return UprightEllipse{curve.arc()->centre() + Point{},
                        x_axis.y == 0 ? radii : Point{radii.y, radii.x}, curve};
}

std::string path_data_of(Contour contour, const Transform& transform, double precision) {
  // Numbers are rounded to multiples of 1 / `scale`. 10^22 is the largest power of ten that a
  // double holds exactly.
  const double scale = std::pow(10, std::clamp(std::ceil(-std::log10(precision)), 0.0, 22.0));
  const auto rounded = [&](Point point) {
    return text_of({std::round(point.x * scale) / scale, std::round(point.y * scale) / scale});
  };
  const bool is_mirrored = cross(transform.x_axis, transform.y_axis) < 0;
  std::string text;
  std::optional<Point> start;
  for (const LineOrArc& edge : std::move(contour).loops()) {
    if (!start) text += 'M' + rounded(transform(*(start = edge.from)));
    if (!edge.is_straight()) {
      // The radius is rounded down, because SVG enlarges one that is too small until the arc fits.
      // One that was rounded up would flatten a semicircle. One more step down allows for the
      // rounding of the ends. A contour's arcs all turn the same way, by at most half a circle.
      const double radius = std::floor(edge.radius * transform.mean_scale() * scale - 1) / scale;
      text += fmt::format("A{0},{0} 0 0 {1:d} {2}", std::max(radius, 1 / scale), !is_mirrored,
                          rounded(transform(edge.to)));
    } else if (edge.to != *start) {
      text += 'L' + rounded(transform(edge.to));
    }
    if (edge.to != *start) continue;
    text += 'Z';
    start.reset();
  }
  return text;
}

void note_fitted_splines(std::size_t count, LossReport& losses) {
  if (count == 0) return;
  losses.add_notice(fmt::format(
      "Splines that SVG cannot say, fitted with Bezier curves for other programs: {}", count));
}

}  // namespace linepick::svg

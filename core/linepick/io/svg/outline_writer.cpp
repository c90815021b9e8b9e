#include <linepick/io/svg/outline_writer.hpp>

#include <algorithm>

#include <linepick/geometry/curves/fitting.hpp>
#include <linepick/io/svg/exact_curves.hpp>
#include <linepick/io/svg/path_data.hpp>
#include <linepick/io/svg/root.hpp>
#include <linepick/model/lines.hpp>

namespace linepick::svg {
namespace {

std::string command_for(const Bezier& bezier) {
  std::string text(1, "MLQC"[bezier.degree]);
  for (const Point point : bezier.controls().subspan(1))
    text += (text.size() > 1 ? " " : "") + text_of(point);
  return text;
}

// Z draws the last line, if that is straight and has a length.
Ids drawn_before_closing(const Drawing& drawing, Ids run, bool closed) {
  const Segment& last = drawing[run.back()];
  const bool is_implied = closed && last.a != last.b && curve_at(drawing, run.back()) == nullptr;
  return is_implied ? run.first(run.size() - 1) : run;
}

void write_exact(std::string_view values, const PathData& data, Output& out) {
  out.print(R"( linepick:exact="{}")", exact_attribute(values, data.exact));
}

void write_ellipse(const Ellipse& ellipse, const PathData& data, Output& out) {
  const auto [centre, radii, curve] = ellipse;
  std::string values = fmt::format("{}{}{}", centre.x, centre.y, radii.x);
  if (curve.arc()->is_circular()) {
    out.print(R"(<circle cx="{}" cy="{}" r="{}")", centre.x, centre.y, radii.x);
  } else {
    out.print(R"(<ellipse cx="{}" cy="{}" rx="{}" ry="{}")", centre.x, centre.y, radii.x, radii.y);
    values += fmt::format("{}", radii.y);
  }
  if (curve != ellipse.as_read()) write_exact(values, data, out);
}

// It is never whole in memory, however long it is.
void write_polyline(const Drawing& drawing, Ids run, bool closed, Output& out) {
  const auto print = [&](char command, Point point) {
    const Point placed = to_svg(point, drawing.properties());
    out.print("{}{},{}", command, placed.x, placed.y);
  };
  out.print("<path d=\"");
  print('M', drawing[run.front()].a);
  for (const SegmentId id : drawn_before_closing(drawing, run, closed)) print('L', drawing[id].b);
  out.print("{}\"", closed ? "Z" : "");
}

}  // namespace

std::string text_of(Point point) {
  return fmt::format("{},{}", point.x + 0.0, point.y + 0.0);
}

void PathData::add(std::string_view commands) {
  plain += commands;
  exact += commands;
}

void PathData::add(const Drawing& drawing, Ids run, bool closed, const Placing& placing) {
  add('M' + text_of(placing(drawing[run.front()].a)));
  for (const SegmentId id : drawn_before_closing(drawing, run, closed)) {
    const TessellatedCurve* const curve = curve_at(drawing, id);
    if (curve == nullptr) {
      add('L' + text_of(placing(drawing[id].b)));
    } else if (starts_line(drawing, id)) {
      add_curve(placing(*curve), curve->sag() / placing.to_drawing().largest_scale());
    }
  }
  if (closed) add("Z");
}

void PathData::add_curve(const Curve& curve, double tolerance) {
  if (const auto* bezier = std::get_if<Bezier>(&curve.shape)) return add(command_for(*bezier));
  if (curve.arc() != nullptr) {
    exact += exact_command(*curve.arc()) + text_of(curve.to);
    return add_arc(curve);
  }
  const auto& spline = std::get<Spline>(curve.shape);
  exact += exact_command(spline) + text_of(curve.to);
  plain_is = Fidelity::other_curves;
  if (!is_made_of_beziers(spline)) ++fitted;
  for (const Bezier& bezier : beziers_for(curve, tolerance)) plain += command_for(bezier);
}

void PathData::add_arc(const Curve& curve) {
  const Arc& arc = *curve.arc();
  // Ends that all but meet do not say where the centre is.
  if (std::abs(arc.sweep_degrees) > 350) {
    add_arc(part_of(curve, 0, 0.5));
    add_arc(part_of(curve, 0.5, 1));
    plain_is = Fidelity::other_curves;
    return;
  }
  const EndpointArc stated{curve.from,
                           curve.to,
                           arc.radii(),
                           degrees_of(arc.frame.x_axis) + 0.0,
                           std::abs(arc.sweep_degrees) > 180,
                           arc.sweep_degrees > 0};
  plain += fmt::format("A{} {} {:d} {:d} {}", text_of(stated.radii), stated.tilt_degrees,
                       stated.large, stated.increasing, text_of(stated.to));
  if (plain_is == Fidelity::exact && transformed(by_centre(stated), {}) != arc)
    plain_is = Fidelity::rounded;
}

Curve Ellipse::as_read() const {
  return curve_of(Arc{{{radii.x, 0}, {0, radii.y}, centre}});
}

std::optional<Ellipse> upright_ellipse(const Drawing& drawing, Ids run, bool closed,
                                       const Placing& placing) {
  const TessellatedCurve* const first = curve_at(drawing, run.front());
  if (!closed || first == nullptr || first->chords() != run.size() || first->arc() == nullptr ||
      !first->arc()->is_whole())
    return std::nullopt;
  const Curve curve = placing(*first);
  if (curve.arc() == nullptr) return std::nullopt;
  const Point x_axis = curve.arc()->frame.x_axis;
  if (x_axis.x != 0 && x_axis.y != 0) return std::nullopt;
  const Point radii = curve.arc()->radii();
  return Ellipse{curve.arc()->centre() + Point{}, x_axis.y == 0 ? radii : Point{radii.y, radii.x},
                 curve};
}

std::size_t write_outline(const Drawing& drawing, Ids run, bool closed, Output& out) {
  const auto is_curved = [&](SegmentId id) { return curve_at(drawing, id) != nullptr; };
  if (drawing.curves() == nullptr || std::ranges::none_of(run, is_curved)) {
    write_polyline(drawing, run, closed, out);
    return 0;
  }

  const Placing placing(Transform::scaling(1, drawing.properties().y_up ? -1 : 1));
  PathData data;
  data.add(drawing, run, closed, placing);
  if (const auto ellipse = upright_ellipse(drawing, run, closed, placing)) {
    write_ellipse(*ellipse, data, out);
    return 0;
  }
  out.print(R"(<path d="{}")", data.plain);
  if (data.plain_is != PathData::Fidelity::exact) write_exact(data.plain, data, out);
  return data.fitted;
}

void note_fitted_splines(std::size_t count, LossReport& losses) {
  if (count == 0) return;
  losses.add_notice(fmt::format(
      "Splines that SVG cannot say, fitted with Bezier curves for other programs: {}", count));
}

}  // namespace linepick::svg

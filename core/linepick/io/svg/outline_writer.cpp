#include <linepick/io/svg/outline_writer.hpp>

#include <algorithm>

#include <linepick/geometry/cubic_fit.hpp>
#include <linepick/io/svg/exact_curves.hpp>
#include <linepick/io/svg/path_data.hpp>
#include <linepick/io/svg/root.hpp>
#include <linepick/model/lines.hpp>

namespace linepick::svg {
namespace {

using detail::Arc;
using detail::Bezier;
using detail::Curve;

std::string text_of(Point point) {
  return fmt::format("{},{}", point.x + 0.0, point.y + 0.0);
}

std::string command_for(const Bezier& bezier) {
  std::string text(1, "MLQC"[bezier.degree]);
  for (const Point point : bezier.controls().subspan(1))
    text += (text.size() > 1 ? " " : "") + text_of(point);
  return text;
}

// Path data twice over: in SVG's terms, and in ours.
class PathData {
 public:
  std::string plain;
  std::string exact;
  bool plain_is_exact = true;
  std::size_t fitted = 0;

  void add(std::string_view command) {
    plain += command;
    exact += command;
  }

  void add(const Curve& curve, double tolerance) {
    if (const auto* bezier = std::get_if<Bezier>(&curve.shape)) return add(command_for(*bezier));
    if (curve.arc() != nullptr) {
      exact += exact_command(*curve.arc()) + text_of(curve.to);
      return add_arc(curve);
    }
    const auto& spline = std::get<detail::Spline>(curve.shape);
    exact += exact_command(spline) + text_of(curve.to);
    plain_is_exact = false;
    if (!is_made_of_beziers(spline)) ++fitted;
    for (const Bezier& bezier : beziers_for(curve, tolerance)) plain += command_for(bezier);
  }

 private:
  void add_arc(const Curve& curve) {
    const Arc& arc = *curve.arc();
    // Ends that all but meet do not say where the centre is.
    if (std::abs(arc.sweep_degrees) > 350) {
      add_arc(part_of(curve, 0, 0.5));
      add_arc(part_of(curve, 0.5, 1));
      plain_is_exact = false;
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
    plain_is_exact = plain_is_exact && transformed(by_centre(stated), {}) == arc;
  }
};

void write_exact(std::string_view values, const PathData& data, Output& out) {
  out.print(R"( linepick:exact="{}")", exact_attribute(values, data.exact));
}

// Returns false for an ellipse that is tilted, which only a path can say without a transform.
bool write_ellipse(const Curve& curve, const PathData& data, Output& out) {
  const Arc& arc = *curve.arc();
  const Point x_axis = arc.frame.x_axis;
  if (x_axis.x != 0 && x_axis.y != 0) return false;
  const Point centre = arc.centre() + Point{};
  const Point radii = x_axis.y == 0 ? arc.radii() : Point{arc.radii().y, arc.radii().x};
  std::string values = fmt::format("{}{}{}", centre.x, centre.y, radii.x);
  if (arc.is_circular()) {
    out.print(R"(<circle cx="{}" cy="{}" r="{}")", centre.x, centre.y, radii.x);
  } else {
    out.print(R"(<ellipse cx="{}" cy="{}" rx="{}" ry="{}")", centre.x, centre.y, radii.x, radii.y);
    values += fmt::format("{}", radii.y);
  }
  if (curve != detail::curve_of(Arc{{{radii.x, 0}, {0, radii.y}, centre}}))
    write_exact(values, data, out);
  return true;
}

// It is never whole in memory, however long it is.
void write_polyline(const Drawing& drawing, Point start, std::span<const SegmentId> drawn,
                    bool closed, Output& out) {
  const auto print = [&](char command, Point point) {
    const Point placed = to_svg(point, drawing.properties());
    out.print("{}{},{}", command, placed.x, placed.y);
  };
  out.print("<path d=\"");
  print('M', start);
  for (const SegmentId id : drawn) print('L', drawing[id].b);
  out.print("{}\"", closed ? "Z" : "");
}

}  // namespace

std::size_t write_outline(const Drawing& drawing, std::span<const SegmentId> run, bool closed,
                          Output& out) {
  const auto is_curved = [&](SegmentId id) { return detail::curve_at(drawing, id) != nullptr; };
  // Z draws the last line, if that is straight and has a length.
  const Segment& last = drawing[run.back()];
  const auto drawn =
      closed && last.a != last.b && !is_curved(run.back()) ? run.first(run.size() - 1) : run;
  const Point start = drawing[run.front()].a;
  if (drawing.curves() == nullptr || std::ranges::none_of(run, is_curved)) {
    write_polyline(drawing, start, drawn, closed, out);
    return 0;
  }

  const Transform placing = Transform::scaling(1, drawing.properties().y_up ? -1 : 1);
  PathData data;
  data.add('M' + text_of(placing(start)));
  for (const SegmentId id : drawn) {
    const detail::TracedCurve* const curve = detail::curve_at(drawing, id);
    if (curve == nullptr) {
      data.add('L' + text_of(placing(drawing[id].b)));
    } else if (detail::starts_line(drawing, id)) {
      data.add(transformed(*curve, placing), curve->sag());
    }
  }
  if (closed) data.add("Z");

  const detail::TracedCurve* const first = detail::curve_at(drawing, run.front());
  const bool is_an_ellipse = closed && first != nullptr && first->chords() == run.size() &&
                             first->arc() != nullptr && first->arc()->is_whole();
  if (is_an_ellipse && write_ellipse(transformed(*first, placing), data, out)) return 0;
  out.print(R"(<path d="{}")", data.plain);
  if (!data.plain_is_exact) write_exact(data.plain, data, out);
  return data.fitted;
}

}  // namespace linepick::svg

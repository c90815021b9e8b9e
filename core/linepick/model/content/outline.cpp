#include <linepick/model/content/outline.hpp>

#include <utility>

#include <linepick/geometry/curves/fitting.hpp>
#include <linepick/geometry/projection.hpp>

namespace linepick {

void Outline::move_to(Point point) {
  position_ = point;
  starts_a_path_ = true;
}

void Outline::add(const Bezier& edge) {
  if (std::exchange(starts_a_path_, false)) paths_.emplace_back();
  paths_.back().edges.push_back(edge);
  for (const Point point : edge.controls()) bounds_.include(point);
  position_ = edge.controls().back();
}

void Outline::curve_to(const Curve& curve) {
  if (const auto* const bezier = std::get_if<Bezier>(&curve.shape)) return add(*bezier);
  const Arc* const arc = curve.arc();
  if (arc == nullptr) {
    for (const Bezier& piece : spline_to_beziers(curve, 1e-5 * curve.size())) add(piece);
    return;
  }
  // A cubic with handles of this length is within 5 millionths of the radius of an eighth of a
  // turn.
  const double count = std::max(std::ceil(std::abs(arc->sweep_degrees) / 45), 1.0);
  const double handle = 4 * std::tan(arc->sweep_radians() / count / 4) / 3;
  const double reach = handle / std::max(std::abs(arc->sweep_degrees), 1e-300);
  for (int i = 1; i <= count; ++i) {
    const Point to = i == count ? curve.to : arc->at(i / count);
    cubic_to(position_ + arc->heading((i - 1) / count) * reach,
             to - arc->heading(i / count) * reach, to);
  }
}

void Outline::close() {
  if (starts_a_path_) return;
  const Point start = paths_.back().edges.front().points[0];
  if (position_ != start) line_to(start);
  paths_.back().is_closed = starts_a_path_ = true;
}

Outline Outline::polyline(std::initializer_list<Point> points) {
  Outline outline;
  for (const Point& point : points)
    &point == points.begin() ? outline.move_to(point) : outline.line_to(point);
  return outline;
}

Outline Outline::polygon(std::initializer_list<Point> points) {
  Outline outline = polyline(points);
  outline.close();
  return outline;
}

double PaintedOutline::distance_to(Point point) const {
  constexpr int chords_of_a_curve = 8;
  double nearest = infinity;
  int winding = 0;
  for (const OutlinePath& path : outline->paths()) {
    const Point start = placing(path.edges.front().points[0]);
    Point from = start;
    for (const Bezier& edge : path.edges) {
      const int chords = edge.degree == 1 ? 1 : chords_of_a_curve;
      for (int i = 1; i <= chords; ++i) {
        const Point to = placing(edge.at(static_cast<double>(i) / chords));
        nearest = std::min(nearest, project({from, to}, point).distance);
        winding += winding_of_edge(std::exchange(from, to), to, point);
      }
    }
    winding += winding_of_edge(from, start, point);
  }
  if (stroke_width) return std::max(nearest - *stroke_width / 2, 0.0);
  return is_filled(winding, rule) ? 0 : nearest;
}

}  // namespace linepick

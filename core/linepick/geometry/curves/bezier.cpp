#include <linepick/geometry/curves/bezier.hpp>

namespace linepick {
namespace {

// Evaluates the curve's blossom: de Casteljau's algorithm, with `to` as the parameter of
// `steps_at_to` steps and `from` as that of the rest. The result is control point number
// `steps_at_to` of the part of the curve between `from` and `to`.
Point blossom(Bezier bezier, double from, double to, std::size_t steps_at_to) {
  for (std::size_t left = bezier.degree; left > 0; --left) {
    const double t = left <= steps_at_to ? to : from;
    for (std::size_t i = 0; i < left; ++i)
      bezier.points[i] = lerp(bezier.points[i], bezier.points[i + 1], t);
  }
  return bezier.points[0];
}

}  // namespace

Bezier Bezier::as_cubic() const {
  if (degree == 3) return *this;
  return {{points[0], lerp(points[0], points[1], 2.0 / 3), lerp(points[2], points[1], 2.0 / 3),
           points[2]}};
}

double Bezier::size() const {
  const auto [from, first, second, to] = as_cubic().points;
  return distance(from, first) + distance(first, second) + distance(second, to);
}

Point Bezier::at(double t) const {
  return blossom(*this, t, t, 0);
}

Point Bezier::heading(double t) const {
  Bezier steps{.degree = degree - 1};
  for (std::size_t i = 0; i < degree; ++i) steps.points[i] = points[i + 1] - points[i];
  return steps.at(t);
}

Bezier transformed(Bezier bezier, const Transform& transform) {
  for (Point& point : bezier.controls()) point = transform(point);
  return bezier;
}

Bezier part_of(const Bezier& bezier, double from, double to) {
  Bezier part{.degree = bezier.degree};
  for (std::size_t i = 0; i <= bezier.degree; ++i) part.points[i] = blossom(bezier, from, to, i);
  return part;
}

}  // namespace linepick

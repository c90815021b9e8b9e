// Quadratic and cubic Bézier curves, evaluated and split by de Casteljau's algorithm.
#pragma once

#include <array>
#include <span>

#include <linepick/geometry/transform.hpp>

namespace linepick {

struct Bezier {
  std::array<Point, 4> points{};  // a quadratic leaves the last unused
  std::size_t degree = 3;

  static Bezier quadratic(Point from, Point control, Point to) { return {{from, control, to}, 2}; }

  std::span<Point> controls() { return std::span(points).first(degree + 1); }
  std::span<const Point> controls() const { return std::span(points).first(degree + 1); }
  // Returns the same curve with degree 3.
  Bezier as_cubic() const;
  // Returns the length of the cubic's control polygon, which is at least that of the curve.
  double size() const;

  Point at(double t) const;
  // Returns a vector along the tangent, which is not normalised.
  Point heading(double t) const;

  friend bool operator==(const Bezier&, const Bezier&) = default;
};

Bezier transformed(Bezier bezier, const Transform& transform);
// Returns the curve from one t to another, in either order.
Bezier part_of(const Bezier& bezier, double from, double to);

}  // namespace linepick

// Splines of any degree, with weights (NURBS).
#pragma once

#include <functional>
#include <span>
#include <vector>

#include <linepick/geometry/box.hpp>
#include <linepick/geometry/transform.hpp>

namespace linepick {

inline constexpr std::size_t highest_spline_degree = 25;

struct Control {
  Point point;
  double weight = 1;

  friend bool operator==(const Control&, const Control&) = default;
};

// What a CAD program knows of a spline besides its shape. It holds until the shape is changed.
struct SplineNotes {
  bool closed = false;
  bool periodic = false;
  std::vector<Point> fit_points{};
  Point start_tangent{};  // zero for none
  Point end_tangent{};

  friend bool operator==(const SplineNotes&, const SplineNotes&) = default;
};

// Its t runs from 0 to 1, whatever its knots are.
struct Spline {
  std::size_t degree = 3;
  std::vector<Control> controls{};
  std::vector<double> knots{};
  SplineNotes notes{};

  // With even knots, from the first control point to the last.
  static Spline clamped(std::size_t degree, std::vector<Control> controls);

  // Whether the numbers make a spline. All else here needs them to.
  bool is_sound() const;
  // False if it jumps at a knot, or all but does.
  bool is_continuous() const;
  bool is_clamped() const;
  bool is_rational() const;
  double size() const;

  Point at(double t) const;
  Point heading(double t) const;

  friend bool operator==(const Spline&, const Spline&) = default;
};

SplineNotes transformed(SplineNotes notes, const Transform& transform);
Spline transformed(Spline spline, const Transform& transform);
// From one t to another, in either order. It is clamped and has no notes, unless it is only turned
// round.
Spline part_of(const Spline& spline, double from, double to);
// Two clamped splines of one degree, the second starting where the first ends.
Spline joined(Spline first, const Spline& second);

// Gives each stretch from knot to knot as a rational Bezier curve, with the t of its ends.
using BezierVisitor = std::function<void(std::span<const Control> bezier, double from, double to)>;
void for_each_bezier(const Spline& spline, const BezierVisitor& visit);

// Gives the t at which each chord ends, for chords that stray no farther than the tolerance.
void for_each_chord_end(const Spline& spline, double tolerance,
                        const std::function<void(double)>& visit);

}  // namespace linepick

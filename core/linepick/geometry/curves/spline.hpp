// Non-uniform rational B-splines (NURBS) of any degree.
//
// De Boor's algorithm does all the work, at O(degree^2) a point: evaluating, splitting, and
// converting each knot interval to a Bézier. Weighted points are blended as a position and a
// weight, and not in homogeneous coordinates, so that a spline with equal weights gives exactly the
// unweighted result.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include <linepick/geometry/box.hpp>
#include <linepick/geometry/transform.hpp>

namespace linepick {

inline constexpr std::size_t highest_spline_degree = 25;

struct ControlPoint {
  Point point;
  double weight = 1;

  friend bool operator==(const ControlPoint&, const ControlPoint&) = default;
};

// What a DXF file records about a spline besides its shape. It is dropped when the shape changes.
struct SplineMetadata {
  bool closed = false;
  bool periodic = false;
  std::vector<Point> fit_points{};
  Point start_tangent{};  // zero if none is given
  Point end_tangent{};

  friend bool operator==(const SplineMetadata&, const SplineMetadata&) = default;
};

// Its parameter t runs from 0 to 1, whatever range its knots cover.
struct Spline {
  std::size_t degree = 3;
  std::vector<ControlPoint> controls{};
  std::vector<double> knots{};
  SplineMetadata metadata{};

  // Returns a spline with evenly spaced knots that starts at the first control point and ends at
  // the last.
  static Spline clamped(std::size_t degree, std::vector<ControlPoint> controls);

  // Whether the degree, knots and weights make a valid spline. All other functions require that.
  bool is_well_formed() const;
  // Returns false if the spline jumps at a knot, or has two knots so close that it nearly does.
  bool is_continuous() const;
  // Whether its end knots are repeated so that it starts and ends at control points.
  bool is_clamped() const;
  bool is_rational() const;
  // Returns the diagonal of a box that holds it.
  double size() const;

  Point at(double t) const;
  // Returns a vector along the tangent, which is not normalised.
  Point heading(double t) const;

  friend bool operator==(const Spline&, const Spline&) = default;
};

SplineMetadata transformed(SplineMetadata metadata, const Transform& transform);
Spline transformed(Spline spline, const Transform& transform);
// Returns the spline from one t to another, in either order. The result is clamped and has empty
// `metadata`, unless it is the whole spline reversed.
Spline part_of(const Spline& spline, double from, double to);
// Concatenates two clamped splines of the same degree. The second must start where the first ends.
Spline joined(Spline first, const Spline& second);

// Visits each knot interval as a rational Bézier, with the t of its ends.
using BezierVisitor =
    std::function<void(std::span<const ControlPoint> bezier, double from, double to)>;
void for_each_bezier(const Spline& spline, const BezierVisitor& visit);

// Divides the spline into chords that deviate from it by no more than the tolerance, and visits the
// t at which each ends.
void for_each_chord_end(const Spline& spline, double tolerance,
                        const std::function<void(double)>& visit);

}  // namespace linepick

// Curves, and how many equal steps of the parameter keep their chords within a tolerance.
// A step h strays by at most h^2 / 8 times the largest second derivative.
#pragma once

#include <numbers>

#include <linepick/geometry/box.hpp>
#include <linepick/geometry/transform.hpp>

namespace linepick::detail {

inline double steps_for(double second_derivative, double tolerance) {
  return second_derivative == 0 ? 1 : std::ceil(std::sqrt(second_derivative / (8 * tolerance)));
}

struct Cubic {
  Point from, first_control, second_control, to;

  Point at(double t) const {
    const Point middle = lerp(first_control, second_control, t);
    return lerp(lerp(lerp(from, first_control, t), middle, t),
                lerp(middle, lerp(second_control, to, t), t), t);
  }

  double size() const {
    return distance(from, first_control) + distance(first_control, second_control) +
           distance(second_control, to);
  }

  double steps(double tolerance) const {
    const double bend = std::max(length(from - first_control * 2 + second_control),
                                 length(first_control - second_control * 2 + to));
    return steps_for(6 * bend, tolerance);
  }
};

// Part of the unit circle, seen through `frame`.
struct Arc {
  Transform frame;
  double start_degrees = 0;
  double sweep_degrees = 360;

  Point at(double t) const { return frame(direction_at(start_degrees + t * sweep_degrees)); }
  double sweep_radians() const { return std::abs(sweep_degrees) * std::numbers::pi / 180; }
  double size() const { return frame.largest_scale() * std::min(sweep_radians(), 2.0); }

  // Whole quarters get whole numbers of steps, so that a circle keeps its exact width and height.
  double steps(double tolerance) const {
    const double least =
        steps_for(frame.largest_scale() * sweep_radians() * sweep_radians(), tolerance);
    const double quarters = std::abs(sweep_degrees) / 90;
    const double whole = std::round(quarters);
    if (whole == 0 || std::abs(quarters - whole) > 1e-9) return least;
    return std::ceil(least / whole) * whole;
  }
};

}  // namespace linepick::detail

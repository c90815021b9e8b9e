// DXF is three-dimensional. Its shapes lie in planes of their own, and are seen from above.
#pragma once

#include <cmath>

#include <linepick/geometry/transform.hpp>

namespace linepick::dxf {

struct Vector {
  double x = 0;
  double y = 0;
  double z = 0;

  friend constexpr bool operator==(Vector, Vector) = default;
  friend constexpr Vector operator+(Vector p, Vector q) {
    return {p.x + q.x, p.y + q.y, p.z + q.z};
  }
  friend constexpr Vector operator-(Vector p, Vector q) {
    return {p.x - q.x, p.y - q.y, p.z - q.z};
  }
  friend constexpr Vector operator*(Vector p, double k) { return {p.x * k, p.y * k, p.z * k}; }
  friend constexpr Vector operator/(Vector p, double k) { return {p.x / k, p.y / k, p.z / k}; }

  constexpr Point from_above() const { return {x, y}; }
  double size() const { return std::hypot(x, y, z); }
  Vector unit_or(Vector otherwise) const { return size() > 0 ? *this / size() : otherwise; }

  constexpr Vector across(Vector q) const {
    return {y * q.z - z * q.y, z * q.x - x * q.z, x * q.y - y * q.x};
  }
};

inline constexpr Vector up{0, 0, 1};

// An affine map of space.
struct Space {
  Vector x_axis{1, 0, 0};
  Vector y_axis{0, 1, 0};
  Vector z_axis = up;
  Vector origin{};

  // The object coordinate system of an extrusion direction, by the format's "arbitrary axis" rule.
  static Space facing(Vector extrusion) {
    const Vector normal = extrusion.unit_or(up);
    const bool near_upright = std::abs(normal.x) < 1.0 / 64 && std::abs(normal.y) < 1.0 / 64;
    const Vector x = (near_upright ? Vector{0, 1, 0} : up).across(normal).unit_or({1, 0, 0});
    return {x, normal.across(x), normal};
  }

  static constexpr Space scaling(double factor) {
    return {{factor, 0, 0}, {0, factor, 0}, up * factor};
  }

  constexpr Vector of_vector(Vector v) const { return x_axis * v.x + y_axis * v.y + z_axis * v.z; }
  constexpr Vector operator()(Vector p) const { return of_vector(p) + origin; }

  // `inner` is applied first.
  constexpr Space operator*(const Space& inner) const {
    return {of_vector(inner.x_axis), of_vector(inner.y_axis), of_vector(inner.z_axis),
            (*this)(inner.origin)};
  }

  // Its xy plane, seen from above.
  constexpr Transform plane() const {
    return {x_axis.from_above(), y_axis.from_above(), origin.from_above()};
  }
};

}  // namespace linepick::dxf

// Vectors and affine maps in three dimensions. A DXF entity may lie in any plane, and linepick
// shows it projected onto the xy plane.
#pragma once

#include <cmath>

#include <linepick/geometry/transform.hpp>

namespace linepick::dxf {

struct Vector3 {
  double x = 0;
  double y = 0;
  double z = 0;

  friend constexpr bool operator==(Vector3, Vector3) = default;
  friend constexpr Vector3 operator+(Vector3 p, Vector3 q) {
    return {p.x + q.x, p.y + q.y, p.z + q.z};
  }
  friend constexpr Vector3 operator-(Vector3 p, Vector3 q) {
    return {p.x - q.x, p.y - q.y, p.z - q.z};
  }
  friend constexpr Vector3 operator*(Vector3 p, double k) { return {p.x * k, p.y * k, p.z * k}; }
  friend constexpr Vector3 operator/(Vector3 p, double k) { return {p.x / k, p.y / k, p.z / k}; }

  constexpr Point xy() const { return {x, y}; }
  double length() const { return std::hypot(x, y, z); }
  Vector3 normalised_or(Vector3 otherwise) const {
    return length() > 0 ? *this / length() : otherwise;
  }

  constexpr Vector3 cross(Vector3 q) const {
    return {y * q.z - z * q.y, z * q.x - x * q.z, x * q.y - y * q.x};
  }
};

inline constexpr Vector3 z_up{0, 0, 1};

// An affine map in three dimensions.
struct Transform3 {
  Vector3 x_axis{1, 0, 0};
  Vector3 y_axis{0, 1, 0};
  Vector3 z_axis = z_up;
  Vector3 origin{};

  // Returns the object coordinate system that belongs to an extrusion direction, by the DXF
  // reference's Arbitrary Axis Algorithm.
  static Transform3 for_extrusion(Vector3 extrusion) {
    const Vector3 normal = extrusion.normalised_or(z_up);
    const bool near_upright = std::abs(normal.x) < 1.0 / 64 && std::abs(normal.y) < 1.0 / 64;
    const Vector3 x =
        (near_upright ? Vector3{0, 1, 0} : z_up).cross(normal).normalised_or({1, 0, 0});
    return {x, normal.cross(x), normal};
  }

  static constexpr Transform3 scaling(double factor) {
    return {{factor, 0, 0}, {0, factor, 0}, z_up * factor};
  }

  constexpr Vector3 of_vector(Vector3 v) const {
    return x_axis * v.x + y_axis * v.y + z_axis * v.z;
  }
  constexpr Vector3 operator()(Vector3 p) const { return of_vector(p) + origin; }

  // `inner` is applied first.
  constexpr Transform3 operator*(const Transform3& inner) const {
    return {of_vector(inner.x_axis), of_vector(inner.y_axis), of_vector(inner.z_axis),
            (*this)(inner.origin)};
  }

  // Returns the map of the plane z = 0, projected onto the xy plane.
  constexpr Transform xy_plane() const { return {x_axis.xy(), y_axis.xy(), origin.xy()}; }
};

}  // namespace linepick::dxf

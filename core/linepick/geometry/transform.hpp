// An affine transform of the plane, stored as the images of the two unit vectors and of the origin.
#pragma once

#include <optional>

#include <linepick/geometry/box.hpp>

namespace linepick {

struct Transform {
  Point x_axis{1, 0};
  Point y_axis{0, 1};
  Point origin{0, 0};

  static constexpr Transform translation(Point by) { return {.origin = by}; }
  static constexpr Transform scaling(double x, double y) { return {{x, 0}, {0, y}}; }

  // Returns the transform that maps the unit square onto the box.
  static constexpr Transform onto(const Box& box) {
    return {{box.size().x, 0}, {0, box.size().y}, box.min};
  }
  static Transform rotation(double degrees) {
    const Point turned = direction_at(degrees);
    return {turned, perpendicular(turned)};
  }

  constexpr Point of_vector(Point v) const { return x_axis * v.x + y_axis * v.y; }
  constexpr Point operator()(Point p) const { return of_vector(p) + origin; }

  // `inner` is applied first.
  constexpr Transform operator*(const Transform& inner) const {
    return {of_vector(inner.x_axis), of_vector(inner.y_axis), (*this)(inner.origin)};
  }

  // Returns the same transform, but acting about `centre` instead of the origin.
  constexpr Transform about(Point centre) const {
    return translation(centre) * *this * translation(-centre);
  }

  // Returns nothing if the transform flattens the plane.
  std::optional<Transform> inverse() const {
    const double determinant = cross(x_axis, y_axis);
    if (!std::isnormal(determinant)) return std::nullopt;
    Transform back{Point{y_axis.y, -x_axis.y} / determinant,
                   Point{-y_axis.x, x_axis.x} / determinant};
    back.origin = Point{} - back.of_vector(origin);
    return back;
  }

  // Returns the box around the image of a box.
  constexpr Box bounds_of(const Box& box) const {
    Box image;
    if (box.empty()) return image;
    for (const Point corner : box.corners()) image.include((*this)(corner));
    return image;
  }

  // Returns the square root of the factor by which areas grow. Line widths are multiplied by this.
  double mean_scale() const { return std::sqrt(std::abs(cross(x_axis, y_axis))); }

  // Returns the most that any length is multiplied by, which is the larger singular value.
  double largest_scale() const {
    const Point other = perpendicular(y_axis);
    return (length(x_axis + other) + length(x_axis - other)) / 2;
  }

  // Whether it scales equally in all directions, to within 0.1%.
  bool keeps_circles_round() const {
    // The first test covers turning and scaling evenly, and saves three square roots.
    return y_axis == perpendicular(x_axis) || largest_scale() <= mean_scale() * 1.001;
  }

  friend constexpr bool operator==(const Transform&, const Transform&) = default;
};

}  // namespace linepick

// A point in the plane, which also serves as the vector between two points.
#pragma once

#include <cmath>

namespace linepick {

struct Point {
  double x = 0;
  double y = 0;

  friend constexpr bool operator==(Point, Point) = default;
  friend constexpr Point operator+(Point p, Point q) { return {p.x + q.x, p.y + q.y}; }
  friend constexpr Point operator-(Point p, Point q) { return {p.x - q.x, p.y - q.y}; }
  friend constexpr Point operator-(Point p) { return {-p.x, -p.y}; }
  friend constexpr Point operator*(Point p, double k) { return {p.x * k, p.y * k}; }
  friend constexpr Point operator/(Point p, double k) { return {p.x / k, p.y / k}; }
};

constexpr double dot(Point p, Point q) {
  return p.x * q.x + p.y * q.y;
}
constexpr double cross(Point p, Point q) {
  return p.x * q.y - p.y * q.x;
}
constexpr Point midpoint(Point p, Point q) {
  return (p + q) / 2;
}

// Returns the vector rotated by a quarter turn, from the x axis towards the y axis.
constexpr Point perpendicular(Point p) {
  return {-p.y, p.x};
}

inline double length(Point p) {
  return std::sqrt(dot(p, p));
}
inline double distance(Point p, Point q) {
  return length(p - q);
}

// Interpolates linearly. The result is exactly p at t = 0, and exactly q at t = 1.
constexpr Point lerp(Point p, Point q, double t) {
  return t == 1 ? q : p + (q - p) * t;
}

// Returns the unit vector at an angle from the x axis. It is exact at multiples of 90 degrees.
inline Point direction_at(double degrees) {
  const double quarters = std::round(degrees / 90);
  const double radians = (degrees - 90 * quarters) * (std::acos(-1.0) / 180);
  const Point near_axis{std::cos(radians), std::sin(radians)};
  const double turn = quarters - 4 * std::floor(quarters / 4);
  const Point turned = turn == 1 || turn == 3 ? perpendicular(near_axis) : near_axis;
  return turn >= 2 ? -turned : turned;
}

// Returns the vector's angle from the x axis, from -180 to 180 degrees.
inline double degrees_of(Point p) {
  return std::atan2(p.y, p.x) * (180 / std::acos(-1.0));
}

}  // namespace linepick

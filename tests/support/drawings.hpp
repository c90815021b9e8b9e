// Helpers that make fixed and random drawings, compare them, and check their invariants.
#pragma once

#include <random>

#include <gmock/gmock.h>

#include <linepick/model/drawing_builder.hpp>

namespace linepick {

std::ostream& operator<<(std::ostream& out, Point point);
std::ostream& operator<<(std::ostream& out, const Segment& segment);

namespace test {

using Points = std::vector<Point>;
using Outlines = std::vector<Points>;

// C++ leaves the order of a call's arguments open, so an expression may roll the dice only once, or
// compilers would make different scenes from one seed.
class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}

  double between(double least, double most) {
    return std::uniform_real_distribution(least, most)(engine_);
  }
  std::size_t below(std::size_t limit) { return engine_() % limit; }
  bool one_in(std::size_t times) { return below(times) == 0; }
  Point point(double size) { return {between(0, size), between(0, size)}; }
  Point step(double longest) {
    const double distance = between(0, longest);
    return direction_at(between(0, 360)) * distance;
  }
  Style style(double widest);

 private:
  std::mt19937 engine_;
};

// Returns a drawing in which each segment is a path of its own.
Drawing drawing_of(std::initializer_list<Segment> lines, Properties properties = {});
Drawing path_through(std::initializer_list<Point> points, bool closed = false, Style style = {});

// Returns single lines, dots, and open and closed paths, of every style, on three layers, within
// about 0..size.
Drawing random_drawing(Dice& dice, std::size_t paths, double size, Properties properties = {});

// Returns the segments in paint order.
std::vector<Segment> segments_of(const Drawing& drawing);
// Returns the corners of each path. A closed one repeats its first.
Outlines outlines_of(const Drawing& drawing);
Box centre_line_bounds(const Drawing& drawing);

// Succeeds if the drawings are equal bit for bit, apart from ids and order numbers.
testing::AssertionResult same_drawing(const Drawing& one, const Drawing& other);
// Succeeds if the paint order, joints, path labels and curves all agree with each other.
testing::AssertionResult well_formed(const Drawing& drawing);

MATCHER_P2(is_near, expected, allowed, "") {
  return distance(arg, expected) <= allowed;
}

inline auto is_at(double x, double y, double allowed = 1e-9) {
  return is_near(Point{x, y}, allowed);
}

}  // namespace test
}  // namespace linepick

// The drawings that are measured. docs/performance.md describes them.
#pragma once

#include <random>
#include <string>
#include <vector>

#include <linepick/model/drawing.hpp>

namespace linepick::bench {

enum class Kind { scatter, maze, flow, spiral, stipple, crossing, chords, mixed };

inline constexpr double sheet = 10'000;
inline constexpr std::size_t million = 1'000'000;

struct Scene {
  Scene(Kind kind, std::size_t count);

  // Returns points, half anywhere on the sheet and half within half a spacing of a line.
  std::vector<Point> queries(std::size_t count);

  // Moves `count` different lines to random places on the sheet, and returns their ids.
  std::vector<SegmentId> move_far(std::size_t count);

  Drawing drawing() const;
  // Returns SVG with a `line` element for each segment, as a script would write it.
  std::string as_line_elements() const;

  double spacing;
  std::vector<Segment> segments;

 private:
  double between(double least, double most);
  Point anywhere() { return {between(0, sheet), between(0, sheet)}; }
  Point step(double length) { return direction_at(between(0, 360)) * length; }
  void add(Point from, Point to);
  void add_chord();
  void add_walks(std::size_t count);
  void add_spiral(std::size_t count);
  void add_to_path(Point from, Point to, SegmentId first, bool goes_on);

  std::mt19937_64 engine_{1};
};

// Returns SVG, in px, of alternate circles and cubic Bezier curves at random places on the sheet.
std::string curves_as_svg(std::size_t count);
// Returns SVG of filled and stroked hexagons, which together cover the sheet about three times.
std::string polygons_as_svg(std::size_t count);
// Returns SVG of short texts that all differ, in rows and columns that fill the sheet. Some are
// bold, and some are turned.
std::string labels_as_svg(std::size_t count);

}  // namespace linepick::bench

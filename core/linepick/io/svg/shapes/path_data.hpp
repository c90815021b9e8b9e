// Parses a path's `d` attribute into lines and curves with absolute coordinates.
#pragma once

#include <string_view>
#include <vector>

#include <linepick/geometry/curves/curve.hpp>

namespace linepick::svg {

// Receives an outline, one command at a time.
class PathSink {
 public:
  virtual ~PathSink() = default;
  virtual void move_to(Point point) = 0;
  virtual void line_to(Point point) = 0;
  // The curve starts at the current point.
  virtual void curve_to(const Curve& curve) = 0;
  virtual void close() = 0;
};

// An arc in the endpoint form of the A command. `increasing` is SVG's sweep flag.
struct EndpointArc {
  Point from, to, radii;
  double rotation_degrees;
  bool large, increasing;
};

Arc to_centre_form(const EndpointArc& arc);

// The extended grammar has two more commands: see extensions/exact_curves.hpp.
enum class PathGrammar { svg, extended };

// Draws up to the first error, as the specification asks, and returns false if there was one.
bool draw_path_data(std::string_view data, PathSink& sink, PathGrammar grammar = PathGrammar::svg);

// The text of one subpath, which is read as one of the drawing's paths.
struct SubpathText {
  std::string_view move;  // up to the end of its first point; may be empty after a Z
  std::string_view body;
  Point start;
  bool moves_relatively = false;  // so numbers that follow with no letter are relative too
};

// Stops at the first error.
std::vector<SubpathText> split_subpaths(std::string_view data);

}  // namespace linepick::svg

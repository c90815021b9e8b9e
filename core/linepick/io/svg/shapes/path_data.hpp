// The grammar of a path's `d` attribute.
#pragma once

#include <string_view>
#include <vector>

#include <linepick/geometry/curves/curve.hpp>

namespace linepick::svg {

// What an outline is drawn into.
class PathSink {
 public:
  virtual ~PathSink() = default;
  virtual void move_to(Point point) = 0;
  virtual void line_to(Point point) = 0;
  // It starts where the pen is.
  virtual void curve_to(const Curve& curve) = 0;
  virtual void close() = 0;
};

// An arc by its ends, as a path gives it.
struct EndpointArc {
  Point from, to, radii;
  double rotation_degrees;
  bool large, increasing;
};

Arc to_centre_form(const EndpointArc& arc);

// Ours has two more commands: see exact_curves.hpp.
enum class PathGrammar { svg, extended };

// Draws up to the first error, as the specification asks, and returns false if there was one.
bool draw_path_data(std::string_view data, PathSink& sink, PathGrammar grammar = PathGrammar::svg);

// The text that draws one of a drawing's paths.
struct SubpathText {
  std::string_view move;  // up to the end of its first point. After a Z there need be none.
  std::string_view body;
  Point start;
  bool moves_relatively = false;  // so that numbers which follow with no letter are relative too
};

// Up to the first error.
std::vector<SubpathText> split_subpaths(std::string_view data);

}  // namespace linepick::svg

// A chain as the straight lines and arcs that an offset works on.
#pragma once

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/geometry/curves/line_or_arc.hpp>

namespace linepick {

class Tracks {
 public:
  // What is no more than `noise` is taken for the rounding of a file's numbers. An offset by
  // `distance` would blow that up: a speck of a line into a spike, and a ragged curve into a
  // tangle.
  Tracks(const Chain& chain, Unit unit, double noise, double distance);

  std::vector<LineOrArc> all;
  std::vector<std::size_t> pieces;  // which one each is from
  double stray = 0;                 // the farthest that they are from a curve of another kind

 private:
  void add_curve(const TessellatedCurve& curve, Unit unit);
  void smooth(double noise);
};

}  // namespace linepick

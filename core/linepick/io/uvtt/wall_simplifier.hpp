// Picks the points of a curved wall that a map keeps.
//
// A tabletop program tests every wall for each ray of sight, so a pillar should be a dozen or two,
// and not the hundreds of chords that a cutter needs. A run of short segments with no corner gets
// the fewest evenly spaced points that stay near it. A point where another wall ends is kept too,
// or light would leak past it.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include <linepick/model/drawing.hpp>

namespace linepick::uvtt {

class WallSimplifier {
 public:
  static constexpr double max_deviation = 0.02;  // in squares

  // `square` is in the drawing's unit.
  WallSimplifier(const Drawing& drawing, double square) : drawing_(drawing), square_(square) {}

  struct Vertex {
    std::size_t segments_passed;  // of the path's segments that have been passed by then
    Point point;
  };

  // From the start of the path to its end.
  std::vector<Vertex> simplify(std::span<const SegmentId> path);

 private:
  bool is_smooth_joint(SegmentId before, SegmentId after) const;
  void append_simplified(std::span<const Vertex> run, std::vector<Vertex>& vertices) const;
  void find_junctions();

  const Drawing& drawing_;
  double square_;
  std::optional<std::multimap<SegmentId, Point>> junctions_;  // once they are needed
};

}  // namespace linepick::uvtt

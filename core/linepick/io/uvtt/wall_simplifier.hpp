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

class Thinning {
 public:
  static constexpr double farthest_stray = 0.02;  // in squares

  // `square` is in the drawing's unit.
  Thinning(const Drawing& drawing, double square) : drawing_(drawing), square_(square) {}

  struct Step {
    std::size_t count;  // of the path's segments that have been passed by then
    Point to;
  };

  // From the start of the path to its end.
  std::vector<Step> steps_along(std::span<const SegmentId> path);

 private:
  bool may_be_dropped(SegmentId before, SegmentId after) const;
  void add_thinned(std::span<const Step> run, std::vector<Step>& steps) const;
  void find_junctions();

  const Drawing& drawing_;
  double square_;
  std::optional<std::multimap<SegmentId, Point>> junctions_;  // once they are needed
};

}  // namespace linepick::uvtt

// Reduces a curved wall to the few vertices that a tabletop map should have. A tabletop program
// tests every wall against each ray of sight, so a pillar should have a dozen or two sides, and not
// the hundreds of chords that a cutter needs.
//
// A path is split into runs at its corners and junctions, which are always kept. A junction is
// where another wall ends on this one, and light would leak through if it were dropped. Each run is
// then resampled with more and more evenly spaced vertices, until all of its points are within the
// tolerance. Each attempt takes time linear in the length of the run.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include <linepick/model/drawing.hpp>

namespace linepick::uvtt {

class WallSimplifier {
 public:
  static constexpr double max_deviation = 0.02;  // the tolerance, in the map's grid squares

  // `square` is the side of a map's square, in the drawing's unit.
  WallSimplifier(const Drawing& drawing, double square) : drawing_(drawing), square_(square) {}

  struct Vertex {
    std::size_t segments_passed;  // how many whole segments of the path come before this point
    Point point;
  };

  // Returns the vertices that are kept, in order, apart from the path's first.
  std::vector<Vertex> simplify(std::span<const SegmentId> path);

 private:
  bool is_smooth_joint(SegmentId before, SegmentId after) const;
  void append_simplified(std::span<const Vertex> run, std::vector<Vertex>& vertices) const;
  void find_junctions();

  const Drawing& drawing_;
  double square_;
  // For each segment, the points where other walls end on it. They are found when first needed.
  std::optional<std::multimap<SegmentId, Point>> junctions_;
};

}  // namespace linepick::uvtt

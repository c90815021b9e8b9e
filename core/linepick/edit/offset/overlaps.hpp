// Finds chains that pass from the outside of a closed outline to its inside. Touching it, or
// running along it, does not count.
//
// The outlines' segments are indexed. Where a chain meets one, it is cut at that outline, and a
// point of each piece is tested. A segment gives up after a few meetings, so the cost stays linear
// where thousands of outlines share a corner.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/geometry/regions/region.hpp>
#include <linepick/index/spatial_index.hpp>

namespace linepick {

struct Overlap {
  std::size_t outline = 0;
  Point place{};  // where the chain meets it
};

class Overlaps {
 public:
  // The chains must outlast it. A point within `noise` of an outline counts as on it.
  Overlaps(std::span<const Chain* const> chains, double noise);
  Overlaps(const Overlaps&) = delete;
  Overlaps& operator=(const Overlaps&) = delete;

  // The first closed chain that this one enters, among those that `counts` accepts.
  std::optional<Overlap> first_for(std::size_t chain,
                                   const std::function<bool(std::size_t)>& counts);

 private:
  struct Sides {
    bool inside = false;
    bool outside = false;
  };

  void note_sides(const CurveSpan& span, std::size_t outline, Sides& sides);
  const Region& region_of(std::size_t outline);

  std::span<const Chain* const> chains_;
  double noise_;
  double largest_sag_ = 0;
  std::vector<CurveSpan> edges_;  // of the closed chains
  std::vector<Segment> chords_;
  std::vector<std::size_t> first_edges_;  // of each chain, and then the count
  SpatialIndex index_;
  std::map<std::size_t, Region> regions_;
};

}  // namespace linepick

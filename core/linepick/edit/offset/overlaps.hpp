// Finds chains that cross from the outside of a closed outline to its inside. Touching the outline,
// or running along it, does not count.
//
// The outlines' segments are indexed. Each segment of a chain that meets an outline is cut there,
// and a point of each part is tested. The search along a segment stops after 16 meetings, so the
// cost stays near O(n log n) even where thousands of outlines share a corner. The price is that a
// crossing in such a crowd can be missed.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include <linepick/edit/builders/chain.hpp>
#include <linepick/geometry/regions/region.hpp>
#include <linepick/index/spatial_index.hpp>

namespace linepick {

struct Overlap {
  std::size_t outline = 0;
  Point place{};  // where the chain meets the outline, or else a vertex of the chain beside it
};

class Overlaps {
 public:
  // The chains must outlive this object. A point within `tolerance` of an outline counts as on it.
  Overlaps(std::span<const Chain* const> chains, double tolerance);
  Overlaps(const Overlaps&) = delete;
  Overlaps& operator=(const Overlaps&) = delete;

  // Returns the first closed chain that the chain with this index is found to cross, among those
  // for whose indices `accepts` returns true.
  std::optional<Overlap> find_first(std::size_t chain,
                                    const std::function<bool(std::size_t)>& accepts);

 private:
  const Region& region_of(std::size_t outline);

  std::span<const Chain* const> chains_;
  double tolerance_;
  double largest_sag_ = 0;
  std::vector<CurveSpan> edges_;  // of the closed chains
  std::vector<Segment> chords_;
  std::vector<std::size_t> first_edges_;  // each chain's first edge, and then the count
  SpatialIndex index_;
  std::map<std::size_t, Region> regions_;  // built on first use
};

}  // namespace linepick

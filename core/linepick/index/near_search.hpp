// Visits the segments of the index's trees from a point outwards, roughly nearest first.
//
// This is a branch-and-bound search: after each visit the caller gives a new *reach*, or search
// radius, and whatever is farther is skipped. A first pass fetches the few leaves that are close to
// the point, from the leaf grid (leaf_grid.hpp) or by a breadth-first search of the tree, which
// settles most searches. Only if the reach still extends beyond them does a depth-first search
// follow. The cost is about O(log n), plus the segments visited.
#pragma once

#include <functional>

#include <linepick/geometry/segment_view.hpp>
#include <linepick/index/leaf_grid.hpp>

namespace linepick::detail {

struct NearSearch {
  // `point` is measured from the trees' origin. `visit` returns the reach for the rest of the
  // search.
  NearSearch(const SegmentView& all, Point point, double reach,
             const std::function<double(SegmentId)>& visit);

  void run(const RectTree& tree);
  void run(const RectTree& tree, const LeafGrid& grid);
  void run(const CapsuleTree& tree);

  void set_reach(double reach);

  const SegmentView& segments;
  float x;
  float y;
  std::uint32_t max_rank = 0;  // the reach, encoded as a rank (see simd.hpp)
  const std::function<double(SegmentId)>& visitor;
};

}  // namespace linepick::detail

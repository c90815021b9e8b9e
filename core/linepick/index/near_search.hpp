// Searches trees from a point, roughly nearest first.
#pragma once

#include <functional>

#include <linepick/geometry/segment_view.hpp>
#include <linepick/index/leaf_grid.hpp>

namespace linepick::detail {

struct NearSearch {
  // `point` is measured from the trees' origin. `visit` returns the reach that still matters.
  NearSearch(const SegmentView& all, Point point, double reach,
             const std::function<double(SegmentId)>& visit);

  void run(const RectTree& tree);
  void run(const RectTree& tree, const LeafGrid& grid);
  void run(const CapsuleTree& tree);

  void set_reach(double reach);

  const SegmentView& segments;
  float x;
  float y;
  std::uint32_t max_rank = 0;  // of a lane within reach
  const std::function<double(SegmentId)>& visitor;
};

}  // namespace linepick::detail

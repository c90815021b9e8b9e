// Sorts segments along a Hilbert curve, so that neighbours in the list are neighbours in the plane.
// A key takes four look-ups in a table, and the keys are radix sorted, so this takes about O(n).
#pragma once

#include <span>

#include <linepick/geometry/segment_view.hpp>
#include <linepick/index/sorting/radix_sort.hpp>

namespace linepick::detail {

// A curve through 65536 x 65536 cells that cover a box. A point outside it counts as in the nearest
// cell.
class HilbertCurve {
 public:
  explicit HilbertCurve(const Box& box);
  std::uint32_t key(Point point) const;

 private:
  Point corner_;
  double cells_per_unit_;
};

// Sorts by the keys, which the caller has set. If many segments share a cell, they are given new
// keys on a finer curve, and sorted again.
void sort_along_curve(std::span<KeyedId> keyed, const SegmentView& segments);

}  // namespace linepick::detail

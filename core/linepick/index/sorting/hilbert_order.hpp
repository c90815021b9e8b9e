// Sorts segments along a Hilbert curve, which keeps neighbours in the plane close in the list.
#pragma once

#include <span>

#include <linepick/geometry/segment_view.hpp>
#include <linepick/index/sorting/radix_sort.hpp>

namespace linepick::detail {

// A curve of 65536 x 65536 cells over a box. Points outside it go to the nearest cell.
class HilbertCurve {
 public:
  explicit HilbertCurve(const Box& box);
  std::uint32_t key(Point point) const;

 private:
  Point corner_;
  double cells_per_unit_;
};

// Sorts by key. A crowd that shares one cell is sorted again along a finer curve of its own.
void sort_along_curve(std::span<KeyedId> keyed, const SegmentView& segments);

}  // namespace linepick::detail

// Sorts segments along a Hilbert curve, which keeps neighbours in the plane close in the list.
#pragma once

#include <span>

#include <linepick/geometry/segment_view.hpp>

namespace linepick::detail {

struct CurvePlace {
  std::uint32_t key;
  SegmentId id;
};

// A curve of 65536 x 65536 cells over a box. Points outside it go to the nearest cell.
class HilbertCurve {
 public:
  explicit HilbertCurve(const Box& box);
  std::uint32_t key(Point point) const;

 private:
  Point corner_;
  double cells_per_unit_;
};

void radix_sort(std::span<CurvePlace> places);

// Gives each run of two or more with one key.
template <class Visit>
void for_each_tie(std::span<CurvePlace> sorted, Visit visit) {
  for (std::size_t first = 0, last = 0; first < sorted.size(); first = last) {
    while (last < sorted.size() && sorted[last].key == sorted[first].key) ++last;
    if (last - first > 1) visit(sorted.subspan(first, last - first));
  }
}

// Sorts by key. A crowd that shares one cell is sorted again along a finer curve of its own.
void sort_along_curve(std::span<CurvePlace> places, const SegmentView& segments);

}  // namespace linepick::detail

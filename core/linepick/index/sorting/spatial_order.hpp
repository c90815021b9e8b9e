// Sorts segments so that those which lie together come together, as a bounding volume hierarchy
// needs. Short segments go along a Hilbert curve, and long ones are grouped by both of their ends.
#pragma once

#include <linepick/index/long_lines.hpp>
#include <linepick/index/sorting/hilbert_order.hpp>

namespace linepick::detail {

struct SortedSegments {
  // `ids` must not be empty.
  SortedSegments(const SegmentView& segments, std::span<const SegmentId> ids);

  Point origin;                      // about the median of their midpoints
  Box main_area;                     // holds all but outliers, and is measured from the origin
  double spacing = 0;                // the typical distance between neighbours
  std::vector<KeyedId> short_lines;  // in order along the Hilbert curve
  std::vector<LongLine> long_lines;  // measured from the origin, and not yet grouped
  bool has_short_mitres = false;     // whether any short segment may have a mitred joint
};

// Returns the long segments, and then the short ones.
std::vector<SegmentId> in_spatial_order(const SegmentView& segments,
                                        std::span<const SegmentId> ids);

}  // namespace linepick::detail

// Sorts segments so that those which lie alike come together. Every tree over them starts here.
#pragma once

#include <linepick/index/long_lines.hpp>
#include <linepick/index/sorting/hilbert_order.hpp>

namespace linepick::detail {

struct SortedSegments {
  // There must be some.
  SortedSegments(const SegmentView& segments, std::span<const SegmentId> ids);

  Point origin;        // amid them
  Box main_area;       // holds all but strays, and is measured from the origin
  double spacing = 0;  // about how far it is from one to the next
  std::vector<KeyedId> short_lines;
  std::vector<LongLine> long_lines;  // measured from the origin, and still to be grouped
  bool has_short_mitres = false;
};

std::vector<SegmentId> in_spatial_order(const SegmentView& segments,
                                        std::span<const SegmentId> ids);

}  // namespace linepick::detail

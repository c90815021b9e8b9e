// Finds a small closed outline, such as a hole, and its centroid, for snapping and measuring. It
// follows the segments from end to end until they return to the first.
#pragma once

#include <optional>

#include <linepick/model/editing/document.hpp>

namespace linepick {

struct SmallOutline {
  std::vector<SegmentId> ids;
  Point centre;  // the centroid of its area
};

// Returns the outline that the segment is part of: a closed path, or separate lines that meet end
// to end. It returns nothing if the outline forks, or has more than some hundreds of segments.
std::optional<SmallOutline> small_outline_of(const Document& document, SegmentId id);
// Returns the outline of the segment whose centre line is nearest to the point.
std::optional<SmallOutline> small_outline_near(const Document& document, Point point);

}  // namespace linepick

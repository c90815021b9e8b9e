// The hole, or other small closed shape, that a point is in.
#pragma once

#include <optional>

#include <linepick/model/editing/document.hpp>

namespace linepick {

struct SmallOutline {
  std::vector<SegmentId> ids;
  Point centre;  // of its area
};

// The one that this segment is part of: a closed path, or lines that go round from end to end. It
// is absent for one of more than some hundreds of segments, or with a fork in it.
std::optional<SmallOutline> small_outline_of(const Document& document, SegmentId id);
// That of the centre line which is nearest to the point.
std::optional<SmallOutline> small_outline_near(const Document& document, Point point);

}  // namespace linepick

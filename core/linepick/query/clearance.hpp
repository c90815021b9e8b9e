// Finds the largest disc (the *token*) that can get from one point to another without overlapping a
// wall. A wall is the area that a segment paints. docs/token.md explains the method.
//
// Lengths are in the segments' own unit. These functions only read, so threads may call them at
// once.
#pragma once

#include <optional>
#include <span>

#include <linepick/geometry/segment_view.hpp>
#include <linepick/model/progress.hpp>

namespace linepick {

struct Clearance {
  // The radius is 0 if the points are sealed off from each other, or one is inside a wall. It is
  // infinite if there are no walls.
  double radius = 0;
  // The two ends of the narrowest gap on the widest route. It is absent if there is no route, or if
  // the token is limited by the space round one of the two points instead.
  std::optional<std::array<Point, 2>> pinch{};
};

Clearance clearance(SegmentView walls, Point from, Point to);

// Only the segments in `ids` count as walls.
Clearance clearance(SegmentView segments, std::span<const SegmentId> ids, Point from, Point to,
                    const Progress& progress = {});

}  // namespace linepick

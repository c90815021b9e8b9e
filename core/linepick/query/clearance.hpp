// The widest round token that can get from one point to another. docs/token.md explains the method.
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
  // 0 if the points are sealed off from each other, or one is in a wall. Infinite with no walls.
  double radius = 0;
  // The two wall points of the narrowest gap on the best way. Absent if there is no way, or if the
  // room to stand at one of the points is less than any gap.
  std::optional<std::array<Point, 2>> pinch{};
};

Clearance clearance(SegmentView walls, Point from, Point to);

// With only the segments in `ids` as walls.
Clearance clearance(SegmentView segments, std::span<const SegmentId> ids, Point from, Point to,
                    const Progress& progress = {});

}  // namespace linepick

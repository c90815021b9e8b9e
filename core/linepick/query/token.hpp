// Collision tests and movement for the *token*, a disc that the user moves among the lines to test
// what fits. The walls are the *ink* of the segments: the area that they paint, with their widths
// and caps and, in a drawing, their tapers and corners.
//
// Lengths are in the segments' own unit. These functions only read, so threads may call them at
// once.
#pragma once

#include <vector>

#include <linepick/index/spatial_index.hpp>

namespace linepick {

struct Circle {
  Point centre{};
  double radius = 0;  // more than 0
};

// Whether the ink comes nearer to the centre than the radius. Just touching does not count.
bool intersects(const Circle& circle, const Segment& segment);

std::vector<SegmentId> intersecting(const SpatialIndex& walls, const Circle& circle);

struct Move {
  Point centre{};        // where the token ends up
  bool blocked = false;  // whether a wall stopped or deflected it
};

// Sweeps the token along `step`, however long that is. At a contact it slides along the walls with
// the rest of the step. A token that starts inside a wall moves only in directions that go no
// deeper.
Move move_token(const SpatialIndex& walls, const Circle& token, Point step);

}  // namespace linepick

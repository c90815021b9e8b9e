// The shortest way for a round token among walls. docs/token.md explains the method.
//
// Lengths are in the segments' own unit. These functions only read, so threads may call them at
// once.
#pragma once

#include <linepick/model/drawing.hpp>
#include <linepick/model/progress.hpp>
#include <linepick/query/token.hpp>

namespace linepick {

struct Route {
  // Of the true way for the token's centre: straight runs, and arcs round the ink.
  double length = 0;
  // From the start to the goal, just outside those arcs. The line through them keeps clear of every
  // wall, and is at most 0.1% longer than `length`.
  std::vector<Point> points{};
};

// There is one exactly when the token's radius is no more than the `clearance`.
std::optional<Route> route(const SpatialIndex& walls, const Circle& token, Point goal,
                           const Progress& progress = {});

// The segments that stop a token: those on visible layers, less the layers that are no walls.
std::vector<SegmentId> wall_ids(const Drawing& drawing);

// A tabletop map's edge is a wall too, so this adds it as four lines. Any other drawing is returned
// as it is.
Drawing with_map_edge(Drawing drawing);

}  // namespace linepick

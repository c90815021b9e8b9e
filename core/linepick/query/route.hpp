// The shortest route for a round token among walls. docs/token.md explains the method.
//
// Lengths are in the segments' own unit. These functions only read, so threads may call them at
// once.
#pragma once

#include <linepick/model/drawing.hpp>
#include <linepick/model/progress.hpp>
#include <linepick/query/token.hpp>

namespace linepick {

struct Route {
  // The length of the exact route of the token's centre: straight legs, and arcs round the ink.
  double length = 0;
  // A polyline from the start to the goal, just outside those arcs. It keeps clear of every wall,
  // and is at most 0.1% longer than `length`.
  std::vector<Point> points{};
};

// A route exists exactly when the token's radius is no more than the `clearance`.
std::optional<Route> route(const SpatialIndex& walls, const Circle& token, Point goal,
                           const Progress& progress = {});

// Returns the segments that stop a token: those on visible layers that count as walls.
std::vector<SegmentId> wall_ids(const Drawing& drawing);

// A tabletop map's edge is a wall too, so this adds it as four lines. Any other drawing is returned
// unchanged.
Drawing with_map_edge(Drawing drawing);

}  // namespace linepick

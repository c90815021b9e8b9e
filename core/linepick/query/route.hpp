// Finds the shortest route for a disc (the *token*) among walls. The walls are the *ink* of the
// segments: the area that their strokes paint. docs/token.md explains the method.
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

// Returns the shortest route from the token's centre to the goal. There is one exactly when the
// token's radius is no more than the radius that `clearance` (clearance.hpp) returns. To get the
// walls that the editor uses, index the `wall_ids` of `with_map_edge(drawing)`.
std::optional<Route> route(const SpatialIndex& walls, const Circle& token, Point goal,
                           const Progress& progress = {});

// Returns the segments that stop a token: those on visible layers that count as walls.
std::vector<SegmentId> wall_ids(const Drawing& drawing);

// If the drawing is a map for a tabletop game, the edge of its page is a wall too, so this adds
// that edge as four lines. Any other drawing is returned unchanged.
Drawing with_map_edge(Drawing drawing);

}  // namespace linepick

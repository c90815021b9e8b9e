// Finds the shortest route by A* on the tangent visibility graph, with the straight distance to the
// goal as its heuristic. A node is an arrival on a tangent circle, and an edge is an arc along that
// circle followed by a straight leg to another. tangent_circle.hpp defines these terms.
//
// The graph may have O(n^2) edges, so they are found only as needed. The queue holds unsearched
// slices of visibility wedges (visibility.hpp) as well as legs, each under a lower bound on the
// length of a route through it. A slice that cannot lead to the shortest route is therefore never
// searched. In a maze, each node sees only a few walls, and the cost is about O(n log n).
#pragma once

#include <linepick/query/route/obstacles.hpp>

namespace linepick {

// Returns the route's arrivals after the start, of which the last is at the goal. `should_continue`
// is called now and then with the number of nodes so far. The result is empty if there is no route,
// or if that call returns false.
std::vector<Arrival> find_shortest_route(const Obstacles& obstacles, Point start, Point goal,
                                         const std::function<bool(std::size_t)>& should_continue);

}  // namespace linepick

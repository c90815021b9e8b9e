// Turns a route of straight legs and arcs (tangent_circle.hpp) into a polyline, and measures it.
// Each arc is replaced by tangents to it, so the polyline stays outside the circles and clear of
// the walls that they surround.
#pragma once

#include <linepick/query/route.hpp>
#include <linepick/query/route/obstacles.hpp>

namespace linepick {

struct Waypoints {
  Route route;
  // Whether the token, the disc that follows the route, fits somewhere only to within a rounding
  // error.
  bool is_tight = false;
};

// `arrivals` is the result of `find_shortest_route`, and must not be empty.
Waypoints build_waypoints(const Obstacles& obstacles, Point start,
                          std::span<const Arrival> arrivals);

}  // namespace linepick

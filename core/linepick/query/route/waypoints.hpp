// Turns a way of runs and arcs into points. The lines between them are tangents to the arcs, so
// they lie outside of what the way goes round.
#pragma once

#include <linepick/query/route.hpp>
#include <linepick/query/route/obstacles.hpp>

namespace linepick {

struct Waypoints {
  Route route;
  // Somewhere the token has no more room than rounding could give or take.
  bool is_tight = false;
};

Waypoints build_waypoints(const Obstacles& obstacles, Point start,
                          std::span<const Arrival> arrivals);

}  // namespace linepick

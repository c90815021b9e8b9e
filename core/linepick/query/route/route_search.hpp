// A* over the runs from pivot to pivot, which are found only as they are needed.
#pragma once

#include <linepick/query/route/obstacles.hpp>

namespace linepick {

// Each arrival of the shortest way, after the start; the last is at the goal. Empty if there is no
// way. `should_continue` is asked now and then, with how many bends have been reached.
std::vector<Arrival> find_shortest_route(const Obstacles& obstacles, Point start, Point goal,
                                         const std::function<bool(std::size_t)>& should_continue);

}  // namespace linepick

// A* over the runs from pivot to pivot, which are found only as they are needed.
#pragma once

#include <linepick/query/route/obstacles.hpp>

namespace linepick {

// Each arrival of the shortest way, after the start; the last is at the goal. Empty if there is no
// way. `is_worth_going_on` is asked now and then, with how many bends have been reached.
std::vector<Arrival> shortest_way(const Obstacles& obstacles, Point start, Point goal,
                                  const std::function<bool(std::size_t)>& is_worth_going_on);

}  // namespace linepick

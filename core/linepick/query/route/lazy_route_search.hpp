// Finds the shortest way among a few of the walls, adds some of those that it runs into, and tries
// again. A way that runs into none is the shortest among them all. Where walls are so dense that
// nearly all are hidden by others, as in a hatching, a few rounds do.
#pragma once

#include <linepick/query/route/route_search.hpp>

namespace linepick {

class LazyRouteSearch {
 public:
  LazyRouteSearch(const Obstacles& all, Point start, Point goal)
      : all_(all), start_(start), goal_(goal) {}

  // Goes on until it has looked at so many walls in all. The way is as `find_shortest_route` gives
  // it, and absent if that was not enough. `report_progress` is called now and then, and may throw.
  std::optional<std::vector<Arrival>> resume(std::size_t max_visits,
                                             const std::function<void()>& report_progress);

 private:
  // Returns whether there were any.
  bool add_blocking_walls(std::span<const Arrival> arrivals);
  void add_some(std::span<const SegmentId> walls);

  Obstacles all_;
  Point start_;
  Point goal_;
  std::vector<SegmentId> sample_;
  std::vector<bool> is_sampled_;  // by id
  std::size_t wall_visits_ = 0;
};

}  // namespace linepick

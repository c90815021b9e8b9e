// Finds the shortest route among crowded walls, by lazy constraint generation.
//
// It finds the shortest route among a small sample of the walls, adds a few of the walls that block
// that route, and tries again. More walls can only lengthen a route, so one that no wall blocks is
// the shortest among them all. Where nearly all walls are hidden behind others, as in a hatching, a
// few rounds are enough. It gives up if the sample grows large.
#pragma once

#include <linepick/query/route/route_search.hpp>

namespace linepick {

class LazyRouteSearch {
 public:
  LazyRouteSearch(const Obstacles& all, Point start, Point goal)
      : all_(all), start_(start), goal_(goal) {}

  // Continues the search until it has made `max_visits` wall visits in all, each of which examines
  // one wall. It returns what `find_shortest_route` would, or nothing if it has not finished.
  // `report_progress` is called now and then, and may throw.
  std::optional<std::vector<Arrival>> resume(std::size_t max_visits,
                                             const std::function<void()>& report_progress);

 private:
  // Returns whether any wall was added to the sample.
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

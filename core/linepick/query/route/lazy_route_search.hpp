// Finds the shortest way among a few of the walls, adds some of those that it runs into, and tries
// again. A way that runs into none is the shortest among them all. Where walls are so dense that
// nearly all are hidden by others, as in a hatching, a few rounds do.
#pragma once

#include <linepick/query/route/route_search.hpp>

namespace linepick {

class SampledSearch {
 public:
  SampledSearch(const Obstacles& all, Point start, Point goal)
      : all_(all), start_(start), goal_(goal) {}

  // Goes on until it has looked at so many walls in all. The way is as `shortest_way` gives it, and
  // absent if that was not enough. `keep_watch` is called now and then, and may throw.
  std::optional<std::vector<Arrival>> go_on(std::size_t most_looks,
                                            const std::function<void()>& keep_watch);

 private:
  // Returns whether there were any.
  bool add_walls_across(std::span<const Arrival> way);
  void add_some(std::span<const SegmentId> walls);

  Obstacles all_;
  Point start_;
  Point goal_;
  std::vector<SegmentId> sample_;
  std::vector<bool> is_sampled_;  // by id
  std::size_t looks_ = 0;
};

}  // namespace linepick

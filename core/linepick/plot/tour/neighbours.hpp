// For each tip, the nearest few that it could be linked to.
#pragma once

#include <linepick/model/progress.hpp>
#include <linepick/plot/tour/tour.hpp>

namespace linepick::plot {

struct Neighbour {
  Endpoint endpoint = no_endpoint;
  // To the bit as `distance` gives it, or relinking would find gains in the rounding.
  float distance = std::numeric_limits<float>::infinity();
};

class NeighbourLists {
 public:
  static constexpr std::size_t max_count = 12;

  // None is farther than `reach`, or of the tip's own stop. Where a great many are about equally
  // far, they may not be the very nearest.
  NeighbourLists(std::span<const Stop> nodes, Ways direction, std::size_t count,
                 double reach = infinity, const Progress& progress = {});

  // The nearest first. If there are too few, the last are infinitely far.
  std::span<const Neighbour> of(Endpoint endpoint, std::size_t at_most) const {
    return std::span(all_).subspan(endpoint * count_, std::min(count_, at_most));
  }

 private:
  std::size_t count_;
  std::vector<Neighbour> all_;
};

}  // namespace linepick::plot

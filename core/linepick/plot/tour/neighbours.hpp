// For each tip, the nearest few that it could be linked to.
#pragma once

#include <linepick/model/progress.hpp>
#include <linepick/plot/tour/tour.hpp>

namespace linepick::plot {

struct Neighbour {
  Endpoint tip = no_endpoint;
  // To the bit as `distance` gives it, or relinking would find gains in the rounding.
  float distance = std::numeric_limits<float>::infinity();
};

class Neighbours {
 public:
  static constexpr std::size_t most = 12;

  // None is farther than `reach`, or of the tip's own stop. Where a great many are about equally
  // far, they may not be the very nearest.
  Neighbours(std::span<const Stop> stops, Ways ways, std::size_t count, double reach = infinity,
             const Progress& progress = {});

  // The nearest first. If there are too few, the last are infinitely far.
  std::span<const Neighbour> of(Endpoint tip, std::size_t at_most) const {
    return std::span(all_).subspan(tip * count_, std::min(count_, at_most));
  }

 private:
  std::size_t count_;
  std::vector<Neighbour> all_;
};

}  // namespace linepick::plot

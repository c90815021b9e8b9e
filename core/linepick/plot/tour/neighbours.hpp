// Lists, for each endpoint of a path, the few nearest endpoints that a travel move (tour.hpp) could
// go to. The tour's heuristics try only these moves.
//
// This is a k-nearest-neighbour search in a k-d tree, run in parallel. It takes O(n log n), because
// each search gives up after a fixed number of leaves.
#pragma once

#include <linepick/model/progress.hpp>
#include <linepick/plot/tour/tour.hpp>

namespace linepick::plot {

struct Neighbour {
  Endpoint endpoint = no_endpoint;
  // This must be exactly the distance between the two points, rounded to a float. Otherwise the
  // search for exchanges would mistake rounding errors for gains.
  float distance = std::numeric_limits<float>::infinity();
};

class NeighbourLists {
 public:
  static constexpr std::size_t max_count = 12;

  // Lists `count` neighbours for each endpoint. None is farther than `reach`, or belongs to the
  // same node. Where very many are about equally far, those listed may not be the very nearest.
  NeighbourLists(std::span<const TourNode> nodes, PathDirection direction, std::size_t count,
                 double reach = infinity, const Progress& progress = {});

  // Returns the neighbours, nearest first. If too few were found, the rest are `no_endpoint`, at an
  // infinite distance.
  std::span<const Neighbour> of(Endpoint endpoint, std::size_t at_most) const {
    return std::span(all_).subspan(endpoint * count_, std::min(count_, at_most));
  }

 private:
  std::size_t count_;
  std::vector<Neighbour> all_;
};

}  // namespace linepick::plot

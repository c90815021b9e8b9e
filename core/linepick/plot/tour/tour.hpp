// What a tour is made of. It knows nothing of drawings: a stop is a path's two ends.
#pragma once

#include <span>
#include <vector>

#include <linepick/model/progress.hpp>
#include <linepick/query/connections/endpoint_pairs.hpp>

namespace linepick::plot {

struct Stop {
  Point from;
  Point to;
};

// Stop n has the tips 2n, at `from`, and 2n + 1.
constexpr Endpoint other_end(Endpoint endpoint) {
  return endpoint ^ 1;
}
constexpr Point point_of(std::span<const Stop> nodes, Endpoint endpoint) {
  return endpoint % 2 == 0 ? nodes[endpoint / 2].from : nodes[endpoint / 2].to;
}

// The tip by which each stop is entered, in turn.
using Tour = std::vector<Endpoint>;

enum class Ways { either, forwards };

inline Tour tour_as_listed(std::size_t nodes) {
  Tour tour(nodes);
  for (Endpoint node = 0; node < nodes; ++node) tour[node] = 2 * node;
  return tour;
}

// The move that leads to a place in the tour, which must not be the first.
inline double move_before(std::span<const Stop> nodes, const Tour& tour, std::size_t position) {
  return distance(point_of(nodes, other_end(tour[position - 1])), point_of(nodes, tour[position]));
}

inline double travel_of(std::span<const Stop> nodes, const Tour& tour) {
  double travel = 0;
  for (std::size_t position = 1; position < tour.size(); ++position)
    travel += move_before(nodes, tour, position);
  return travel;
}

// Finds a short way through many stops. It uses no chance and no clock, so the same stops give the
// same tour on any number of cores.

// It may begin and end anywhere, and is no longer than that of the stops as they are listed.
Tour find_short_tour(std::span<const Stop> nodes, Ways direction, const Progress& progress = {});

}  // namespace linepick::plot

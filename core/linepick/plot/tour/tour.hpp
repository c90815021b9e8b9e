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
constexpr Endpoint other_end(Endpoint tip) {
  return tip ^ 1;
}
constexpr Point place_of(std::span<const Stop> stops, Endpoint tip) {
  return tip % 2 == 0 ? stops[tip / 2].from : stops[tip / 2].to;
}

// The tip by which each stop is entered, in turn.
using Tour = std::vector<Endpoint>;

enum class Ways { either, forwards };

inline Tour tour_as_listed(std::size_t stops) {
  Tour tour(stops);
  for (Endpoint stop = 0; stop < stops; ++stop) tour[stop] = 2 * stop;
  return tour;
}

// The move that leads to a place in the tour, which must not be the first.
inline double move_before(std::span<const Stop> stops, const Tour& tour, std::size_t place) {
  return distance(place_of(stops, other_end(tour[place - 1])), place_of(stops, tour[place]));
}

inline double travel_of(std::span<const Stop> stops, const Tour& tour) {
  double travel = 0;
  for (std::size_t place = 1; place < tour.size(); ++place)
    travel += move_before(stops, tour, place);
  return travel;
}

// Finds a short way through many stops. It uses no chance and no clock, so the same stops give the
// same tour on any number of cores.

// It may begin and end anywhere, and is no longer than that of the stops as they are listed.
Tour short_tour(std::span<const Stop> stops, Ways ways, const Progress& progress = {});

}  // namespace linepick::plot

// Finds a short order in which to draw many paths: a travelling salesman problem with open ends, in
// which each node is a path that is entered at one endpoint and left at the other. The cost of a
// tour is the length of its travel moves, which a plotter makes with its pen lifted, from each
// node's exit to the next one's entry.
//
// The heuristic has four steps, and takes about O(n log n) on ordinary drawings:
// 1. List each endpoint's nearest neighbours (neighbours.hpp).
// 2. Build a first tour from the shortest moves (greedy_matching.hpp).
// 3. Improve it by exchanging a few moves at a time (lin_kernighan.hpp).
// 4. Cut it at its longest moves, order those sections recursively, and improve it once more.
//
// The heuristic uses no random numbers and no clock, so the same nodes give the same tour on any
// number of cores. Nothing in this folder knows about drawings.
#pragma once

#include <span>
#include <vector>

#include <linepick/model/progress.hpp>
#include <linepick/query/connections/endpoint_pairs.hpp>

namespace linepick::plot {

// A path as a tour sees it: only its two ends.
struct TourNode {
  Point from;
  Point to;
};

// Node n has the endpoints 2n, at `from`, and 2n + 1, at `to`.
constexpr Endpoint other_end(Endpoint endpoint) {
  return endpoint ^ 1;
}
constexpr Point point_of(std::span<const TourNode> nodes, Endpoint endpoint) {
  return endpoint % 2 == 0 ? nodes[endpoint / 2].from : nodes[endpoint / 2].to;
}

// The endpoint at which each node is entered, in the order of the visits.
using Tour = std::vector<Endpoint>;

// Whether a tour may reverse paths, or must draw each from `from` to `to`.
enum class PathDirection { either, forwards };

inline Tour tour_as_listed(std::size_t nodes) {
  Tour tour(nodes);
  for (Endpoint node = 0; node < nodes; ++node) tour[node] = 2 * node;
  return tour;
}

// Returns the length of the travel move that leads to a position in the tour, other than the first.
inline double move_before(std::span<const TourNode> nodes, const Tour& tour, std::size_t position) {
  return distance(point_of(nodes, other_end(tour[position - 1])), point_of(nodes, tour[position]));
}

inline double travel_of(std::span<const TourNode> nodes, const Tour& tour) {
  double travel = 0;
  for (std::size_t position = 1; position < tour.size(); ++position)
    travel += move_before(nodes, tour, position);
  return travel;
}

// The tour may begin and end anywhere. It is never longer than the nodes' listed order.
Tour find_short_tour(std::span<const TourNode> nodes, PathDirection direction,
                     const Progress& progress = {});

}  // namespace linepick::plot

// Shortens a tour by sequential k-opt exchanges of up to four travel moves (tour.hpp): the
// Lin-Kernighan heuristic.
//
// Remove a move, which frees an endpoint. Add a move from that to a near neighbour, and remove the
// neighbour's own move, which frees another endpoint. Go on while the removed moves are longer in
// all than the added ones. If a move from the free endpoint back to the other end of the first
// removed move then gives a single, shorter tour, keep the exchange.
//
// Each search tries a bounded number of moves, and the number of searches is capped at O(n). An
// exchange that is kept costs about O(sqrt n); see two_level_list.hpp.
#pragma once

#include <linepick/plot/tour/neighbours.hpp>

namespace linepick::plot {

// Searches from each of the `seeds`, and again from any endpoint whose move has changed.
Tour improve_by_exchanges(std::span<const TourNode> nodes, PathDirection direction,
                          const NeighbourLists& neighbours, const Tour& tour,
                          std::span<const Endpoint> seeds, const Progress& progress);

}  // namespace linepick::plot

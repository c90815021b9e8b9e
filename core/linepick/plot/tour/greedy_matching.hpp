// Joins tour nodes end to end by the greedy edge (multiple fragment) heuristic: take the possible
// travel moves (tour.hpp) from the shortest up, and accept each whose endpoints are both free,
// unless it would close a cycle. A *fragment* is a sequence of nodes that have been joined so far.
//
// Only moves to each endpoint's few nearest neighbours are tried. When those are used up, each
// fragment becomes one node and the process repeats. The total work is capped, at about O(n log n).
// The Merge operation, which joins paths whose ends are close, uses this alone, with a limit on the
// length of a move.
#pragma once

#include <linepick/plot/tour/neighbours.hpp>

namespace linepick::plot {

inline constexpr std::size_t neighbours_to_match = 4;

// Returns each endpoint's partner, or `no_endpoint` if it has none. No two partners are farther
// apart than `reach`. `neighbours` must have been built for these nodes and that reach, with a
// count of at least `neighbours_to_match`.
std::vector<Endpoint> match_greedily(std::span<const TourNode> nodes, PathDirection direction,
                                     const NeighbourLists& neighbours, double reach,
                                     const Progress& progress);

// Returns a tour that goes through each fragment in turn.
Tour tour_from_partners(std::span<const Endpoint> partners);

}  // namespace linepick::plot

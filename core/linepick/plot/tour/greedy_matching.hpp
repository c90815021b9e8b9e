// Links stops end to end, the shortest link first, and never into a ring.
#pragma once

#include <linepick/plot/tour/neighbours.hpp>

namespace linepick::plot {

inline constexpr std::size_t neighbours_to_match = 4;

// For each tip, the one that it is linked to, or `no_endpoint`. No link is longer than `reach`.
// `neighbours` must be those of the stops, within that reach, and at least so many.
std::vector<Endpoint> match_greedily(std::span<const Stop> nodes, Ways direction,
                                     const NeighbourLists& neighbours, double reach,
                                     const Progress& progress);

// Goes through each row of linked stops in turn.
Tour tour_from_partners(std::span<const Endpoint> partners);

}  // namespace linepick::plot

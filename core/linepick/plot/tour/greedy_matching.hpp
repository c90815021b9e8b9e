// Links stops end to end, the shortest link first, and never into a ring.
#pragma once

#include <linepick/plot/tour/neighbours.hpp>

namespace linepick::plot {

inline constexpr std::size_t neighbours_to_link = 4;

// For each tip, the one that it is linked to, or `no_endpoint`. No link is longer than `reach`.
// `neighbours` must be those of the stops, within that reach, and at least so many.
std::vector<Endpoint> link_nearest(std::span<const Stop> stops, Ways ways,
                                   const Neighbours& neighbours, double reach,
                                   const Progress& progress);

// Goes through each row of linked stops in turn.
Tour tour_along(std::span<const Endpoint> links);

}  // namespace linepick::plot

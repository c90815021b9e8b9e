// Shortens a tour by exchanging a few of its links at a time, as Lin and Kernighan do.
//
// Break a link. Join the loose tip to a neighbour, and break that one's link, which leaves another
// tip loose. Go on for as long as more has been broken than joined. If joining the loose tip to the
// very first then makes one tour, and a shorter one, that is kept.
#pragma once

#include <linepick/plot/tour/neighbours.hpp>

namespace linepick::plot {

// The search starts from each of the `seeds`, and from any tip whose link it has changed.
Tour improve_by_exchanges(std::span<const Stop> nodes, Ways direction,
                          const NeighbourLists& neighbours, const Tour& tour,
                          std::span<const Endpoint> seeds, const Progress& progress);

}  // namespace linepick::plot

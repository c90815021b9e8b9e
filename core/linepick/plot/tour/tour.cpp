#include <linepick/plot/tour/tour.hpp>

#include <algorithm>
#include <numeric>

#include <linepick/index/sorting/hilbert_order.hpp>
#include <linepick/model/work/progress_reporting.hpp>
#include <linepick/plot/tour/greedy_matching.hpp>
#include <linepick/plot/tour/lin_kernighan.hpp>

namespace linepick::plot {
namespace {

// Exchanges only try near neighbours, so they seldom improve a long move. This cuts the tour at the
// longest sixteenth of its moves, and orders the sections as nodes of a smaller tour. It returns
// the endpoints whose moves have changed.
std::vector<Endpoint> reorder_sections(std::span<const TourNode> nodes, PathDirection direction,
                                       Tour& tour, const Progress& progress) {
  // Each is a move's length, negated so that the longest sort first, and its position in the tour.
  std::vector<std::pair<double, std::size_t>> moves;
  moves.reserve(tour.size());
  for (std::size_t position = 1; position < tour.size(); ++position)
    moves.emplace_back(-move_before(nodes, tour, position), position);
  const std::size_t count = tour.size() / 16;
  std::ranges::nth_element(moves, moves.begin() + static_cast<std::ptrdiff_t>(count));
  std::vector<std::size_t> cuts{0, tour.size()};
  for (const auto& move : std::span(moves).first(count)) cuts.push_back(move.second);
  std::ranges::sort(cuts);

  std::vector<TourNode> sections;
  for (std::size_t i = 0; i + 1 < cuts.size(); ++i)
    sections.push_back(
        {point_of(nodes, tour[cuts[i]]), point_of(nodes, other_end(tour[cuts[i + 1] - 1]))});

  Tour whole;
  whole.reserve(tour.size());
  std::vector<Endpoint> changed;
  Endpoint last = no_endpoint;
  for (const Endpoint entry : find_short_tour(sections, direction, progress)) {
    const std::size_t start = whole.size();
    const auto [first, limit] = std::pair{cuts[entry / 2], cuts[entry / 2 + 1]};
    for (std::size_t i = 0; i < limit - first; ++i)
      whole.push_back(entry % 2 == 0 ? tour[first + i] : other_end(tour[limit - 1 - i]));
    // The move into this section is new, unless the last section was already next to it.
    if (start > 0 && entry != (entry % 2 == 0 ? last + 2 : last - 2))
      changed.insert(changed.end(), {other_end(whole[start - 1]), whole[start]});
    last = entry;
  }
  tour = std::move(whole);
  return changed;
}

Tour improve_tour(std::span<const TourNode> nodes, PathDirection direction, Tour tour,
                  const Progress& progress) {
  // A small tour can afford the longest lists of neighbours. A tour with many dots needs them,
  // because a dot's two endpoints coincide, and so take up two places in a list.
  const auto dots =
      std::ranges::count_if(nodes, [](const TourNode& node) { return node.from == node.to; });
  const bool needs_more_neighbours = nodes.size() < 20'000 || 4 * dots > std::ssize(nodes);
  const NeighbourLists neighbours(nodes, direction,
                                  needs_more_neighbours ? NeighbourLists::max_count : 8, infinity,
                                  stage(progress, 0, 0.2));
  Tour greedy = tour_from_partners(
      match_greedily(nodes, direction, neighbours, infinity, stage(progress, 0.2, 0.3)));
  if (travel_of(nodes, greedy) < travel_of(nodes, tour)) tour = std::move(greedy);

  std::vector<Endpoint> all(2 * nodes.size());
  std::iota(all.begin(), all.end(), 0);
  tour = improve_by_exchanges(nodes, direction, neighbours, tour, all, stage(progress, 0.3, 0.9));
  const std::vector<Endpoint> changed =
      reorder_sections(nodes, direction, tour, stage(progress, 0.9, 0.97));
  return improve_by_exchanges(nodes, direction, neighbours, tour, changed,
                              stage(progress, 0.97, 1));
}

}  // namespace

// The nodes are first sorted along a Hilbert curve, so that neighbours in the plane are neighbours
// in memory.
Tour find_short_tour(std::span<const TourNode> nodes, PathDirection direction,
                     const Progress& progress) {
  if (nodes.size() < 2) return tour_as_listed(nodes.size());
  Box box;
  for (const TourNode& node : nodes) box.include(node.from);
  const detail::HilbertCurve curve(box);
  std::vector<detail::KeyedId> keyed(nodes.size());
  for (Endpoint node = 0; node < nodes.size(); ++node)
    keyed[node] = {curve.key(nodes[node].from), node};
  detail::radix_sort(keyed);

  std::vector<TourNode> sorted(nodes.size());
  Tour as_listed(nodes.size());
  for (Endpoint node = 0; node < nodes.size(); ++node) {
    sorted[node] = nodes[keyed[node].id];
    as_listed[keyed[node].id] = 2 * node;
  }
  Tour tour = improve_tour(sorted, direction, std::move(as_listed), progress);
  for (Endpoint& entry : tour) entry = 2 * keyed[entry / 2].id + entry % 2;
  return tour;
}

}  // namespace linepick::plot

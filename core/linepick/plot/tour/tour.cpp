#include <linepick/plot/tour/tour.hpp>

#include <numeric>

#include <linepick/index/sorting/hilbert_order.hpp>
#include <linepick/model/work/progress_reporting.hpp>
#include <linepick/plot/tour/greedy_matching.hpp>
#include <linepick/plot/tour/lin_kernighan.hpp>

namespace linepick::plot {
namespace {

// A long move has no neighbours at its far end, so relinking leaves it. So the tour is cut at its
// longest moves, and the sections are toured as stops. Returns the tips whose links have changed.
std::vector<Endpoint> reorder_sections(std::span<const Stop> stops, Ways ways, Tour& tour,
                                       const Progress& progress) {
  std::vector<std::pair<double, std::size_t>> moves;
  moves.reserve(tour.size());
  for (std::size_t place = 1; place < tour.size(); ++place)
    moves.emplace_back(-move_before(stops, tour, place), place);
  const std::size_t count = tour.size() / 16;
  std::ranges::nth_element(moves, moves.begin() + static_cast<std::ptrdiff_t>(count));
  std::vector<std::size_t> cuts{0, tour.size()};
  for (const auto& move : std::span(moves).first(count)) cuts.push_back(move.second);
  std::ranges::sort(cuts);

  std::vector<Stop> sections;
  for (std::size_t i = 0; i + 1 < cuts.size(); ++i)
    sections.push_back(
        {place_of(stops, tour[cuts[i]]), place_of(stops, other_end(tour[cuts[i + 1] - 1]))});

  Tour whole;
  whole.reserve(tour.size());
  std::vector<Endpoint> relinked_tips;
  Endpoint last = no_endpoint;
  for (const Endpoint entry : short_tour(sections, ways, progress)) {
    const std::size_t start = whole.size();
    const auto [first, limit] = std::pair{cuts[entry / 2], cuts[entry / 2 + 1]};
    for (std::size_t i = 0; i < limit - first; ++i)
      whole.push_back(entry % 2 == 0 ? tour[first + i] : other_end(tour[limit - 1 - i]));
    if (start > 0 && entry != (entry % 2 == 0 ? last + 2 : last - 2))
      relinked_tips.insert(relinked_tips.end(), {other_end(whole[start - 1]), whole[start]});
    last = entry;
  }
  tour = std::move(whole);
  return relinked_tips;
}

Tour shortened(std::span<const Stop> stops, Ways ways, Tour tour, const Progress& progress) {
  // Both tips of a dot are neighbours, so it takes more to reach as many stops.
  const auto dots =
      std::ranges::count_if(stops, [](const Stop& stop) { return stop.from == stop.to; });
  const bool takes_more = stops.size() < 20'000 || 4 * dots > std::ssize(stops);
  const Neighbours neighbours(stops, ways, takes_more ? Neighbours::most : 8, infinity,
                              stage(progress, 0, 0.2));
  Tour greedy =
      tour_along(link_nearest(stops, ways, neighbours, infinity, stage(progress, 0.2, 0.3)));
  if (travel_of(stops, greedy) < travel_of(stops, tour)) tour = std::move(greedy);

  std::vector<Endpoint> all(2 * stops.size());
  std::iota(all.begin(), all.end(), 0);
  tour = relinked(stops, ways, neighbours, tour, all, stage(progress, 0.3, 0.9));
  const std::vector<Endpoint> changed =
      reorder_sections(stops, ways, tour, stage(progress, 0.9, 0.97));
  return relinked(stops, ways, neighbours, tour, changed, stage(progress, 0.97, 1));
}

}  // namespace

// The stops are first put so that those which are near in the plane are near in memory.
Tour short_tour(std::span<const Stop> stops, Ways ways, const Progress& progress) {
  if (stops.size() < 2) return tour_as_listed(stops.size());
  Box box;
  for (const Stop& stop : stops) box.include(stop.from);
  const detail::HilbertCurve curve(box);
  std::vector<detail::CurvePlace> places(stops.size());
  for (Endpoint stop = 0; stop < stops.size(); ++stop)
    places[stop] = {curve.key(stops[stop].from), stop};
  detail::radix_sort(places);

  std::vector<Stop> sorted(stops.size());
  Tour as_listed(stops.size());
  for (Endpoint stop = 0; stop < stops.size(); ++stop) {
    sorted[stop] = stops[places[stop].id];
    as_listed[places[stop].id] = 2 * stop;
  }
  Tour tour = shortened(sorted, ways, std::move(as_listed), progress);
  for (Endpoint& entry : tour) entry = 2 * places[entry / 2].id + entry % 2;
  return tour;
}

}  // namespace linepick::plot

#include <linepick/plot/tour/tour.hpp>

#include <numeric>

#include <linepick/plot/tour/neighbours.hpp>
#include <linepick/plot/tour/two_level_list.hpp>

#include "support/drawings.hpp"

namespace linepick::plot {
namespace {

using test::Dice;

std::vector<Stop> random_stops(Dice& dice, std::size_t count, double longest) {
  std::vector<Stop> stops(count);
  for (Stop& stop : stops) {
    stop.from = dice.point(100);
    stop.to = stop.from + dice.step(longest);
  }
  return stops;
}

bool visits_each_once(Tour tour, std::size_t count) {
  for (Endpoint& entry : tour) entry -= entry % 2;
  std::ranges::sort(tour);
  return tour == tour_as_listed(count);
}

double travel_of_nearest_first(std::vector<Stop> stops) {
  double travel = 0;
  for (Endpoint entry = 0;;) {
    const Point reached = place_of(stops, other_end(entry));
    stops.erase(stops.begin() + entry / 2);
    if (stops.empty()) return travel;
    double least = infinity;
    for (Endpoint tip = 0; tip < 2 * stops.size(); ++tip) {
      if (const double way = distance(reached, place_of(stops, tip)); way < least)
        std::tie(least, entry) = std::pair{way, tip};
    }
    travel += least;
  }
}

TEST(Neighbours, AreThoseThatASearchOfEverythingFinds) {
  Dice dice(1);
  const std::vector<Stop> stops = random_stops(dice, 2500, 30);
  for (const auto& [ways, reach] :
       {std::pair{Ways::either, infinity}, {Ways::forwards, infinity}, {Ways::either, 1.5}}) {
    const Neighbours neighbours(stops, ways, 6, reach);
    for (Endpoint tip = 0; tip < 2 * stops.size(); tip += 97) {
      std::vector<float> all(6, std::numeric_limits<float>::infinity());
      for (Endpoint other = 0; other < 2 * stops.size(); ++other) {
        const double way = distance(place_of(stops, tip), place_of(stops, other));
        if (other / 2 != tip / 2 && way <= reach && (ways == Ways::either || other % 2 != tip % 2))
          all.push_back(static_cast<float>(way));
      }
      std::ranges::partial_sort(all, all.begin() + 6);
      EXPECT_TRUE(std::ranges::equal(neighbours.of(tip, 6), std::span(all).first(6), {},
                                     &Neighbour::distance))
          << tip;
    }
  }
}

TEST(ASequence, IsRearrangedAsAPlainArrayWouldBe) {
  Dice dice(2);
  std::vector<Endpoint> plain(200);
  std::iota(plain.begin(), plain.end(), 0);
  Sequence sequence(plain);
  for (int turn = 0; turn < 500; ++turn) {
    const std::size_t first = dice.below(100);
    const std::size_t middle = first + 2 + dice.below(48);
    const std::size_t last = middle + 2 + dice.below(50);
    // The later part comes first, and backwards.
    sequence.rearrange(std::array<Sequence::Section, 2>{
        {{plain[last - 1], plain[middle]}, {plain[first], plain[middle - 1]}}});
    const auto part = std::span(plain).subspan(first, last - first);
    std::ranges::reverse(part.subspan(middle - first));
    std::ranges::rotate(part, std::ranges::find(part, plain[middle]));
    ASSERT_EQ(sequence.tips(), plain);
    ASSERT_EQ(sequence.position_of(plain[middle]), middle);
  }
}

TEST(ATour, VisitsEachStopOnceAndIsNoLongerThanTheListOrItself) {
  Dice dice(3);
  for (std::size_t count = 0; count < 120; ++count) {
    const std::vector<Stop> stops = random_stops(dice, count, count % 3 == 0 ? 0 : 80);
    const Ways ways = count % 2 == 0 ? Ways::either : Ways::forwards;
    const Tour tour = short_tour(stops, ways);
    ASSERT_TRUE(visits_each_once(tour, count));
    EXPECT_LE(travel_of(stops, tour), travel_of(stops, tour_as_listed(count)));
    std::vector<Stop> toured;
    for (const Endpoint entry : tour) {
      EXPECT_TRUE(ways == Ways::either || entry % 2 == 0);
      toured.push_back({place_of(stops, entry), place_of(stops, other_end(entry))});
    }
    EXPECT_LE(travel_of(toured, short_tour(toured, ways)), travel_of(stops, tour));
  }
}

TEST(ATour, IsFarShorterThanGoingToTheNearestEachTime) {
  Dice dice(4);
  for (const auto& [longest, most] : {std::pair{0.0, 0.87}, {8.0, 0.8}}) {
    const std::vector<Stop> stops = random_stops(dice, 1500, longest);
    EXPECT_LT(travel_of(stops, short_tour(stops, Ways::either)),
              most * travel_of_nearest_first(stops));
  }
}

TEST(ATour, GoesToAndFroOverShuffledHatching) {
  Dice dice(5);
  std::vector<Stop> stops(300);
  for (int row = 0; row < 300; ++row) stops[row] = {{0, 1.0 * row}, {500, 1.0 * row}};
  for (Stop& stop : stops) std::swap(stop, stops[dice.below(stops.size())]);
  EXPECT_EQ(travel_of(stops, short_tour(stops, Ways::either)), 299);
}

TEST(ATour, CopesWithStopsThatAllShareAPointOrBoth) {
  std::vector<Stop> copies(3000, {{0, 0}, {5, 0}});
  EXPECT_EQ(travel_of(copies, short_tour(copies, Ways::either)), 0);
  for (int spoke = 0; Stop & stop : copies) stop.to = direction_at(0.12 * spoke++);
  for (const Ways ways : {Ways::either, Ways::forwards})
    EXPECT_TRUE(visits_each_once(short_tour(copies, ways), copies.size()));
}

}  // namespace
}  // namespace linepick::plot

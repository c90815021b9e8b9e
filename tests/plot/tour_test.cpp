// Tests the travelling-salesman solver behind Order. Its neighbour lists are compared with brute
// force, its two-level list with an array, and its tours with nearest-neighbour ones.
#include <linepick/plot/tour/tour.hpp>

#include <numeric>

#include <linepick/plot/tour/neighbours.hpp>
#include <linepick/plot/tour/two_level_list.hpp>

#include "support/drawings.hpp"

namespace linepick::plot {
namespace {

using test::Dice;

std::vector<TourNode> random_nodes(Dice& dice, std::size_t count, double longest) {
  std::vector<TourNode> nodes(count);
  for (TourNode& node : nodes) {
    node.from = dice.point(100);
    node.to = node.from + dice.step(longest);
  }
  return nodes;
}

bool visits_each_once(Tour tour, std::size_t count) {
  for (Endpoint& entry : tour) entry -= entry % 2;
  std::ranges::sort(tour);
  return tour == tour_as_listed(count);
}

double travel_of_nearest_first(std::vector<TourNode> nodes) {
  double travel = 0;
  for (Endpoint entry = 0;;) {
    const Point reached = point_of(nodes, other_end(entry));
    nodes.erase(nodes.begin() + entry / 2);
    if (nodes.empty()) return travel;
    double least = infinity;
    for (Endpoint endpoint = 0; endpoint < 2 * nodes.size(); ++endpoint) {
      if (const double away = distance(reached, point_of(nodes, endpoint)); away < least)
        std::tie(least, entry) = std::pair{away, endpoint};
    }
    travel += least;
  }
}

TEST(NeighbourLists, AreThoseThatASearchOfEverythingFinds) {
  Dice dice(1);
  const std::vector<TourNode> nodes = random_nodes(dice, 2500, 30);
  for (const auto& [direction, reach] : {std::pair{PathDirection::either, infinity},
                                         {PathDirection::forwards, infinity},
                                         {PathDirection::either, 1.5}}) {
    const NeighbourLists neighbours(nodes, direction, 6, reach);
    for (Endpoint endpoint = 0; endpoint < 2 * nodes.size(); endpoint += 97) {
      std::vector<float> all(6, std::numeric_limits<float>::infinity());
      for (Endpoint other = 0; other < 2 * nodes.size(); ++other) {
        const double away = distance(point_of(nodes, endpoint), point_of(nodes, other));
        if (other / 2 != endpoint / 2 && away <= reach &&
            (direction == PathDirection::either || other % 2 != endpoint % 2))
          all.push_back(static_cast<float>(away));
      }
      std::ranges::partial_sort(all, all.begin() + 6);
      EXPECT_TRUE(std::ranges::equal(neighbours.of(endpoint, 6), std::span(all).first(6), {},
                                     &Neighbour::distance))
          << endpoint;
    }
  }
}

TEST(ATwoLevelList, IsRearrangedAsAPlainArrayWouldBe) {
  Dice dice(2);
  std::vector<Endpoint> plain(200);
  std::iota(plain.begin(), plain.end(), 0);
  TwoLevelList list(plain);
  for (int turn = 0; turn < 500; ++turn) {
    const std::size_t first = dice.below(100);
    const std::size_t middle = first + 2 + dice.below(48);
    const std::size_t last = middle + 2 + dice.below(50);
    // The later part comes first, and backwards.
    list.rearrange(std::array<TwoLevelList::Section, 2>{
        {{plain[last - 1], plain[middle]}, {plain[first], plain[middle - 1]}}});
    const auto part = std::span(plain).subspan(first, last - first);
    std::ranges::reverse(part.subspan(middle - first));
    std::ranges::rotate(part, std::ranges::find(part, plain[middle]));
    ASSERT_EQ(list.endpoints(), plain);
    ASSERT_EQ(list.position_of(plain[middle]), middle);
  }
}

TEST(ATour, VisitsEachNodeOnceAndIsNoLongerThanTheListOrItself) {
  Dice dice(3);
  for (std::size_t count = 0; count < 120; ++count) {
    const std::vector<TourNode> nodes = random_nodes(dice, count, count % 3 == 0 ? 0 : 80);
    const PathDirection direction =
        count % 2 == 0 ? PathDirection::either : PathDirection::forwards;
    const Tour tour = find_short_tour(nodes, direction);
    ASSERT_TRUE(visits_each_once(tour, count));
    EXPECT_LE(travel_of(nodes, tour), travel_of(nodes, tour_as_listed(count)));
    std::vector<TourNode> toured;
    for (const Endpoint entry : tour) {
      EXPECT_TRUE(direction == PathDirection::either || entry % 2 == 0);
      toured.push_back({point_of(nodes, entry), point_of(nodes, other_end(entry))});
    }
    EXPECT_LE(travel_of(toured, find_short_tour(toured, direction)), travel_of(nodes, tour));
  }
}

TEST(ATour, IsFarShorterThanGoingToTheNearestEachTime) {
  Dice dice(4);
  for (const auto& [longest, most] : {std::pair{0.0, 0.87}, {8.0, 0.8}}) {
    const std::vector<TourNode> nodes = random_nodes(dice, 1500, longest);
    EXPECT_LT(travel_of(nodes, find_short_tour(nodes, PathDirection::either)),
              most * travel_of_nearest_first(nodes));
  }
}

TEST(ATour, GoesToAndFroOverShuffledHatching) {
  Dice dice(5);
  std::vector<TourNode> nodes(300);
  for (int row = 0; row < 300; ++row) nodes[row] = {{0, 1.0 * row}, {500, 1.0 * row}};
  for (TourNode& node : nodes) std::swap(node, nodes[dice.below(nodes.size())]);
  EXPECT_EQ(travel_of(nodes, find_short_tour(nodes, PathDirection::either)), 299);
}

TEST(ATour, CopesWithNodesThatAllShareAPointOrBoth) {
  std::vector<TourNode> copies(3000, {{0, 0}, {5, 0}});
  EXPECT_EQ(travel_of(copies, find_short_tour(copies, PathDirection::either)), 0);
  for (int spoke = 0; TourNode & node : copies) node.to = direction_at(0.12 * spoke++);
  for (const PathDirection direction : {PathDirection::either, PathDirection::forwards})
    EXPECT_TRUE(visits_each_once(find_short_tour(copies, direction), copies.size()));
}

}  // namespace
}  // namespace linepick::plot

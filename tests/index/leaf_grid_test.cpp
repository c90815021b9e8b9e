// Tests the uniform grid that lists the index's leaves near a point, against a linear scan.
#include <linepick/index/leaf_grid.hpp>

#include <linepick/geometry/projection.hpp>
#include <linepick/index/spatial_index.hpp>

#include "support/drawings.hpp"

namespace linepick::test {
namespace {

using detail::LeafGrid;
using detail::Rect;

std::vector<Rect> squares(Dice& dice, Point sheet, float side) {
  std::vector<Rect> leaves(600);
  for (Rect& leaf : leaves) {
    const auto x = static_cast<float>(dice.between(0, sheet.x));
    const auto y = static_cast<float>(dice.between(0, sheet.y));
    leaf = {x, y, x + side, y + side};
  }
  return leaves;
}

TEST(LeafGrid, ListsEveryLeafWithinReachOnASheetOfAnyShape) {
  Dice dice(3);
  for (const Point sheet : {Point{100, 100}, {5000, 2}, {2, 5000}}) {
    const std::vector<Rect> leaves = squares(dice, sheet, 3);
    // Some of the leaves lie outside it.
    const LeafGrid grid(leaves, {sheet * 0.1, sheet * 0.9});
    int listed = 0;
    for (int round = 0; round < 3000; ++round) {
      const Rect& beside = leaves[dice.below(leaves.size())];
      const auto reach = static_cast<float>(dice.between(0, 2));
      const float x = dice.one_in(2) ? beside.left - reach : beside.right + reach;
      const float y = dice.one_in(2) ? beside.top - reach : beside.bottom + reach;
      const LeafGrid::Location spot = grid.locate(x, y);
      if (spot.cell == nullptr || grid.steps_in(reach) > spot.steps_to_edge()) continue;

      std::vector<int> mentions(leaves.size());
      const std::uint32_t found = spot.lanes_within(grid.steps_in(reach));
      for (std::size_t lane = 0; lane < detail::lanes; ++lane)
        mentions[spot.cell->child[lane]] += static_cast<int>(found >> lane & 1U);
      for (std::size_t i = 0; i < leaves.size(); ++i) {
        const auto [left, top, right, bottom] = leaves[i];
        const float away = std::max({left - x, x - right, top - y, y - bottom});
        ASSERT_LE(mentions[i], away < reach + 1 ? 1 : 0);
        ASSERT_GE(mentions[i], away <= reach ? 1 : 0);
        listed += mentions[i];
      }
    }
    EXPECT_GT(listed, 500) << sheet;
  }
}

TEST(LeafGrid, LeavesADenseClusterToTheTree) {
  Dice dice(3);
  const LeafGrid grid(squares(dice, {100, 100}, 500), {{0, 0}, {600, 600}});
  EXPECT_EQ(grid.locate(300, 300).cell, nullptr);
  EXPECT_EQ(grid.bytes(), 0);
}

// The middle is too crowded for the grid, and the outliers are outside it.
TEST(LeafGrid, SmallSearchesFindWhatAScanFinds) {
  Dice dice(5);
  std::vector<Segment> lines;
  for (int i = 0; i < 4000; ++i) {
    const Point start = dice.point(dice.one_in(8) ? 20 : (dice.one_in(50) ? 2000 : 600));
    lines.push_back({start, start + dice.step(10), {0}});
  }
  const SpatialIndex index(lines);
  for (int round = 0; round < 1000; ++round) {
    const Segment& target = lines[dice.below(lines.size())];
    const Point point = target.a + dice.step(25);
    const double reach = distance_to_segment(target, point);
    std::vector<std::array<int, 3>> visits(lines.size());
    index.search_near(point, reach, [&](SegmentId id) { return ++visits[id][0], reach; });
    index.search_box(Box{point, point}.grown(reach),
                     [&](SegmentId id) { return ++visits[id][1] > 0; });
    index.search_along(point + dice.step(8), point, reach,
                       [&](SegmentId id) { return ++visits[id][2] > 0; });
    for (SegmentId id = 0; id < lines.size(); ++id) {
      const auto [fewest, most] = std::ranges::minmax(visits[id]);
      ASSERT_LE(most, 1);
      ASSERT_GE(fewest, distance_to_segment(lines[id], point) <= reach ? 1 : 0);
    }
  }
}

}  // namespace
}  // namespace linepick::test

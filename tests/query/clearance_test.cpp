// Tests the clearance, which is the radius of the widest token that can travel between two points,
// against exact answers and against a flood fill on a grid.
#include <linepick/query/clearance.hpp>

#include <queue>

#include <linepick/geometry/projection.hpp>
#include <linepick/io/maze/maze.hpp>

#include "support/drawings.hpp"

namespace linepick::test {
namespace {

using testing::UnorderedElementsAre;

std::vector<Segment> room(double door, Style style) {
  return segments_of(path_through(
      {{door / 2, 0}, {100, 0}, {100, 200}, {-100, 200}, {-100, 0}, {-door / 2, 0}}, false, style));
}

TEST(Clearance, IsHalfTheDoorwayAndMarksItsSides) {
  const auto walls = room(30, {0});
  const Clearance found = clearance(walls, {0, 100}, {300, 100});
  EXPECT_EQ(found.radius, 15);
  EXPECT_THAT(*found.pinch, UnorderedElementsAre(Point{15, 0}, Point{-15, 0}));
}

TEST(Clearance, CountsWidthsAndCaps) {
  for (const auto& [cap, radius] : {std::pair{Cap::butt, 15}, {Cap::round, 5}, {Cap::square, 5}}) {
    const auto walls = room(30, {20, cap});
    EXPECT_EQ(clearance(walls, {0, 100}, {0, -100}).radius, radius);
  }
}

TEST(Clearance, IsZeroWhenSealedOffOrInAWall) {
  const auto sealed = room(0, {0});
  EXPECT_EQ(clearance(sealed, {0, 100}, {0, -100}).radius, 0);
  EXPECT_FALSE(clearance(sealed, {0, 100}, {0, -100}).pinch);
  EXPECT_EQ(clearance(sealed, {0, 100}, {100, 100}).radius, 0);
}

TEST(Clearance, IsCappedByTheRoomToStand) {
  const auto walls = room(30, {0});
  EXPECT_EQ(clearance(walls, {97, 100}, {0, -100}).radius, 3);
  EXPECT_FALSE(clearance(walls, {97, 100}, {0, -100}).pinch);
  EXPECT_EQ(clearance(walls, {0, 100}, {0, 100}).radius, 100);
  EXPECT_EQ(clearance(SegmentView(), {0, 0}, {1, 1}).radius, infinity);
}

TEST(Clearance, IsRightWhereTheLineGoesExactlyThroughPosts) {
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    const Drawing maze = generate_maze(9, 9, seed);
    const Token token = *maze.properties().token;
    EXPECT_EQ(clearance(maze.view(), token.start, *token.goal).radius, 84);
    EXPECT_EQ(clearance(maze.view(), token.start, {-90, 1710}).radius, 0);
  }
}

// All pairs within the door's width would be billions.
TEST(Clearance, FindsTheDoorOfAFinelyDrawnRoom) {
  DrawingBuilder builder;
  builder.style.width = 0;
  builder.move_to(direction_at(30) * 100);
  for (int i = 1; i <= 100'000; ++i) builder.line_to(direction_at(30 + 0.003 * i) * 100);
  const Drawing ring = std::move(builder).finish();
  EXPECT_NEAR(clearance(ring.view(), {0, 0}, {-300, 0}).radius, 50, 1e-9);
}

// Returns the clearance on a grid, by a flood fill that always takes the cell farthest from the
// walls next. That distance changes no faster than the position, so the result is within a cell of
// the truth.
double by_flooding(const std::vector<Segment>& walls, Point from, Point to, double cell) {
  const auto room_at = [&](Point point) {
    double room = infinity;
    for (const Segment& wall : walls) room = std::min(room, distance_to_ink(wall, point));
    return room;
  };
  const auto side = static_cast<int>(200 / cell);
  const auto index_of = [&](Point point) {
    return static_cast<int>((point.y + 50) / cell) * side + static_cast<int>((point.x + 50) / cell);
  };
  std::vector<bool> seen(static_cast<std::size_t>(side) * side);
  std::priority_queue<std::pair<double, int>> edge;
  edge.emplace(room_at(from), index_of(from));
  for (double narrowest = infinity;;) {
    const auto [room, here] = edge.top();
    edge.pop();
    narrowest = std::min(narrowest, room);
    if (here == index_of(to) || narrowest == 0) return narrowest;
    for (const int next : {here - 1, here + 1, here - side, here + side}) {
      if (next < 0 || next >= side * side || seen[next]) continue;
      seen[next] = true;
      edge.emplace(
          room_at(Point{static_cast<double>(next % side), std::floor(1.0 * next / side)} * cell -
                  Point{50, 50}),
          next);
    }
  }
}

TEST(Clearance, AgreesWithAFloodOverAGridOnRandomScenes) {
  constexpr double cell = 0.5;
  Dice dice(13);
  int pinched = 0;
  for (int scene = 0; scene < 60; ++scene) {
    // Both points get room to stand, so that the route between them is what decides.
    const Point from{20.0 + static_cast<double>(dice.below(10)), 30};
    const Point to{70, 60.0 + static_cast<double>(dice.below(20))};
    auto walls = segments_of(random_drawing(dice, 25 + dice.below(50), 100));
    std::erase_if(walls, [&](const Segment& wall) {
      return distance_to_ink(wall, from) < 9 || distance_to_ink(wall, to) < 9;
    });
    const auto fence =
        segments_of(path_through({{-3, -3}, {103, -3}, {103, 103}, {-3, 103}}, true));
    walls.insert(walls.end(), fence.begin(), fence.end());

    const Clearance found = clearance(walls, from, to);
    ASSERT_NEAR(found.radius, by_flooding(walls, from, to, cell), cell * 0.71) << "scene " << scene;
    if (!found.pinch) continue;
    ++pinched;
    const auto [one, other] = *found.pinch;
    EXPECT_NEAR(distance(one, other), 2 * found.radius, 1e-9);
    EXPECT_NEAR(clearance(walls, midpoint(one, other), midpoint(one, other)).radius, found.radius,
                1e-9);
  }
  EXPECT_GT(pinched, 30);
}

TEST(Clearance, OfADoorwayIsNotSpoiltByRounding) {
  const Style wall{0.1};
  const std::vector<Segment> room{{{6, 3}, {6, 1}, wall},
                                  {{6, 1}, {1, 1}, wall},
                                  {{1, 1}, {1, 6}, wall},
                                  {{1, 6}, {6, 6}, wall},
                                  {{6, 6}, {6, 3.9}, wall}};
  EXPECT_EQ(clearance(room, {3.788, 3.466}, {9, 3.466}).radius, 0.4);
}

}  // namespace
}  // namespace linepick::test

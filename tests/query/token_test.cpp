// Tests the token's swept collision and sliding, on exact cases and on random walks that must never
// enter a wall or get stuck.
#include <linepick/query/token.hpp>

#include <linepick/geometry/projection.hpp>
#include <linepick/geometry/transform.hpp>

#include "support/drawings.hpp"

namespace linepick::test {
namespace {

Move moved(const std::vector<Segment>& walls, const Circle& token, Point step) {
  return move_token(SpatialIndex(walls), token, step);
}

TEST(Token, IntersectsTheInkButMayTouchIt) {
  const Segment wall{{0, 0}, {100, 0}, {10, Cap::butt}};
  EXPECT_TRUE(intersects({{50, 7.9}, 3}, wall));
  EXPECT_FALSE(intersects({{50, 8}, 3}, wall));
  EXPECT_FALSE(intersects({{104, 0}, 3}, wall));
  EXPECT_TRUE(intersects({{104, 0}, 3}, {wall.a, wall.b, {10, Cap::square}}));
}

TEST(Token, StopsAtFirstContactHoweverLongTheStep) {
  for (const double far : {1000.0, 1e15}) {
    const Move move = moved({{{50, -100}, {50, 100}, {2}}}, {{0, 0}, 5}, {far, 0});
    EXPECT_EQ(move.centre, (Point{44, 0}));
    EXPECT_TRUE(move.blocked);
  }
}

TEST(Token, EvenASpeckCannotPassAHairline) {
  EXPECT_LT(moved({{{1e9 + 50, -100}, {1e9 + 50, 100}, {0}}}, {{1e9, 0}, 1e-9}, {1000, 0}).centre.x,
            1e9 + 50);
}

TEST(Token, SlidesWithWhatIsLeft) {
  EXPECT_THAT(moved({{{50, -100}, {50, 100}, {2}}}, {{0, 0}, 5}, {88, 60}).centre, is_at(44, 60));
}

TEST(Token, SlidesAlongAHundredSegmentsAsAlongOne) {
  for (const Cap cap : {Cap::butt, Cap::round, Cap::square}) {
    for (const double degrees : {0.0, 17.0, 45.0, 133.3}) {
      const Transform turn = Transform::rotation(degrees);
      std::vector<Segment> pieces;
      pieces.reserve(100);
      for (int i = 0; i < 100; ++i)
        pieces.push_back({turn({10.0 * i, 0}), turn({10.0 * (i + 1), 0}), {2, cap}});

      Circle token{turn({5, 20}), 5};
      const Point whole =
          moved({{turn({0, 0}), turn({1000, 0}), {2, cap}}}, token, turn({900, -300})).centre;
      EXPECT_THAT(whole, is_near(turn({905, 6}), 1e-9));
      EXPECT_THAT(moved(pieces, token, turn({900, -300})).centre, is_near(whole, 1e-6));

      const SpatialIndex index(pieces);
      for (int i = 0; i < 180; ++i) token.centre = move_token(index, token, turn({5, -3})).centre;
      EXPECT_THAT(token.centre, is_near(whole, 1e-6));

      const Move away = move_token(index, token, turn({1, 7}));
      EXPECT_FALSE(away.blocked);
      EXPECT_EQ(away.centre, token.centre + turn({1, 7}));
    }
  }
}

TEST(Token, GetsThroughADoorwayOnlyIfItFits) {
  const std::vector<Segment> walls{{{-200, 0}, {-15, 0}, {20, Cap::butt}},
                                   {{15, 0}, {200, 0}, {20, Cap::butt}}};
  EXPECT_EQ(moved(walls, {{0, -50}, 14.9}, {0, 100}).centre, (Point{0, 50}));
  EXPECT_EQ(moved(walls, {{0, -50}, 15}, {0, 100}).centre, (Point{0, 50}));
  EXPECT_LT(moved(walls, {{0, -50}, 15.1}, {0, 100}).centre.y, -10);
}

TEST(Token, RestsWithoutJitterInCornersAndSharpWedges) {
  for (const double opening : {90.0, 30.0, 2.0, 0.1}) {
    const Transform turn = Transform::rotation(23);
    const std::vector<Segment> walls{{{0, 0}, turn(direction_at(opening / 2) * 1e4), {0}},
                                     {{0, 0}, turn(direction_at(-opening / 2) * 1e4), {0}}};
    Circle token{turn({5000, 0.3}), 1};
    token.centre = moved(walls, token, turn({-9000, 2})).centre;
    EXPECT_THAT(token.centre, is_near(turn({1 / direction_at(opening / 2).y, 0}), 1e-6)) << opening;
    for (int i = 0; i < 20; ++i)
      ASSERT_EQ(moved(walls, token, turn({-10, i / 5.0 - 2})).centre, token.centre) << opening;
  }
}

TEST(Token, InsideAWallItOnlyGoesNoDeeper) {
  for (const Cap cap : {Cap::butt, Cap::round}) {
    const std::vector<Segment> walls{{{-100, 0}, {100, 0}, {20, cap}}};
    for (const double y : {4.0, 10.0, 12.0}) {
      EXPECT_THAT(moved(walls, {{0, y}, 5}, {3, -50}).centre, is_at(3, y));
      EXPECT_THAT(moved(walls, {{0, y}, 5}, {0, 50}).centre, is_at(0, y + 50));
    }
    EXPECT_EQ(moved(walls, {{0, 0}, 5}, {0, -50}).centre.y, -50);
    EXPECT_EQ(moved(walls, {{0, 0}, 5}, {0, 50}).centre.y, 50);
  }
}

class ClosedRoom : public testing::TestWithParam<Point> {};

TEST_P(ClosedRoom, IsNeverLeftAndNoWallIsEverOverlapped) {
  const Point origin = GetParam();
  const std::vector<Point> corners{{0, 0}, {100, 0}, {100, 60}, {55, 61}, {190, 75}, {0, 100}};
  std::vector<Segment> walls{{origin + Point{30, 30}, origin + Point{45, 42}, {6, Cap::square}}};
  for (std::size_t i = 0; i < corners.size(); ++i) {
    walls.push_back({origin + corners[i],
                     origin + corners[(i + 1) % corners.size()],
                     {static_cast<double>(i % 4), static_cast<Cap>(i % 3)}});
  }
  const auto inside = [&](Point point) {
    return std::count_if(
               walls.begin() + 1, walls.end(),
               [&](const Segment& wall) {
                 return crossing(wall, {point, origin + Point{-1234.5, 777.7}}).has_value();
               }) %
               2 ==
           1;
  };

  Dice dice(11);
  const SpatialIndex index(walls);
  Circle token{origin + Point{70, 20}, 3};
  double travelled = 0;
  for (int i = 0; i < 100'000; ++i) {
    const Point at_a_corner = origin + corners[dice.below(corners.size())] - token.centre;
    const Point step = dice.one_in(3) ? at_a_corner * (dice.one_in(2) ? 1 : 1000)
                                      : dice.step(std::pow(10, dice.between(-3, 4)));
    const Point before = std::exchange(token.centre, move_token(index, token, step).centre);
    travelled += distance(before, token.centre);
    ASSERT_TRUE(inside(token.centre)) << "move " << i << " from " << before << " by " << step;
    ASSERT_TRUE(
        std::ranges::none_of(walls, [&](const Segment& wall) { return intersects(token, wall); }))
        << "move " << i;
  }
  EXPECT_GT(travelled, 1e6);
}

INSTANTIATE_TEST_SUITE_P(NearAndFar, ClosedRoom, testing::Values(Point{0, 0}, Point{1e9, -1e9}));

TEST(Token, IsNeverStuckAmongRandomWalls) {
  Dice dice(12);
  const auto walls = segments_of(random_drawing(dice, 60, 200));
  const SpatialIndex index(walls);
  for (int i = 0; i < 3000; ++i) {
    Circle token{dice.point(200), dice.between(0.5, 5)};
    if (!intersecting(index, token).empty()) continue;
    const Point step = dice.step(60);
    const Point start = std::exchange(token.centre, move_token(index, token, step).centre);
    ASSERT_THAT(intersecting(index, token), testing::IsEmpty());
    ASSERT_NE(token.centre, start);
    ASSERT_GT(dot(token.centre - start, step), 0);
    ASSERT_LE(distance(token.centre, start), length(step) + 1e-9);
  }
}

TEST(Token, WalksThroughADoorwayOfItsVeryWidthInAnyUnit) {
  Dice dice(5);
  for (int trial = 0; trial < 300; ++trial) {
    const double unit = std::array{1.0, 0.1, 0.001, 1 / 25.4}[dice.below(4)];
    const auto cap = static_cast<Cap>(dice.below(3));
    const Transform place = Transform::rotation(dice.one_in(2) ? 0 : dice.between(0, 360)) *
                            Transform::scaling(unit, unit);
    const double jamb = cap == Cap::butt ? 0 : 50;
    const std::vector<Segment> walls{
        {place({6000, 1000}), place({6000, 3050 - jamb}), {100 * unit, cap}},
        {place({6000, 3850 + jamb}), place({6000, 6000}), {100 * unit, cap}}};
    const int steps = dice.one_in(2) ? 1 : 200;
    const Point start = place({3788, dice.between(3400, 3500)});
    const auto gets_through = [&](double radius) {
      Circle token{start, radius * unit};
      for (int step = 0; step < steps; ++step)
        token.centre = moved(walls, token, place({4000.0 / steps, 0})).centre;
      return dot(token.centre, place({1, 0})) > 6500 * unit * unit;
    };
    ASSERT_TRUE(gets_through(400)) << "trial " << trial;
    ASSERT_FALSE(gets_through(400.00001)) << "trial " << trial;
  }
}

}  // namespace
}  // namespace linepick::test

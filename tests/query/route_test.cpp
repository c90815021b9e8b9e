// Tests the token's shortest route, against exact lengths, Dijkstra's search on a plain visibility
// graph, and the clearance.
#include <linepick/route.hpp>

#include <linepick/io/maze/maze.hpp>
#include <linepick/query/route/lazy_route_search.hpp>
#include <linepick/query/route/waypoints.hpp>

#include "support/wall_scenes.hpp"

namespace linepick::test {
namespace {

using std::numbers::pi;

// Checks that the route's points run from end to end, keep off the ink, can be walked, and nearly
// add up to its length.
testing::AssertionResult is_sound(const Route& found, const SpatialIndex& walls, Circle token,
                                  Point goal) {
  if (found.points.front() != token.centre || found.points.back() != goal)
    return testing::AssertionFailure() << "it has other ends";
  const double rounding = 1e-12 * (length(goal) + length(token.centre) + found.length);
  double sum = 0;
  for (std::size_t i = 1; i < found.points.size(); ++i) {
    const Point from = found.points[i - 1];
    const Point to = found.points[i];
    sum += distance(from, to);
    const bool is_clear = walls.search_along(from, to, token.radius, [&](SegmentId id) {
      const Ink line(Segment{from, to, {0}});
      return gap_between(line, Ink(walls.segments(), id)).width >= token.radius - rounding;
    });
    if (!is_clear) return testing::AssertionFailure() << "it dents a wall after " << from;
    token.centre = move_token(walls, token, to - token.centre).centre;
    if (distance(token.centre, to) > 1e-5 * token.radius)
      return testing::AssertionFailure()
             << "a walk from " << from << " to " << to << " ends at " << token.centre;
  }
  if (sum < found.length - rounding || sum > 1.001 * found.length)
    return testing::AssertionFailure() << "its points are " << sum << " long, not " << found.length;
  return testing::AssertionSuccess();
}

double length_among(const Drawing& drawing, const Circle& token, Point goal) {
  const SpatialIndex walls(drawing.view());
  const auto found = route(walls, token, goal);
  if (!found) return infinity;
  EXPECT_TRUE(is_sound(*found, walls, token, goal));
  return found->length;
}

TEST(Route, IsStraightWhereNothingIsInTheWay) {
  EXPECT_EQ(route({}, {{1, 2}, 5}, {4, 6})->points, (Points{{1, 2}, {4, 6}}));
  EXPECT_EQ(route({}, {{1, 2}, 5}, {4, 6})->length, 5);
  EXPECT_EQ(route({}, {{1, 2}, 5}, {1, 2})->length, 0);
  EXPECT_EQ(length_among(path_through({{0, 5}, {100, 5}}, false, {0}), {{-9, 0}, 5}, {111, 0}),
            120);
}

TEST(Route, GoesRoundTheEndOfAWallByItsCap) {
  const auto round_the = [](Cap cap) {
    return length_among(path_through({{-900, 0}, {0, 0}}, false, {4, cap}), {{-50, 5}, 3},
                        {-50, -5});
  };
  EXPECT_NEAR(round_the(Cap::round), 100 + 5 * pi, 1e-9);
  EXPECT_NEAR(round_the(Cap::butt), 104 + 3 * pi, 1e-9);
  EXPECT_NEAR(round_the(Cap::square), 108 + 3 * pi, 1e-9);
}

TEST(Route, TakesAShortCutOnlyIfTheTokenFits) {
  const Drawing wall = drawing_of({{{0, -100}, {0, -4}, {0}}, {{0, 4}, {0, 100}, {0}}});
  EXPECT_EQ(length_among(wall, {{-20, 0}, 4}, {20, 0}), 40);
  EXPECT_GT(length_among(wall, {{-20, 0}, 4.000001}, {20, 0}), 200);
}

TEST(Route, IsAbsentFromASealedRoomOrAWall) {
  const Drawing room = path_through({{0, 0}, {90, 0}, {90, 90}, {0, 90}}, true);
  EXPECT_EQ(length_among(room, {{45, 45}, 1}, {200, 45}), infinity);
  EXPECT_EQ(length_among(room, {{200, 45}, 1e-30}, {45, 45}), infinity);
  EXPECT_EQ(length_among(room, {{1, 45}, 1}, {45, 45}), infinity);
  EXPECT_EQ(length_among(room, {{45, 45}, 1}, {1, 45}), infinity);
}

// Returns the corners of a many-sided polygon that lies just outside the grown convex piece.
void add_corners_round(const ConvexPiece& piece, double radius, Points& corners) {
  std::vector<double> angles;
  for (double degrees = -180; degrees < 180; degrees += 15) angles.push_back(degrees);
  for (std::size_t i = 0; i < piece.edge_count(); ++i) {
    const Point normal = perpendicular(piece.edge(i).b - piece.edge(i).a);
    angles.insert(angles.end(), {degrees_of(normal), degrees_of(-normal)});
  }
  std::ranges::sort(angles);
  for (std::size_t i = 0; i < angles.size(); ++i) {
    const Point one = direction_at(angles[i]);
    const Point next = direction_at(angles[(i + 1) % angles.size()]);
    if (cross(one, next) < 1e-4) continue;
    const auto out = [&](Point way) { return dot(piece.farthest(way), way) + radius + 1e-6; };
    corners.push_back(perpendicular(one * out(next) - next * out(one)) / cross(one, next));
  }
}

// Dijkstra's search among all of those corners that see each other. Its result is never shorter
// than the true route.
double by_a_visibility_graph(const Drawing& drawing, const Circle& token, Point goal) {
  std::vector<ConvexPiece> pieces;
  for (const SegmentId id : drawing.paint_order())
    std::ranges::copy(Ink(drawing.view(), id), std::back_inserter(pieces));
  const auto is_clear = [&](Point from, Point to) {
    const ConvexPiece run = ConvexPiece::capsule(from, to, 0);
    const auto in_the_way = std::ranges::find_if(
        pieces, [&](const ConvexPiece& one) { return gap_between(run, one).width < token.radius; });
    if (in_the_way == pieces.end()) return true;
    std::iter_swap(pieces.begin(), in_the_way);  // it is likely to block the next one too
    return false;
  };
  Points corners{goal};
  for (const ConvexPiece& piece : pieces) add_corners_round(piece, token.radius, corners);
  std::erase_if(corners, [&](Point corner) { return !is_clear(corner, corner); });

  std::vector<std::pair<double, Point>> open{{0, token.centre}};
  for (const Point corner : corners) open.emplace_back(infinity, corner);
  for (;;) {
    const auto nearest = std::ranges::min_element(open, {}, &std::pair<double, Point>::first);
    const auto [travelled, here] = *nearest;
    if (here == goal || travelled == infinity) return travelled;
    open.erase(nearest);
    for (auto& [best, there] : open) {
      const double through = travelled + distance(here, there);
      if (through < best && is_clear(here, there)) best = through;
    }
  }
}

TEST(Route, IsAsShortAsAPlainVisibilityGraphFinds) {
  Dice dice(17);
  int bent = 0;
  int close = 0;
  for (int round = 0; round < 60; ++round) {
    const auto [drawing, token, goal] = random_wall_scene(dice, 4);
    const double found = length_among(drawing, token, goal);
    const double plain = by_a_visibility_graph(drawing, token, goal);
    ASSERT_LE(found, plain + 1e-9) << round;
    if (found == infinity || found < distance(token.centre, goal) + 1e-9) continue;
    ++bent;
    close += plain < 1.005 * found ? 1 : 0;
  }
  EXPECT_GT(bent, 25);
  EXPECT_GT(close, 0.9 * bent);
}

TEST(Route, IsThereExactlyWhenTheClearanceSaysSo) {
  Dice dice(18);
  int pinched = 0;
  for (int round = 0; round < 150; ++round) {
    SCOPED_TRACE(round);
    const auto [drawing, token, goal] = random_wall_scene(dice, 30);
    const auto [widest, pinch] = clearance(drawing.view(), token.centre, goal);
    pinched += pinch ? 1 : 0;
    EXPECT_EQ(length_among(drawing,
                           {token.centre, std::max(std::nextafter(widest, infinity), 1e-9)}, goal),
              infinity);
    if (widest == 0) continue;
    const double tight = length_among(drawing, {token.centre, widest}, goal);
    ASSERT_LT(tight, infinity);
    const double loose = length_among(drawing, {token.centre, widest / 3}, goal);
    EXPECT_LE(loose, tight + 1e-9);
    EXPECT_NEAR(length_among(drawing, {goal, widest / 3}, token.centre), loose, 1e-7);
  }
  EXPECT_GT(pinched, 30);
}

// Turned and moved far away, no two of its walls are quite in line any more.
TEST(Route, ThroughAMazeIsTheSameWhereverThatLies) {
  Dice dice(19);
  for (std::uint32_t seed = 0; seed < 6; ++seed) {
    SCOPED_TRACE(seed);
    const Drawing maze = generate_maze(8, 8, seed);
    const Token token = *maze.properties().token;
    const Transform turn = Transform::rotation(dice.between(0, 360));
    const Transform placing = Transform::translation(dice.point(seed % 2 == 0 ? 1e7 : 1)) * turn;
    DrawingBuilder builder;
    builder.style = maze[0].style;
    for (const Segment& line : segments_of(maze))
      builder.polyline({placing(line.a), placing(line.b)});
    const Drawing placed = std::move(builder).finish();
    const Point start = placing(token.start);
    const Point goal = placing(*token.goal);
    const double widest = clearance(placed.view(), start, goal).radius;
    for (const auto& [radius, there] : {std::pair{0.01, 0.01}, {40, 40}, {84, widest}}) {
      SCOPED_TRACE(radius);
      const double upright = length_among(maze, {token.start, radius}, *token.goal);
      ASSERT_LT(upright, infinity);
      EXPECT_NEAR(length_among(placed, {start, there}, goal), upright, 1e-4);
    }
  }
}

TEST(Route, TouchesNoWallOnAWalkWhereThereIsRoom) {
  const Drawing maze = generate_maze(12, 12, 5);
  const SpatialIndex walls(maze.view());
  Circle token{maze.properties().token->start, 40};
  const Points points = route(walls, token, *maze.properties().token->goal)->points;
  for (std::size_t i = 1; i < points.size(); ++i) {
    const Move move = move_token(walls, token, points[i] - points[i - 1]);
    ASSERT_FALSE(move.blocked) << i;
    token.centre = move.centre;
  }
}

// Looking along the rest of the wall from each joint would take hours.
TEST(Route, RunsAlongAWallOfManySegmentsInOneLeg) {
  DrawingBuilder builder;
  builder.style = {0};
  builder.move_to({0, -9e4});
  for (int x = 0; x <= 30'000; ++x) builder.line_to({1.0 * x, 0});
  builder.line_to({30'000, -9e4});
  EXPECT_NEAR(length_among(std::move(builder).finish(), {{-2, -10}, 2}, {30'002, -10}),
              30'020 + 2 * pi, 1e-6);
}

TEST(Route, BendsAtEachOfManyCornersWithoutDrifting) {
  DrawingBuilder builder;
  builder.style = {0};
  builder.move_to({100, 0});
  for (int i = 1; i <= 4000; ++i) builder.line_to(direction_at(0.09 * i) * 100);
  const Drawing ring = std::move(builder).finish();
  const SpatialIndex walls(ring.view());
  const Obstacles obstacles{walls, visible_bounds(ring), 0.01, 1e-12};
  const auto way =
      find_shortest_route(obstacles, {-101, 1}, {101, 0}, [](std::size_t) { return true; });
  EXPECT_GT(way.size(), 1700);
  for (const Arrival& arrival : way) ASSERT_NEAR(length(arrival.heading), 1, 1e-15);
}

TEST(Route, IsAsShortBySamplingTheWalls) {
  Dice dice(18);
  int found = 0;
  for (int turn = 0; turn < 120; ++turn) {
    const auto [drawing, token, goal] = random_wall_scene(dice, 5 + dice.below(40));
    const SpatialIndex walls(drawing.view());
    const Obstacles obstacles{walls, visible_bounds(drawing), token.radius - 1e-11, 1e-11};
    const auto way = LazyRouteSearch(obstacles, token.centre, goal).resume(SIZE_MAX, [] {});
    const auto expected = route(walls, token, goal);
    ASSERT_EQ(way->empty(), !expected) << turn;
    if (!expected) continue;
    ++found;
    const Route sampled = build_waypoints(obstacles, token.centre, *way).route;
    ASSERT_NEAR(sampled.length, expected->length, 1e-7) << turn;
    ASSERT_TRUE(is_sound(sampled, walls, token, goal)) << turn;
  }
  EXPECT_GT(found, 60);
}

TEST(Route, GoesRoundAFineHatchingAsRoundItsOutline) {
  DrawingBuilder builder;
  builder.style = {0};
  for (int i = 0; i <= 20'000; ++i) builder.polyline({{i / 200.0, 0}, {i / 200.0, 100}});
  const Drawing outline = path_through({{0, 0}, {100, 0}, {100, 100}, {0, 100}}, true, {0});
  const Circle token{{-20, 40}, 3};
  EXPECT_NEAR(length_among(std::move(builder).finish(), token, {130, 30}),
              length_among(outline, token, {130, 30}), 1e-7);
}

TEST(Route, FollowsACurveWhoseCornersAreFarCloserThanTheTokenIsWide) {
  DrawingBuilder builder;
  builder.style = {0};
  builder.move_to({10, 0});
  for (int i = 1; i <= 3000; ++i) builder.line_to(direction_at(0.12 * i) * 10);
  EXPECT_NEAR(length_among(std::move(builder).finish(), {{-24, 0}, 2}, {24, 0}),
              24 * std::numbers::sqrt3 + 4 * pi, 1e-4);
}

TEST(Route, CanBeCancelled) {
  const Drawing maze = generate_maze(20, 20, 1);
  const Token token = *maze.properties().token;
  EXPECT_THROW(route(SpatialIndex(maze.view()), {token.start, 40}, *token.goal,
                     [](double) { throw Error("stop"); }),
               Error);
}

}  // namespace
}  // namespace linepick::test

// Tests the reader of text mazes and the maze generator. A maze is checked by walking the token
// through it.
#include <linepick/io/maze/maze.hpp>

#include <linepick/io/formats.hpp>
#include <linepick/query/clearance.hpp>
#include <linepick/query/token.hpp>

#include "support/drawings.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

constexpr std::string_view small = "+---+---+\n|     G |\n+   +---+\n| S   G |\n+---+---+\n";

TEST(Maze, EachWallOfACellIsOneSquareCappedSegment) {
  const Drawing maze = read_maze(small).drawing;
  EXPECT_EQ(maze.size(), 9);
  EXPECT_EQ(maze.properties().unit, Unit::mm);
  EXPECT_EQ(maze.properties().token, (Token{{90, 270}, 40, Point{270, 90}}));
  EXPECT_EQ(outlines_of(maze)[4], (std::vector<Point>{{180, 180}, {360, 180}}));
  EXPECT_EQ(maze[4].style, (Style{12, Cap::square}));
}

TEST(Maze, AFileAsPeopleSaveItGivesTheSameMaze) {
  for (const char* text :
       {"\xEF\xBB\xBFo---o---o\r\n|     g |\r\no   o---o\r\n| s   G |\r\no---o---o",
        "Final, 1987\n\n  +---+---+  \n  |     G |\n\n  +   +---+\n  |S    G |\n  "
        "+---+---+\n\nbest time: 9 s\n"}) {
    EXPECT_TRUE(same_drawing(read_maze(text).drawing, read_maze(small).drawing)) << text;
  }
}

TEST(Maze, UnknownWallsAreLeftOpenAndCounted) {
  const ReadResult read = read_maze("+---+ . +\n| S . G |\n+---+---+\n");
  EXPECT_EQ(read.drawing.size(), 5);
  EXPECT_EQ(read.losses.count(Loss::unknown_walls), 2);
}

TEST(Maze, ARaggedOrForeignFileIsRefusedByLine) {
  const auto reading = [](std::string_view text) { return [=] { read_maze(text); }; };
  EXPECT_THAT(reading("+---+---+\n|   |\n+---+---+\n"), refuses("line 2", "ragged"));
  EXPECT_THAT(reading("+---+\n|   |\n+---+---+\n"), refuses("line 3", "ragged"));
  EXPECT_THAT(reading("+---+\n| x |\n+---+\n"), refuses("line 2", "column 2"));
  EXPECT_THAT(reading("+---+\n|   |\n"), refuses("line 2", "last row"));
  EXPECT_THAT(reading("---+\n|   |\n+---+\n|   |\n+---+\n"), refuses("line 1"));
  EXPECT_THAT(reading("+---+\n|   |\n+---+\nwords\n|   |\n+---+\n"), refuses("line 5"));
  EXPECT_THAT(reading("Dear diary,\ntoday I"), refuses("line 1", "not a text maze"));
}

// Moves the token in all four directions from each cell that it reaches, so only walls steer it.
void expect_token_gets_home(const Drawing& maze) {
  const Token token = *maze.properties().token;
  const SpatialIndex walls(maze.view());
  const Box bounds = visible_bounds(maze);
  std::set<std::pair<double, double>> reached;
  for (std::vector<Point> open{token.start}; !open.empty();) {
    const Point here = open.back();
    open.pop_back();
    ASSERT_TRUE(bounds.contains(here));
    for (const double degrees : {0, 90, 180, 270}) {
      const Move move = move_token(walls, {here, token.radius}, direction_at(degrees) * maze_pitch);
      ASSERT_EQ(distance(move.centre, here), move.blocked ? 44 : maze_pitch);
      if (!move.blocked && reached.emplace(move.centre.x, move.centre.y).second)
        open.push_back(move.centre);
    }
  }
  EXPECT_TRUE(reached.contains({token.goal->x, token.goal->y}));
  EXPECT_EQ(clearance(maze.view(), token.start, *token.goal).radius, 84);
}

TEST(Maze, AGeneratedOneIsPerfectAndFollowsItsSeed) {
  const Drawing maze = generate_maze(12, 7, 5);
  EXPECT_EQ(maze.size(), 13 * 7 + 12 * 8 - (12 * 7 - 1));
  EXPECT_TRUE(same_drawing(maze, generate_maze(12, 7, 5)));
  EXPECT_FALSE(same_drawing(maze, generate_maze(12, 7, 6)));
  expect_token_gets_home(maze);
}

TEST(Maze, TheTokenReachesTheGoalInEveryFullyKnownCorpusMaze) {
  const auto files = corpus("maze", ".maze");
  if (files.empty()) GTEST_SKIP() << "LINEPICK_CORPUS is not set";
  for (const fs::path& file : files) {
    SCOPED_TRACE(file);
    const ReadResult read = read_file(file);
    EXPECT_EQ(read.losses.count(Loss::unknown_walls), std::ranges::count(read_bytes(file), '.'));
    if (read.losses.empty()) expect_token_gets_home(read.drawing);
  }
}

}  // namespace
}  // namespace linepick::test

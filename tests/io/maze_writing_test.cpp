// Tests editing mazes and writing them as text, by round trips that include contest mazes.
#include <linepick/io/io.hpp>
#include <linepick/io/maze/maze.hpp>

#include "support/stepping.hpp"

namespace linepick::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

class MazeWriting : public Stepping {
 protected:
  WriteResult written_after(const std::vector<std::string>& steps) {
    return write_memory(after(read_maze(text).drawing, steps), "maze");
  }

  const std::string text =
      "+---+---+---+\n"
      "|     G   G |\n"
      "+   +---+   +\n"
      "| S |       |\n"
      "+---+---+---+\n";
};

TEST_F(MazeWriting, AMazeComesBackWithItsStartAndAllOfItsGoals) {
  const WriteResult written = written_after({});
  EXPECT_EQ(written.bytes, text);
  EXPECT_TRUE(written.losses.empty() && written.losses.notices().empty());
  const std::string open_on_two_sides = "+   +   +\n         \n+---+   +\n|   |    \n+---+   +\n";
  EXPECT_EQ(write_memory(read_maze(open_on_two_sides).drawing, "maze").bytes, open_on_two_sides);
}

TEST_F(MazeWriting, OneStepAddsOrRemovesAWallEvenOutOfALongOne) {
  const std::string changed =
      "+---+   +---+\n"
      "|     G | G |\n"
      "+   +---+   +\n"
      "| S |       |\n"
      "+---+---+---+\n";
  EXPECT_EQ(written_after({"maze-wall=270,20", "maze-wall=350,100"}).bytes, changed);
  EXPECT_EQ(written_after({"merge=1", "simplify=1", "maze-wall=270,20", "maze-wall=350,100"}).bytes,
            changed);
  EXPECT_EQ(written_after({"maze-wall=350,100", "maze-wall=350,100"}).bytes, text);
}

TEST_F(MazeWriting, AGoalThatIsMovedElsewhereIsTheOnlyOne) {
  EXPECT_THAT(written_after({"goal=500,300"}).bytes,
              HasSubstr("|           |\n+   +---+   +\n| S |     G |"));
  EXPECT_EQ(written_after({"goal=5000,300"}).losses.count(Loss::token), 1);
}

TEST_F(MazeWriting, WallsOffTheLatticeAreLeftOutAndReported) {
  const WriteResult written =
      written_after({"line=0,0,180,180", "line=90,0,90,180", "circle=180,180,180"});
  EXPECT_EQ(written.bytes, text);
  EXPECT_EQ(written.losses.count(Loss::off_lattice), 3);
  EXPECT_THAT(written.losses.notices(), Contains(HasSubstr("at 90, 90")));
}

TEST_F(MazeWriting, NeitherItsPitchNorAFinerGridNorAnotherFormatChangesIt) {
  const Drawing half = after(read_maze(text).drawing, {"maze-pitch=9cm"});
  EXPECT_EQ(half[0].style.width, 6);
  EXPECT_EQ(half.properties().token, (Token{{45, 135}, 20, Point{135, 45}}));
  EXPECT_EQ(write_memory(half, "maze").bytes, text);
  EXPECT_THAT(write_memory(half, "maze").losses.notices(), Contains(HasSubstr("no pitch")));
  EXPECT_EQ(written_after({"grid=10"}).bytes, text);

  std::string bare = text;
  std::ranges::replace_if(bare, [](char mark) { return mark == 'S' || mark == 'G'; }, ' ');
  for (const char* format : {"dxf", "csv"})
    EXPECT_EQ(
        write_memory(read_memory(write_memory(half, format).bytes, format).drawing, "maze").bytes,
        bare);
}

TEST_F(MazeWriting, WhatIsNoMazeOrTooLargeIsRefused) {
  EXPECT_THAT([] { write_memory(curved("<circle r='9'/>"), "maze"); }, refuses("no maze"));
  EXPECT_THAT(running("<path d='M0 0H5L7 3L1 9'/>", {"maze-pitch=90"}), refuses("no maze"));
  EXPECT_THAT([&] { written_after({"line=1.8e9,1.8e9,1.8e9,1800000180"}); }, refuses("25,000,000"));
}

TEST_F(MazeWriting, ContestMazesComeBackByteForByte) {
  const auto files = corpus("maze", ".maze");
  if (files.empty()) GTEST_SKIP() << "LINEPICK_CORPUS is not set";
  for (const fs::path& file : files) {
    std::string known = read_bytes(file);
    std::ranges::replace(known, '.', ' ');
    EXPECT_EQ(write_memory(read_file(file).drawing, "maze").bytes, known) << file;
  }
}

}  // namespace
}  // namespace linepick::test

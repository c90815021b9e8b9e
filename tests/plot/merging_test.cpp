// Tests Merge, which joins paths whose ends are close, and Simplify, which drops vertices within a
// tolerance.
#include <linepick/plot/paths.hpp>

#include "support/stepping.hpp"

namespace linepick::test {
namespace {

using testing::HasSubstr;

using Merging = Stepping;
using Simplifying = Stepping;

TEST_F(Merging, BridgesGapsAndTurnsPathsRoundWithoutMovingThem) {
  const std::string parts = R"(<path d="M0 0H10"/><path d="M20 0H10.5"/><path d="M20 0.6V9"/>)";
  EXPECT_EQ(corners_after(parts, {"merge=0.5"}),
            (Outlines{{{0, 0}, {10, 0}, {10.5, 0}, {20, 0}}, {{20, 0.6}, {20, 9}}}));
  EXPECT_THAT(said, HasSubstr("Merged 3 paths into 2 paths"));
  EXPECT_EQ(corners_after(parts, {"merge=0.5,keep-direction"}).size(), 3);
}

TEST_F(Merging, TakesTheNearestEndAndClosesRoundingWithNoNewLine) {
  EXPECT_EQ(corners_after(R"(<path d="M0 0H10"/><path d="M10.4 0V9"/><path d="M10.0001 0L20 0"/>)",
                          {"merge=0.5"}),
            (Outlines{{{0, 0}, {10, 0}, {20, 0}}, {{10.4, 0}, {10.4, 9}}}));
}

TEST_F(Merging, ClosesWhatComesRoundButNotASpeck) {
  const Drawing now =
      after(R"(<path d="M0 0H10V10"/><path d="M10 10A7 7 0 0 1 0 0.2"/><path d="M50 0h0.2"/>)",
            {"merge=0.5"});
  EXPECT_THAT(said, HasSubstr("into 2 paths, and closed 1 path"));
  EXPECT_TRUE(now[0].joined_a);
  EXPECT_NEAR(arc_in(now, 2).radii().x, 7.0007, 1e-3);
}

TEST_F(Merging, NeverMixesLayersColoursOrWidths) {
  const Drawing before = after(
      R"(<path d="M0 0H1"/><path d="M1 0H2" stroke="red"/><path d="M0 0V1" stroke-width="2"/>)",
      {"add-layer", "line=1,0,1,1"});
  EXPECT_TRUE(same_drawing(after(before, {"merge=0.5"}), before));
  EXPECT_THAT(said, HasSubstr("No ends"));
}

TEST_F(Merging, LeavesNoTwoFreeEndsInReachAndMovesNoLine) {
  for (unsigned seed = 1; seed <= 8; ++seed) {
    Dice dice(seed);
    const Drawing before = after(random_curves(dice, 60, 30),
                                 {"color=red", "thickness=1", "cap=round", "corners=round"});
    const Drawing now = after(before, {"merge=4"});
    EXPECT_LT(plot::visible_travel(now).lifts, plot::visible_travel(before).lifts);
    for (const Line& was : lines_of(before)) {
      const Line is = extract_line(now, was.id);
      EXPECT_LT(std::min(distance(is.at(0.3), was.at(0.3)), distance(is.at(0.7), was.at(0.3))),
                1e-9);
    }
    const std::size_t paths = plot::visible_travel(now).lifts;
    EXPECT_EQ(plot::visible_travel(after(now, {"merge=4"})).lifts, paths);
  }
}

TEST_F(Simplifying, DropsSlightCornersAndKeepsCurvesAndChangesOfStyle) {
  EXPECT_EQ(corners_after(R"(<path d="M0 0L5 0.1L10 0L10.1 5L10 10"/>)", {"simplify=0.11"}),
            (Outlines{{{0, 0}, {10, 0}, {10, 10}}}));
  EXPECT_THAT(said, HasSubstr("Dropped 2 corners"));
  const Drawing now = after(R"(<path d="M0 0H1H2H3H4Q5 0.2 6 0H7H8"/>)",
                            {"select=0.5,0", "color=red", "select-all", "simplify=1"});
  ASSERT_EQ(lines_of(now).size(), 4);
  EXPECT_NE(lines_of(now)[2].curve, nullptr);
}

TEST_F(Simplifying, KeepsATurnBackAlongTheSameLineAndASmallRing) {
  EXPECT_EQ(corners_after(R"(<path d="M0 0H10H0H10"/>)", {"simplify=1"}).at(0).size(), 4);
  EXPECT_EQ(corners_after(R"(<path d="M0 0h.1h.1v.1v.1h-.2Z"/>)", {"simplify=5"}).at(0).size(), 4);
}

TEST_F(Simplifying, MovesNoLineFartherThanItIsTold) {
  for (unsigned seed = 1; seed <= 6; ++seed) {
    Dice dice(seed);
    DrawingBuilder builder;
    builder.move_to({});
    // The odd ones are long zigzags, which are halved and not searched.
    for (int corner = 1; corner < 1200; ++corner) {
      builder.line_to(seed % 2 == 0 ? builder.position() + dice.step(1)
                                    : Point{corner * 0.02, corner % 2 * (1200 - corner) * 0.002});
    }
    if (seed > 3) builder.close();
    const Drawing before = std::move(builder).finish();
    const Drawing now = after(before, {"simplify=0.5"});
    EXPECT_LT(now.size(), 1100);
    EXPECT_LE(distance_between(before, now, 0.01), 0.5);
  }
}

}  // namespace
}  // namespace linepick::test

// Tests that the operations for plotting follow a drawing's fills, and leave its picture as it is.
#include <linepick/plot/paths.hpp>
#include <linepick/plot/plot.hpp>
#include <linepick/query/picking/pick_object.hpp>

#include "support/filled_scenes.hpp"
#include "support/stepping.hpp"

namespace linepick::test {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

class FollowingFills : public Stepping {
 protected:
  Drawing after_steps(std::string_view shapes, const std::vector<std::string>& steps) {
    return after(drawing_with_fills(shapes), steps);
  }

  // Returns the area that level hatch lines of this colour stand for, at a pitch of 0.25.
  double hatched_area(std::string_view shapes, int rgb) {
    const Drawing before = drawing_with_fills(shapes);
    const Drawing now = after(before, {"hatch=0,0.25"});
    EXPECT_TRUE(same_fills(now, before));
    const auto is_on_a_hatch_line = [](Point point) {
      return std::abs(std::remainder(point.y - 0.125, 0.25)) < 1e-9;
    };
    double sum = 0;
    for (const SegmentId id : now.visible_ids()) {
      const Segment& line = now[id];
      if (!before.contains(id) && rgb_of(line.style.color) == rgb && is_on_a_hatch_line(line.a) &&
          std::abs(line.a.y - line.b.y) < 1e-9)
        sum += length(line);
    }
    return sum * 0.25;
  }

  // Checks that the lines have kept their ids and geometry, and are under fills just where they
  // were.
  static void expect_the_same_picture(const Drawing& now, const Drawing& before) {
    EXPECT_TRUE(same_fills(now, before));
    for (const SegmentId id : before.visible_ids()) {
      if (!is_stroked(before, id) || !starts_line(before, id)) continue;
      const Point point = extract_line(before, id).at(0.37);
      EXPECT_EQ(is_under_a_fill(now, id, point), is_under_a_fill(before, id, point)) << point;
    }
  }
};

constexpr std::string_view disc_in_a_frame =
    "<circle cx='50' cy='50' r='20' fill='red' stroke='black'/>"
    "<rect x='5' y='5' width='90' height='90' fill='none' stroke='black'/>";

TEST_F(FollowingFills, HatchFillsOnlyWhatIsFilledAndInItsColour) {
  EXPECT_NEAR(hatched_area(disc_in_a_frame, 0xff0000), 400 * std::numbers::pi, 2);
  EXPECT_EQ(hatched_area(disc_in_a_frame, 0), 0);
  EXPECT_NEAR(hatched_area("<circle cx='50' cy='50' r='40'/><circle cx='50' cy='50' r='20'/>", 0),
              2000 * std::numbers::pi, 4);
}

TEST_F(FollowingFills, HatchFollowsTheFillRuleAndClosesOpenPaths) {
  const std::string squares = "<path d='M10 10h20v20h-20zM20 20h20v20h-20' stroke='red' fill-rule=";
  EXPECT_NEAR(hatched_area(squares + "'nonzero'/>", 0), 700, 1e-9);
  EXPECT_NEAR(hatched_area(squares + "'evenodd'/>", 0), 600, 1e-9);
}

TEST_F(FollowingFills, HatchStaysInsideAClip) {
  EXPECT_NEAR(hatched_area("<clipPath id='c'><circle cx='30' cy='30' r='10'/></clipPath>"
                           "<path d='M30 10H80V80H30Z' clip-path='url(#c)'/>",
                           0),
              50 * std::numbers::pi, 1);
}

TEST_F(FollowingFills, HatchLinesArePlainLinesOfTheGroupThatLaterFillsHide) {
  const Drawing before = drawing_with_fills(
      "<rect width='100' height='100' fill='ivory'/><g><path d='M10 10h20v20h-20z' fill='red'/>"
      "<path d='M20 5h20v30h-20z' fill='white'/></g><path d='M50 50h9' stroke='blue'/>");
  const Drawing now = after(before, {"hatch=0,1", "hide-covered"});
  EXPECT_TRUE(same_fills(now, before));
  EXPECT_THAT(plotted_lengths(now), ElementsAre(Pair(0xff, 9), Pair(0xff0000, DoubleNear(250, 1))));
  std::size_t hatch_lines = 0;
  for (const SegmentId id : now.visible_ids()) {
    if (now[id].style.color.red == 0 || object_of(now, id).is_a_shape()) continue;
    ++hatch_lines;
    EXPECT_EQ(groups_around(now, id).size(), 1);
  }
  EXPECT_GE(hatch_lines, 20);
}

TEST_F(FollowingFills, OnlyFillsHideLines) {
  const Drawing now = after_steps(
      "<path d='M10 50H90' stroke='blue'/>" + std::string(disc_in_a_frame), {"hide-covered"});
  EXPECT_THAT(plotted_lengths(now),
              ElementsAre(Pair(0, DoubleNear(360 + 40 * std::numbers::pi, 1e-6)),
                          Pair(0xff, DoubleNear(40, 1e-9))));
}

TEST_F(FollowingFills, AFillHidesOnlyWhereItIsOpaqueAndInsideItsRuleAndClip) {
  for (const auto& [cover, left] :
       {std::pair{"<path d='M20 20H80V80H20Z' fill-opacity='0.5'/>", 100},
        {"<path d='M20 20H80V80H20ZM40 40H60V60H40Z' fill-rule='evenodd'/>", 60},
        {"<path d='M20 20H80V80H20ZM40 40H60V60H40Z'/>", 40},
        {"<path d='M20 20V80H80V20' stroke='red'/>", 40},
        {"<clipPath id='c'><path d='M0 0H30V99H0Z'/></clipPath>"
         "<path d='M20 20H80V80H20Z' clip-path='url(#c)'/>",
         90}}) {
    const std::string shapes = std::string("<path d='M0 50H100' stroke='blue'/>") + cover;
    EXPECT_NEAR(plotted_lengths(after_steps(shapes, {"hide-covered"}))[0xff], left, 1e-9) << cover;
  }
}

TEST_F(FollowingFills, AWhiteShapeWithNoStrokeBecomesAMaskThatIsNotPlotted) {
  const Drawing before = drawing_with_fills(
      "<path d='M0 50H100' stroke='black'/><path d='M30 30h40v40h-40z' fill='white'/>");
  for (const std::vector<std::string>& steps :
       {std::vector<std::string>{"hide-covered"}, {"hide-covered", "hide-covered"}}) {
    const Drawing now = after(before, steps);
    EXPECT_TRUE(same_fills(now, before));
    const plot::Plot plotted = plot::plot_of(now, plot::layers_to_plot(now));
    ASSERT_EQ(plotted.pens.size(), 1);
    EXPECT_EQ(outlines_of(plotted.drawing), (Outlines{{{0, 50}, {30, 50}}, {{70, 50}, {100, 50}}}));
    EXPECT_EQ(plot::visible_travel(now).lifts, 2);
  }
  EXPECT_EQ(plotted_lengths(after(before, {"crop=0,0,50,100", "hide-covered"})).size(), 1);
}

TEST_F(FollowingFills, OrderMergeAndSplitByColourKeepThePicture) {
  for (unsigned seed = 1; seed <= 4; ++seed) {
    Dice dice(seed);
    // Each group is read as a layer with no name, and such layers share their pens.
    std::string shapes = random_filled_shapes(dice, 25, 10);
    if (seed % 2 == 0)
      shapes = fmt::format("<g>{}</g><g>{}</g>", shapes, random_filled_shapes(dice, 15, 10));
    const Drawing before = drawing_with_fills(shapes);
    for (const char* step : {"order", "order=inside-first", "merge=9", "split-by-color"}) {
      SCOPED_TRACE(fmt::format("{} {}", seed, step));
      expect_the_same_picture(after(before, {step}), before);
    }
  }
}

TEST_F(FollowingFills, OnceCoveredLinesAreHiddenTheTourIsAsShortAsWithNoFills) {
  Dice dice(5);
  const Drawing before = drawing_with_fills(random_filled_shapes(dice, 40, 15));
  const Drawing hidden = after(before, {"hatch=30,4", "hide-covered"});
  const Drawing ordered = after(hidden, {"order"});
  EXPECT_THAT(said, testing::Not(HasSubstr("left in place")));
  EXPECT_TRUE(same_fills(ordered, before));
  EXPECT_LT(plot::visible_travel(ordered).distance, plot::visible_travel(hidden).distance);
  EXPECT_NEAR(plot::visible_travel(ordered).distance,
              plot::visible_travel(after(lines_only(hidden), {"order"})).distance, 1e-6);
}

TEST_F(FollowingFills, ShapesThatOverlapNothingMoveWhole) {
  std::string shapes;
  for (const int x : {10, 70, 30, 90, 50})
    shapes += fmt::format("<path d='M{} 10h8v8h-8zm2 2v4h4v-4z' stroke='#{:03}'/>", x, x / 60);
  const Drawing before = drawing_with_fills(shapes);
  for (const char* step : {"order", "split-by-color"}) {
    const Drawing now = after(before, {step});
    EXPECT_NE(outlines_of(now), outlines_of(before));
    EXPECT_FALSE(has_boundaries(now)) << step;
    EXPECT_TRUE(same_fills(now, before));
  }
}

TEST_F(FollowingFills, AHoleThatIsPaintedOverItsPlateIsStillCutFirst) {
  const Drawing before = drawing_with_fills(
      "<g stroke='red'><path d='M10 10h80v80h-80z'/><path d='M40 40h9v9h-9z' fill='white'/></g>");
  const Drawing now = after(before, {"order=inside-first"});
  EXPECT_TRUE(same_fills(now, before));
  EXPECT_GE(now[now.visible_ids().front()].a.x, 40);
  EXPECT_LE(now[now.visible_ids().front()].a.x, 49);
}

TEST_F(FollowingFills, MergeJoinsAcrossAFillOnlyIfThatWouldNotShow) {
  const auto paths_after_merging = [&](int fill_x) {
    const Drawing before = drawing_with_fills(
        fmt::format("<path d='M0 50H50' stroke='red'/><path d='M{} 40h20v20h-20z'/>"
                    "<path d='M50 50H100' stroke='red'/>",
                    fill_x));
    const Drawing now = after(before, {"merge=0.1"});
    expect_the_same_picture(now, before);
    return plot::visible_travel(now).lifts;
  };
  EXPECT_EQ(paths_after_merging(60), 2);
  EXPECT_EQ(paths_after_merging(10), 3);
}

TEST_F(FollowingFills, FixLeavesTheFillsOfSharedEdgesAndOfJoinedPaths) {
  const Drawing before = drawing_with_fills(
      "<g stroke='red'><path d='M10 10h30v30h-30z'/><path d='M40 10h30v30h-30z' fill='blue'/>"
      "<path d='M10 50V90H40M40 90V50H90' fill='green'/></g>");
  const Drawing now = after(before, {"fix"});
  EXPECT_EQ(plotted_lengths(now)[0xff0000], 210 + 160);
  EXPECT_TRUE(same_fills(now, before));
  EXPECT_TRUE(same_drawing(after(now, {"fix"}), now));
}

TEST_F(FollowingFills, FixKeepsTheCopyOfASharedStrokeThatNoFillCovers) {
  const Drawing now = after_steps(
      "<g stroke='red' stroke-width='4'><path d='M10 40h50v50h-50z'/><path d='M10 40h50L35 "
      "20z'/></g>",
      {"fix"});
  PickOptions options;
  options.tolerance = 0;
  for (const Point point : {Point{35, 39}, Point{35, 41}})
    EXPECT_TRUE(pick_visible_line(Document(now), point, options)) << point;
  EXPECT_NEAR(plotted_lengths(now)[0xff0000], 200 + 2 * std::hypot(25, 20), 1e-9);
}

TEST_F(FollowingFills, FillsThatOverlapInATranslucentGroupStayTogether) {
  const Drawing before = drawing_with_fills(
      "<path d='M90 0h9v9z' fill='red'/><g opacity='.5'><circle cx='30' cy='70' r='15' "
      "fill='green'/>"
      "<circle cx='45' cy='70' r='15' fill='blue'/></g><path d='M0 0h9v9z' fill='red'/>");
  for (const char* step : {"order", "split-by-color"}) {
    const Drawing now = after(before, {step});
    const auto fills = ShapeIndex(now).topmost_first(now, {{37, 70}, {37, 70}});
    ASSERT_EQ(fills.size(), 2);
    EXPECT_EQ(now.position_of(fills[0].ids.front()), now.position_of(fills[1].ids.back()) + 1)
        << step;
    EXPECT_EQ(now[fills[0].ids.front()].layer, now[fills[1].ids.front()].layer) << step;
  }
}

TEST_F(FollowingFills, OperationsOnLinesPassOverABoundary) {
  const Drawing before =
      after_steps("<path d='M5 5H95V95H5Z'/><path d='M30 30h20v20h-20z' fill='none' stroke='red'/>",
                  {"crop=20,20,50,50"});
  for (const char* step :
       {"kerf=1", "offset=1", "break-into-lines", "split-at-crossings", "fillet=2", "simplify=40",
        "reverse", "fix", "order", "split-by-color"}) {
    const Drawing now = after(before, {"select-all", step});
    EXPECT_EQ(outlines_of(lines_only(now)), outlines_of(after(lines_only(before), {step}))) << step;
    EXPECT_TRUE(same_fills(now, before)) << step;
  }
}

TEST_F(FollowingFills, MoveToLayerTakesABoundaryAlongWithItsLines) {
  const Drawing now = after_steps("<path d='M10 10H90V90H10Z' stroke='red'/>",
                                  {"crop=0,0,50,100", "select-path=10,50", "add-layer",
                                   "rename-layer=New", "move-to-layer=New"});
  EXPECT_EQ(now.layer_range(0).size(), 0);
  EXPECT_EQ(fills_at(now, {30, 50}).size(), 1);
}

}  // namespace
}  // namespace linepick::test

// Tests that commands keep curves exact, and the commands that turn curves into chords and fit arcs
// to polylines.
#include <fmt/core.h>

#include <linepick/editor/commands/steps.hpp>
#include <linepick/io/io.hpp>

#include "support/curves.hpp"
#include "support/dxf_text.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

Drawing after_steps(const Drawing& before, const std::vector<std::string>& steps) {
  Drawing after = run_steps(before, parse_steps(steps), {1}, [](const std::string& /*message*/) {});
  EXPECT_TRUE(well_formed(after));
  return after;
}

std::string corners(Point centre, double radius, int sides, int first = 0, int last = -1) {
  std::string text;
  for (int i = first; i <= (last < 0 ? sides - 1 : last); ++i) {
    const Point corner = centre + direction_at(360.0 * i / sides) * radius;
    text += fmt::format("{:.6g},{:.6g} ", corner.x, corner.y);
  }
  return text;
}

TEST(CurveCommands, ThatOnlyReconnectOrCopyLeaveEveryCurveAsItIs) {
  Dice dice(5);
  const Drawing drawing = random_curves(dice, 30, 100);
  for (const std::vector<std::string>& steps : std::vector<std::vector<std::string>>{
           {"reverse"},
           {"break-into-lines", "join"},
           {"cut", "paste"},
           {"duplicate", "select-inverse", "delete"},
           {"flip-horizontal", "flip-vertical", "rotate=180"},
           {"scale=7", "scale=1/7"},
           {"convert-unit=in", "convert-unit=mm"},
           {"add-layer", "move-to-current-layer", "lower-to-bottom"}}) {
    const Drawing after = after_steps(drawing, steps);
    EXPECT_EQ(after.curves()->curve_count(), drawing.curves()->curve_count()) << steps[0];
    EXPECT_LT(distance_between(after, drawing, 1e-5), 2e-5) << steps[0];
  }
}

TEST(CurveCommands, SplitAtCrossingsLeavesTheSameInkInLinesThatJoinAgain) {
  Dice dice(6);
  const Drawing drawing = random_curves(dice, 30, 100);
  const Drawing split = after_steps(drawing, {"split-at-crossings"});
  EXPECT_GT(count_lines(split), 2 * count_lines(drawing));
  EXPECT_LT(distance_between(split, drawing, 1e-5), 2e-5);
  EXPECT_EQ(count_lines(after_steps(split, {"split-at-crossings"})), count_lines(split));
}

TEST(CurveCommands, ACircleScaledUnevenlyIsAnEllipseAndCanBecomeACircleAgain) {
  const Drawing ellipse = after_steps(curved("<circle cx='5' cy='5' r='5'/>"), {"resize=30,10"});
  EXPECT_THAT(write_memory(ellipse, "svg").bytes,
              testing::HasSubstr(R"(<ellipse cx="15" cy="5" rx="15" ry="5")"));
  EXPECT_THAT(write_memory(ellipse, "dxf").bytes, testing::HasSubstr("ELLIPSE"));
  EXPECT_TRUE(arc_in(after_steps(ellipse, {"resize=30,30"})).is_circular());
}

TEST(CurveCommands, ANewDiameterKeepsEachCentreAndThePathWhole) {
  const Drawing drawing =
      curved("<circle cx='.1' cy='.3' r='5'/><path d='M40 20V0A10 10 0 0 1 60 0V20'/>");
  const Drawing after = after_steps(drawing, {"diameter=3.2"});
  EXPECT_EQ(arc_in(after), Arc::of_circle({0.1, 0.3}, 1.6));
  EXPECT_EQ(arc_in(after, 2).centre(), arc_in(drawing, 2).centre());
  EXPECT_THAT(lines_of(after).at(1).segment.b, is_at(48.4, 0));
  EXPECT_EQ(outlines_of(after).size(), 2);
  EXPECT_THAT([&] { after_steps(drawing, {"select=40,10", "diameter=1"}); }, refuses("no circle"));
  EXPECT_THAT([&] { after_steps(drawing, {"diameter=0"}); }, refuses("more than 0"));
}

TEST(CurveCommands, AHoleThatWasExportedAsASplineBecomesACircleWithANewDiameter) {
  const auto hole = [](double squash) {
    std::string groups = "0 SPLINE";
    for (const int knot : {0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 4})
      groups += fmt::format(" 40 {}", knot);
    for (int i = 0; i <= 12; ++i) {
      const Point spoke = direction_at(90 * std::round(i / 3.0));
      const Point control =
          (spoke + perpendicular(spoke) * std::array{0.0, 0.5523, -0.5523}[i % 3]) * 2;
      groups += fmt::format(" 10 {} 20 {}", 7 + control.x, 9 + control.y * squash);
    }
    return read_memory(dxf_file(groups), "dxf").drawing;
  };
  EXPECT_EQ(lines_of(after_steps(hole(1), {"move=2,0"}))[0].curve->arc(), nullptr);
  const Drawing resized = after_steps(hole(1), {"move=2,0", "diameter=3.2"});
  EXPECT_THAT(arc_in(resized).centre(), is_at(9, 9, 1e-13));
  EXPECT_EQ(arc_in(resized).radii().x, 1.6);
  EXPECT_TRUE(is_a_loop(resized, 0));
  EXPECT_THAT([&] { after_steps(hole(0.98), {"diameter=3.2"}); }, refuses("no circle"));
}

TEST(CurveCommands, AClosedSplineStaysClosedWhenReversedAndHasNoSeamWhenSplit) {
  const Drawing loop =
      read_memory(
          dxf_file("0 SPLINE 70 3 10 0 20 0 41 1 10 9 20 0 41 2 10 9 20 9 41 1 10 0 20 9 41 3"),
          "dxf")
          .drawing;
  const Line reversed = lines_of(after_steps(loop, {"reverse"}))[0];
  EXPECT_TRUE(std::get<Spline>(reversed.curve->shape).metadata.periodic);
  EXPECT_THAT(reversed.at(0.2), is_near(lines_of(loop)[0].at(0.8), 1e-12));

  const Drawing split = after_steps(
      loop, {"line=-5,5,15,5", "select-inverse", "split-at-crossings", "select-inverse", "delete"});
  EXPECT_EQ(count_lines(split), 2);
  EXPECT_LT(distance_between(split, loop, 1e-6), 2e-6);
}

TEST(CurveCommands, ATaperedCircleKeepsItsWidthsWhenItIsCut) {
  for (const char* cut : {"split-at-crossings", "crop=0,-40,40,80"}) {
    const Drawing drawing = after_steps(curved("<circle r='30'/><path d='M-40 0H-20'/>"),
                                        {"select=30,0", "taper=1,9", cut});
    int arcs = 0;
    for (const Line& line : lines_of(drawing)) {
      if (!line.curve) continue;
      ++arcs;
      // The width grows from 1 to 9 in one turn, which starts on the x axis.
      const double turn = std::fmod(degrees_of(line.at(0.5)) + 360, 360) / 360;
      EXPECT_NEAR(line.width_at(0.5), 1 + 8 * turn, 1e-6) << cut;
    }
    EXPECT_EQ(arcs, 2) << cut;
  }
}

TEST(CurveCommands, TheCentreAndTheAnglesOfAnArcCanBeTyped) {
  for (const char* data : {"M0 0A10 10 0 0 1 20 0", "M20 0A10 10 0 0 0 0 0"}) {
    const Drawing arc =
        after_steps(curved(fmt::format("<path d='{}'/>", data)), {"centre=.1,.7", "angles=270,90"});
    EXPECT_EQ(arc_in(arc).centre(), (Point{0.1, 0.7}));
    EXPECT_THAT(arc_in(arc).at(0.5), is_at(10.1, 0.7));
  }
  EXPECT_THAT([] { after_steps(curved("<circle r='5'/>"), {"angles=0,90"}); }, refuses("split it"));
}

TEST(CurveCommands, ScalingPastTheLimitOnSegmentsIsRefused) {
  std::string circles;
  for (int i = 0; i < 14'000; ++i) circles += "<circle r='.1'/>";
  EXPECT_THAT([&] { after_steps(curved(circles), {"scale=1e7"}); }, refuses("20 million"));
}

TEST(Straightening, LeavesTheChordsAndCanBeUndone) {
  Dice dice(7);
  const Drawing drawing = random_curves(dice, 20, 100);
  const Drawing straight = after_steps(drawing, {"straighten"});
  EXPECT_EQ(straight.curves(), nullptr);
  EXPECT_EQ(segments_of(straight), segments_of(drawing));
  EXPECT_TRUE(same_drawing(after_steps(drawing, {"straighten", "undo"}), drawing));
}

TEST(FittingArcs, MakesCirclesOfPolygonsWithinTheToleranceEvenFromLooseLines) {
  const Drawing plate = curved(
      fmt::format("<polygon points='{}'/><polygon points='{}'/><rect width='.1' height='.1'/>",
                  corners({20, 30}, 1.6, 30), corners({50, 30}, 3.2, 6)));
  for (const char* first : {"select-all", "break-into-lines"}) {
    const Drawing fitted = after_steps(plate, {first, "fit-arcs=0.05"});
    EXPECT_EQ(count_lines(fitted), 1 + 6 + 4);
    EXPECT_TRUE(is_a_loop(fitted, fitted.paint_order()[0]));
    EXPECT_THAT(arc_in(fitted).centre(), is_at(20, 30, 1e-4));
    EXPECT_NEAR(arc_in(fitted).radii().x, 1.6, 1e-4);
  }
  EXPECT_EQ(after_steps(plate, {"fit-arcs=0.008"}).curves(), nullptr);
  EXPECT_EQ(count_lines(after_steps(plate, {"fit-arcs=0.5"})), 1 + 1 + 4);
}

TEST(FittingArcs, FindsTheArcsOfAnOutlineAndLeavesItsSidesStraight) {
  const Drawing slot =
      curved(fmt::format("<polygon points='{}{}{}'/>", corners({30, 0}, 5, 48, 0, 12),
                         corners({}, 5, 48, 12, 36), corners({30, 0}, 5, 48, 36, 47)));
  const Drawing fitted = after_steps(slot, {"fit-arcs=0.1"});
  EXPECT_EQ(count_lines(fitted), 4);
  EXPECT_EQ(outlines_of(fitted).size(), 1);
  EXPECT_NEAR(true_length(fitted), 60 + 10 * std::numbers::pi, 1e-3);
  EXPECT_TRUE(same_drawing(after_steps(slot, {"select=15,5", "fit-arcs=0.1"}), slot));
}

TEST(FittingArcs, MakesOneCircleOfOneThatWasDrawnInParts) {
  const Drawing fitted = after_steps(
      curved("<path d='M0 5C2.76 5 5 2.76 5 0S2.76-5 0-5A5 5 0 0 0 0 5Z'/>"), {"fit-arcs=0.01"});
  EXPECT_EQ(count_lines(fitted), 1);
  EXPECT_NEAR(arc_in(fitted).radii().x, 5, 1e-3);
}

TEST(FittingArcs, NeverMovesInkFartherThanTheTolerance) {
  Dice dice(8);
  const Drawing straight = after_steps(random_curves(dice, 60, 100), {"straighten"});
  for (const double tolerance : {0.02, 0.3}) {
    const Drawing fitted = after_steps(straight, {fmt::format("fit-arcs={}", tolerance)});
    EXPECT_LT(count_lines(fitted), straight.size() / 3);
    EXPECT_LE(distance_between(fitted, straight, 1e-5), tolerance + 1e-5);
  }
}

}  // namespace
}  // namespace linepick::test

// Tests Hide Covered Lines and Hatch, against exact lengths, distances and areas.
#include <linepick/edit/paths/cropping.hpp>
#include <linepick/plot/paths.hpp>

#include "support/saving_in_place.hpp"
#include "support/stepping.hpp"

namespace linepick::test {
namespace {

using testing::HasSubstr;

using HidingCoveredLines = Stepping;

TEST_F(HidingCoveredLines, CutsOnlyWhatIsUnderALaterClosedPath) {
  EXPECT_EQ(
      corners_after(
          R"(<path d="M0 5H30"/><path d="M12 2h2"/><path d="M10 0H20V10H10Z"/><path d="M0 7H30"/>)",
          {"hide-covered"}),
      (Outlines{{{0, 5}, {10, 5}},
                {{20, 5}, {30, 5}},
                {{10, 0}, {20, 0}, {20, 10}, {10, 10}, {10, 0}},
                {{0, 7}, {30, 7}}}));
  EXPECT_THAT(said, HasSubstr("Cut 1 path short, and removed 1 path"));
}

TEST_F(HidingCoveredLines, LeavesOneExactArcOfACircleUnderAnother) {
  const Drawing now = after(R"(<circle r="10"/><circle cx="-10" r="10"/>)", {"hide-covered"});
  ASSERT_EQ(lines_of(now).size(), 2);
  EXPECT_NEAR(std::abs(arc_in(now).sweep_degrees), 240, 1e-6);
}

TEST_F(HidingCoveredLines, DrawsASharedEdgeOnceAndLeavesNoSliverBetweenTiles) {
  const Drawing now =
      after(R"(<path d="M1 1L19 8"/><path d="M0 0H11L9 10H0Z"/><path d="M11 0H20V10H9Z"/>)",
            {"hide-covered"});
  EXPECT_NEAR(true_length(now), 60 + std::hypot(2, 10), 1e-9);
}

TEST_F(HidingCoveredLines, AgreesWithTheDistanceToEachLaterCircle) {
  Dice dice(1);
  std::vector<std::pair<Point, double>> circles;
  std::string shapes;
  for (int i = 0; i < 25; ++i) {
    const auto& [centre, radius] = circles.emplace_back(dice.point(40), dice.between(2, 12));
    shapes += fmt::format(R"(<circle cx="{}" cy="{}" r="{}"/>)", centre.x, centre.y, radius);
  }
  double expected = 0;
  for (auto own = circles.begin(); own != circles.end(); ++own) {
    for (int step = 0; step < 1440; ++step) {
      const Point point = own->first + direction_at(step / 4.0) * own->second;
      if (std::none_of(own + 1, circles.end(),
                       [&](auto& later) { return distance(point, later.first) < later.second; }))
        expected += own->second * std::numbers::pi / 720;
    }
  }
  EXPECT_NEAR(true_length(after(shapes, {"hide-covered"})), expected, 0.3);
}

TEST_F(HidingCoveredLines, LeavesTheFillOfAShapeThatItCuts) {
  EXPECT_THAT(
      saved_in_place(
          R"(<svg xmlns="http://www.w3.org/2000/svg" stroke="red" fill="blue"><path d="M0 0H10V10H0Z"/><path d="M5 5H15V15H5Z"/></svg>)",
          {"hide-covered"})
          .bytes,
      HasSubstr(R"(<path d="M0 0H10V10H0Z" stroke="none"/>)"));
}

TEST_F(HidingCoveredLines, SeesThroughTheHoleOfAFilledShapeWhicheverComesFirst) {
  for (const char* outlines : {"M4 4H6V6H4ZM2 2H8V8H2Z", "M2 2H8V8H2ZM4 4H6V6H4Z"}) {
    const SharedSource source = source_of(fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" stroke="red"><path d="M0 5H10"/><path fill-rule="evenodd" d="{}"/></svg>)",
        outlines));
    const Drawing now = run_steps(
        source->drawing, parse_steps(std::array{std::string("hide-covered")}), {},
        [](const std::string& /*words*/) {}, source);
    EXPECT_NEAR(true_length(now), 6 + 24 + 8, 1e-9);
  }
}

TEST_F(HidingCoveredLines, LeavesTheDashesThatShowWhereTheyWere) {
  const std::string shapes =
      R"(<g stroke-dasharray="3 2"><path d="M0 5H30V9"/><circle cx="20" cy="20" r="7"/></g><path d="M11 0H17V40H11Z"/>)";
  EXPECT_LT(distance_between(after(shapes, {"hide-covered", "break-into-dashes"}),
                             after(shapes, {"break-into-dashes", "hide-covered"}), 0.005),
            0.02);
}

class Hatching : public Stepping {
 protected:
  // Checks that the hatching stays in the shapes, and returns its length in the given direction.
  double length_of_hatching(const Drawing& before, const std::string& step, Point way) {
    const Drawing now = after(before, {step});
    const ClosedArea shapes = enclosed_area(before, before.paint_order());
    double sum = 0;
    for (const Line& line : lines_of(now)) {
      if (before.contains(line.id)) continue;
      for (const double t : {0.0, 0.3, 0.5, 0.8})
        EXPECT_TRUE(shapes.region().contains(line.at(t))) << line.at(t);
      if (!line.curve && std::abs(cross(line.segment.b - line.segment.a, way)) < 1e-9)
        sum += length(line);
    }
    return sum;
  }
};

TEST_F(Hatching, FillsASquareWithOneStrokeToAndFro) {
  const Outlines paths = corners_after(R"(<path d="M0 0H4V3H0Z"/>)", {"hatch=0,1"});
  ASSERT_EQ(paths.size(), 2);
  EXPECT_THAT(paths[1], testing::ElementsAre(is_at(0, 0.5), is_at(4, 0.5), is_at(4, 1.5),
                                             is_at(0, 1.5), is_at(0, 2.5), is_at(4, 2.5)));
}

TEST_F(Hatching, LeavesHolesAndFillsIslandsInFewStrokes) {
  const Drawing rings =
      curved(R"(<circle r="30"/><circle r="20"/><rect x="-5" y="-5" width="10" height="10"/>)");
  // It rises to the right, as it is seen.
  EXPECT_NEAR(length_of_hatching(rings, "hatch=30,0.25", direction_at(-30)) * 0.25,
              500 * std::numbers::pi + 100, 3);
  EXPECT_THAT(said, HasSubstr("Filled 2 shapes with 3 strokes"));
}

TEST_F(Hatching, StaysWithinAnyOutlineAndCoversItsArea) {
  for (unsigned seed = 1; seed <= 10; ++seed) {
    Dice dice(seed);
    DrawingBuilder builder;
    builder.properties.y_up = true;
    builder.move_to({20, 0});
    for (int corner = 1; corner < 24; ++corner)
      builder.line_to(direction_at(15 * corner) * dice.between(4, 30));
    builder.close();
    const Drawing star =
        after(std::move(builder).finish(), {seed % 2 == 0 ? "break-into-lines" : "reverse"});
    double area = 0;
    for (const Segment& side : segments_of(star)) area += cross(side.a, side.b) / 2;
    EXPECT_NEAR(length_of_hatching(star, "hatch=71,0.1", direction_at(71)) * 0.1, std::abs(area),
                1);
  }
}

TEST_F(Hatching, LiesJustOverItsShapeSoThatALaterOneHidesIt) {
  const Drawing now = after(R"(<path d="M0 0H10V10H0Z" stroke="red"/><path d="M5 -1H15V11H5Z"/>)",
                            {"hatch=0,1", "hide-covered"});
  std::size_t red = 0;
  for (const Segment& line : segments_of(now)) {
    if (line.style.color.red == 0) continue;
    ++red;
    EXPECT_LE(std::max(line.a.x, line.b.x), 5);
  }
  EXPECT_GT(red, 10);
}

TEST_F(Hatching, TakesNoHoleFromAnotherPenAndKeepsOffADashedOutline) {
  after(R"(<circle r="9" stroke="red"/><circle r="4" stroke="blue"/>)", {"hatch=0,1"});
  EXPECT_THAT(said, HasSubstr("2 shapes with 2 strokes"));
  after(R"(<path d="M0 0H4V3H0Z" stroke-dasharray="1"/>)", {"hatch=0,1"});
  EXPECT_THAT(said, HasSubstr("3 strokes"));
}

TEST_F(Hatching, RefusesWhatItCannotDo) {
  EXPECT_THAT(running(R"(<path d="M0 0H4V3"/>)", {"hatch=0,1"}), refuses("no closed path"));
  EXPECT_THAT(running(R"(<circle r="5"/>)", {"hatch=0,0"}), refuses("more than 0"));
  for (const char* step : {"hatch=0,1e-7", "hatch=0,1e-300"})
    EXPECT_THAT(running(R"(<circle r="5"/>)", {step}), refuses("20 million"));
}

}  // namespace
}  // namespace linepick::test

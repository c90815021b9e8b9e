#include <linepick/query/check.hpp>

#include <linepick/geometry/projection.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/model/drawing_builder.hpp>
#include <linepick/query/mending.hpp>

#include "support/drawings.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

detail::Findings found_in(const Drawing& drawing, double gap = 1) {
  return detail::check(Document(drawing), gap);
}

Drawing fixed(Drawing drawing, double gap = 1) {
  Edit edit = detail::fix_all(drawing, gap);
  drawing.exchange(edit);
  return drawing;
}

TEST(Check, APairOfEndsIsOneGapAndClosesIntoOnePath) {
  const Drawing drawing = drawing_of({{{0, 0}, {99.5, 0}}, {{100, 0}, {100, 100}}});
  ASSERT_EQ(found_in(drawing).gaps.size(), 1);
  EXPECT_EQ(found_in(drawing).gaps[0].place(), (Point{99.75, 0}));
  EXPECT_EQ(found_in(drawing, 0.4).size(), 0);
  EXPECT_EQ(outlines_of(fixed(drawing)), (Outlines{{{0, 0}, {100, 0}, {100, 100}}}));
}

TEST(Check, AnEndThatFallsShortOfALineIsLengthenedToIt) {
  const Drawing drawing = drawing_of({{{0, 0}, {100, 0}}, {{40, 50}, {40, 0.5}}});
  EXPECT_EQ(found_in(drawing).gaps.size(), 1);
  EXPECT_EQ(outlines_of(fixed(drawing)),
            (Outlines{{{0, 0}, {40, 0}, {100, 0}}, {{40, 50}, {40, 0}}}));
}

TEST(Check, AnEndThatMeetsOrCrossesALineIsNoGap) {
  EXPECT_EQ(
      found_in(
          drawing_of({{{0, 0}, {100, 30}}, {{30, 50}, {100.0 / 3, 10}}, {{60, 50}, {60, 17.5}}}))
          .size(),
      0);
}

TEST(Check, AnOutlineThatJustFailsToCloseIsClosed) {
  const Drawing drawing = fixed(path_through({{0, 0}, {100, 0}, {100, 100}, {0, 0.5}}));
  EXPECT_EQ(drawing.size(), 3);
  EXPECT_TRUE(drawing[0].joined_a);
}

TEST(Check, TheEndOfAFineCurveIsNotAGapToItself) {
  EXPECT_EQ(found_in(path_through({{0, 0}, {0.2, 0}, {0.4, 0.1}, {0.5, 0.3}, {5, 9}})).size(), 0);
}

TEST(Check, RepeatsAndOverlapsInEitherDirectionAreCutOnce) {
  const Drawing drawing =
      drawing_of({{{0, 0}, {100, 0}}, {{100, 0}, {0, 0}}, {{20, 0}, {30, 0}}, {{150, 0}, {80, 0}}});
  EXPECT_EQ(found_in(drawing).duplicates.size(), 3);
  EXPECT_EQ(outlines_of(fixed(drawing)), (Outlines{{{0, 0}, {100, 0}, {150, 0}}}));
}

TEST(Check, ALineOnAnotherLayerIsNoDuplicateAndHiddenOnesAreNotLookedAt) {
  DrawingBuilder builder;
  for (const bool visible : {true, true, false}) {
    builder.add_layer({"pen", visible});
    builder.polyline({{0, 0}, {100, 0}});
  }
  builder.polyline({{0, 0}, {100, 0}});
  EXPECT_EQ(found_in(std::move(builder).finish()).size(), 0);
}

TEST(Check, DotsAreListedButOnlyLinesWithNoInkAreDropped) {
  const Drawing drawing = drawing_of({{{0, 0}, {0, 0}, {2, Cap::round}},
                                      {{10, 0}, {10, 0}, {2, Cap::square}},
                                      {{20, 0}, {20, 0}, {2, Cap::butt}}});
  EXPECT_EQ(found_in(drawing).zero_length.size(), 3);
  EXPECT_EQ(found_in(drawing).dots, 2);
  EXPECT_THAT(fixed(drawing).paint_order(), testing::ElementsAre(0, 1));
}

TEST(Check, ALockedLineStaysAndTheOtherComesToIt) {
  DrawingBuilder builder;
  builder.add_layer({"locked", true, true});
  builder.polyline({{0, 0}, {99.5, 0}});
  builder.add_layer({"free"});
  builder.polyline({{100, 0}, {100, 100}});
  EXPECT_EQ(outlines_of(fixed(std::move(builder).finish())),
            (Outlines{{{0, 0}, {99.5, 0}}, {{99.5, 0}, {100, 100}}}));
}

// Lines between the points of a small lattice, so that many repeat, overlap or nearly meet.
Drawing careless_drawing(Dice& dice, double shake, int bystanders) {
  const auto near_a_post = [&] {
    const Point post{static_cast<double>(dice.below(7)), static_cast<double>(dice.below(7))};
    return post * 10 + (dice.one_in(2) ? dice.step(shake) : Point{});
  };
  DrawingBuilder builder;
  for (int path = 0; path < 40; ++path) {
    builder.style = dice.style(2);
    builder.move_to(near_a_post());
    for (std::size_t i = 0; i <= dice.below(3); ++i)
      builder.line_to(dice.one_in(5) ? builder.position() + dice.step(shake) : near_a_post());
  }
  // Enough sound lines that a fix's later rounds look only near its changes.
  for (int i = 0; i < bystanders; ++i) builder.polyline({{100.0 + 5 * i, 0}, {100.0 + 5 * i, 9}});
  return std::move(builder).finish();
}

TEST(Check, FixingMovesNoPointFartherThanTheDistanceAndASecondRunFindsNothing) {
  for (unsigned seed = 0; seed < 1000; ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const Drawing before =
        careless_drawing(dice, std::array{0.01, 0.6, 2.0}[seed % 3], seed % 4 == 0 ? 300 : 0);
    const Drawing after = fixed(before);
    ASSERT_TRUE(well_formed(after));
    for (const auto& [one, other] : {std::pair{&before, &after}, {&after, &before}}) {
      const std::vector<Segment> others = segments_of(*other);
      for (const Segment& line : segments_of(*one)) {
        for (const Point point : {line.a, line.b, midpoint(line.a, line.b)}) {
          const auto is_close = [&](const Segment& near) {
            return distance_to_segment(near, point) <= 1 + 1e-9;
          };
          ASSERT_TRUE(length(line) == 0 || std::ranges::any_of(others, is_close)) << line;
        }
      }
    }
    ASSERT_EQ(found_in(after).gaps.size(), 0);
    ASSERT_EQ(found_in(after).duplicates.size(), 0);
    ASSERT_TRUE(same_drawing(fixed(after), after));
  }
}

TEST(Check, TheLooseLinesOfAnOpenScadExportBecomeClosedPaths) {
  const auto files = corpus("dxf", ".dxf");
  if (files.empty()) GTEST_SKIP() << "no corpus";
  const fs::path file = files[0].parent_path() / "sky_openscad_export.dxf";
  const Scratch folder;
  ASSERT_EQ(outlines_of(read_file(file).drawing).size(), 452);
  shell(folder, "linepick check '" + file.string() + "' --fix mended.dxf");
  const std::vector<Segment> mended = segments_of(read_file(folder / "mended.dxf").drawing);
  EXPECT_EQ(mended.size(), 452);
  for (const Segment& line : mended) ASSERT_TRUE(line.joined_a && line.joined_b) << line;
}

}  // namespace
}  // namespace linepick::test

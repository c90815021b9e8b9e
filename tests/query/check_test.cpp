// Tests which gaps, doubled lines and other faults Check finds, and how Fix repairs each, mostly on
// small drawings. edit/fix_rules_test.cpp tests Fix on random ones.
#include <linepick/query/check/check.hpp>

#include <linepick/edit/fix/fix.hpp>
#include <linepick/geometry/projection.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/model/drawing_builder.hpp>

#include "support/drawings.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

using testing::ElementsAre;

Findings found_in(const Drawing& drawing, double gap = 1) {
  return check(Document(drawing), gap);
}

// Returns the findings that decide the exit status of `linepick check`.
std::size_t faults_in(const Drawing& drawing, double gap = 1) {
  return found_in(drawing, gap)
      .count({Fault::gap, Fault::near_miss, Fault::gap_between_pens, Fault::duplicate,
              Fault::zero_length});
}

Drawing fixed(Drawing drawing, Faults faults = Faults::all()) {
  Edit edit = fix_all(drawing, 1, faults);
  drawing.exchange(edit);
  return drawing;
}

TEST(Check, APairOfEndsIsOneGapAndClosesIntoOnePath) {
  const Drawing drawing = drawing_of({{{0, 0}, {99.5, 0}}, {{100, 0}, {100, 100}}});
  ASSERT_EQ(found_in(drawing)[Fault::gap].size(), 1);
  EXPECT_EQ(found_in(drawing)[Fault::gap][0].place(), (Point{99.75, 0}));
  EXPECT_EQ(faults_in(drawing, 0.4), 0);
  EXPECT_EQ(outlines_of(fixed(drawing)), (Outlines{{{0, 0}, {100, 0}, {100, 100}}}));
}

TEST(Check, AnEndThatFallsShortOfALineIsLengthenedToIt) {
  const Drawing drawing = drawing_of({{{0, 0}, {100, 0}}, {{40, 50}, {40, 0.5}}});
  EXPECT_EQ(found_in(drawing)[Fault::near_miss].size(), 1);
  EXPECT_TRUE(same_drawing(fixed(drawing, {Fault::gap}), drawing));
  EXPECT_EQ(outlines_of(fixed(drawing)),
            (Outlines{{{0, 0}, {40, 0}, {100, 0}}, {{40, 50}, {40, 0}}}));
}

TEST(Check, AnEndThatMeetsOrCrossesALineIsNoGap) {
  EXPECT_EQ(faults_in(drawing_of(
                {{{0, 0}, {100, 30}}, {{30, 50}, {100.0 / 3, 10}}, {{60, 50}, {60, 17.5}}})),
            0);
}

TEST(Check, AnOutlineThatJustFailsToCloseIsClosed) {
  const Drawing drawing = fixed(path_through({{0, 0}, {100, 0}, {100, 100}, {0, 0.5}}));
  EXPECT_EQ(drawing.size(), 3);
  EXPECT_TRUE(drawing[0].joined_a);
}

TEST(Check, TheEndOfAFineCurveIsNotAGapToItself) {
  EXPECT_EQ(faults_in(path_through({{0, 0}, {0.2, 0}, {0.4, 0.1}, {0.5, 0.3}, {5, 9}})), 0);
}

TEST(Check, RepeatsAndOverlapsInEitherDirectionAreCutOnce) {
  const Drawing drawing =
      drawing_of({{{0, 0}, {100, 0}}, {{100, 0}, {0, 0}}, {{20, 0}, {30, 0}}, {{150, 0}, {80, 0}}});
  EXPECT_EQ(found_in(drawing)[Fault::duplicate].size(), 3);
  EXPECT_EQ(outlines_of(fixed(drawing)), (Outlines{{{0, 0}, {100, 0}, {150, 0}}}));
}

TEST(Check, ALineOnAnotherLayerIsNoDuplicateAndHiddenOnesAreNotLookedAt) {
  DrawingBuilder builder;
  for (const bool visible : {true, true, false}) {
    builder.add_layer({"pen", visible});
    builder.polyline({{0, 0}, {100, 0}});
  }
  builder.polyline({{0, 0}, {100, 0}});
  const Drawing drawing = std::move(builder).finish();
  EXPECT_EQ(faults_in(drawing), 0);
  EXPECT_EQ(found_in(drawing)[Fault::overlap].size(), 1);
}

TEST(Check, ADotIsArtAndOnlyLinesWithNoInkAreDropped) {
  const Drawing drawing = drawing_of({{{0, 0}, {0, 0}, {2, Cap::round}},
                                      {{10, 0}, {10, 0}, {2, Cap::square}},
                                      {{20, 0}, {20, 0}, {2, Cap::butt}}});
  EXPECT_EQ(found_in(drawing)[Fault::zero_length].size(), 1);
  EXPECT_EQ(found_in(drawing)[Fault::dot].size(), 2);
  EXPECT_THAT(fixed(drawing).paint_order(), testing::ElementsAre(0, 1));
}

TEST(Check, ALockedLayerIsLeftAsItIs) {
  const Drawing drawing =
      drawing_of({{{0, 0}, {99.5, 0}}, {{100, 0}, {100, 100}}, {{9, 0}, {20, 0}}},
                 {.layers = {{"locked", true, true}}});
  EXPECT_EQ(faults_in(drawing), 2);
  EXPECT_TRUE(same_drawing(fixed(drawing), drawing));
}

TEST(Check, PensAreNeverMixed) {
  const Style red{.color = {255, 0, 0}};
  for (const Segment& other : {Segment{.style = red}, Segment{.layer = 1}}) {
    const auto with = [&](Point a, Point b) {
      return drawing_of(
          {{{0, 0}, {50, 0}}, {.a = a, .b = b, .style = other.style, .layer = other.layer}},
          {.layers = {{"cut"}, {"engrave"}}});
    };
    for (const auto& [drawing, fault] : {std::pair{with({0, 0}, {50, 0}), Fault::overlap},
                                         {with({50.5, 0}, {90, 0}), Fault::gap_between_pens},
                                         {with({20, 0.5}, {20, 9}), Fault::gap_between_pens}}) {
      EXPECT_EQ(found_in(drawing)[fault].size(), 1);
      EXPECT_TRUE(same_drawing(fixed(drawing), drawing));
    }
  }
}

TEST(Check, AnEndPrefersItsOwnPenToANearerOne) {
  const Drawing drawing = fixed(drawing_of(
      {{{0, 0}, {50, 0}}, {{50.1, 0}, {50.1, 9}, {.color = {255, 0, 0}}}, {{50.9, 0}, {90, 0}}}));
  EXPECT_EQ(outlines_of(drawing).size(), 2);
}

TEST(Check, ABroadLineIsNeverDroppedForAThinOne) {
  const Drawing drawing = fixed(
      drawing_of({{{0, 0}, {100, 0}, {0.1, Cap::butt}}, {{20, 0}, {80, 0}, {10, Cap::butt}}}));
  EXPECT_THAT(outlines_of(drawing),
              testing::UnorderedElementsAre(Points{{0, 0}, {20, 0}}, Points{{80, 0}, {100, 0}},
                                            Points{{20, 0}, {80, 0}}));
  EXPECT_EQ(drawing[1].style.width, 10);
}

TEST(Check, ALineIsDoubledWithinAFifthOfTheGap) {
  const auto pair = [](double apart) {
    return drawing_of({{{0, 0}, {100, 0}}, {{0, apart}, {100, apart}}});
  };
  EXPECT_EQ(outlines_of(fixed(pair(0.2))), (Outlines{{{0, 0}, {100, 0}}}));
  EXPECT_EQ(faults_in(pair(0.21)), 0);
  EXPECT_TRUE(same_drawing(fixed(pair(0.21)), pair(0.21)));
}

TEST(Check, DoublingDoesNotCreepFromOneLineToTheNext) {
  EXPECT_EQ(outlines_of(fixed(
                drawing_of({{{0, 0}, {90, 0}}, {{0, 0.19}, {90, 0.19}}, {{0, 0.3}, {90, 0.3}}}))),
            (Outlines{{{0, 0}, {90, 0}}, {{0, 0.3}, {90, 0.3}}}));
}

TEST(Check, AThinFilledShapeBecomesOneLine) {
  EXPECT_EQ(outlines_of(fixed(path_through({{0, 0}, {80, 0}, {80, 0.1}, {0, 0.1}}, true))),
            (Outlines{{{0, 0}, {80, 0}}}));
}

TEST(Check, HatchingIsLeftAloneButAStrokeDrawnTwiceIsNot) {
  for (const double pitch : {0.02, 0.15, 0.2, 0.8}) {
    for (const double stagger : {0.0, 0.3, 25.0}) {
      for (const int strokes : {3, 40}) {
        SCOPED_TRACE(testing::Message() << pitch << ' ' << stagger << ' ' << strokes);
        const Point along = direction_at(30);
        DrawingBuilder builder;
        const auto stroke = [&](int i) {
          const Point start = along * (i * stagger) + perpendicular(along) * (i * pitch);
          builder.polyline({start, start + along * 60});
        };
        for (int i = 0; i < strokes; ++i) stroke(i);
        const Drawing hatching = DrawingBuilder(builder).finish();
        EXPECT_EQ(faults_in(hatching), 0);
        stroke(1);
        EXPECT_TRUE(same_drawing(fixed(std::move(builder).finish()), hatching));
      }
    }
  }
}

TEST(Check, HatchingWhoseNumbersWereRoundedIsLeftAloneToo) {
  const auto rounded = [](Point point) {
    return Point{std::round(point.x * 10), std::round(point.y * 10)} / 10;
  };
  for (const double pitch : {0.15, 0.254, 0.635}) {
    for (const double angle : {0.0, 30.0}) {
      const Point along = direction_at(angle);
      DrawingBuilder builder;
      for (int i = 0; i < 60; ++i) {
        const Point start = perpendicular(along) * (i * pitch);
        builder.polyline({rounded(start), rounded(start + along * 200)});
      }
      builder.polyline(
          {along * -0.5 - perpendicular(along), along * -0.5 + perpendicular(along) * 50});
      const Drawing hatching = std::move(builder).finish();
      EXPECT_TRUE(same_drawing(fixed(hatching), hatching)) << pitch << " at " << angle;
    }
  }
}

void draw_circle(DrawingBuilder& builder, Point centre, double radius, int chords) {
  builder.move_to(centre + Point{radius, 0});
  for (int i = 1; i < chords; ++i)
    builder.line_to(centre + direction_at(360.0 * i / chords) * radius);
  builder.close();
}

TEST(Check, CirclesThatTouchStayWholeButOneOnAnotherGoes) {
  for (const auto& [offset, paths] : {std::pair{200.0, 2}, {0.05, 1}}) {
    DrawingBuilder builder;
    draw_circle(builder, {}, 100, 360);
    draw_circle(builder, {offset, 0}, 100, 250);
    const Drawing drawing = fixed(std::move(builder).finish());
    EXPECT_EQ(outlines_of(drawing).size(), paths);
    for (const Segment& chord : segments_of(drawing)) ASSERT_TRUE(chord.joined_a && chord.joined_b);
  }
}

TEST(Check, AGapIsBridgedWhereMovingTheEndWouldOpenAnother) {
  const Drawing drawing = fixed(drawing_of(
      {{{0, 0}, {50, 0}}, {{50, 0.5}, {100, 0.5}}, {{25, 0}, {25, 30}}, {{75, 0.5}, {75, 30}}}));
  EXPECT_EQ(outlines_of(drawing).at(0), (Points{{0, 0}, {50, 0}, {50, 0.5}, {100, 0.5}}));
}

TEST(Check, LinesAreNotJoinedWhereThatWouldChangeTheirInk) {
  const auto paths = [](Style one, Style other) {
    return outlines_of(fixed(drawing_of({{{0, 0}, {50, 0}, one}, {{50, 0}, {50, 50}, other}})))
        .size();
  };
  EXPECT_EQ(paths({12, Cap::butt}, {12, Cap::butt}), 1);
  EXPECT_EQ(paths({12, Cap::round}, {1, Cap::round}), 1);
  EXPECT_EQ(paths({12, Cap::square}, {12, Cap::square}), 2);
  EXPECT_EQ(paths({12, Cap::butt}, {1, Cap::butt}), 2);
  EXPECT_EQ(paths({12, Cap::butt}, {12, Cap::round}), 2);
}

TEST(Check, AnEndThatMeetsNothingIsOpen) {
  const auto open_ends = [](const Drawing& drawing) {
    return found_in(drawing)[Fault::open_end].size();
  };
  EXPECT_EQ(open_ends(path_through({{0, 0}, {9, 0}, {9, 9}, {0, 9}})), 2);
  EXPECT_EQ(open_ends(path_through({{0, 0}, {9, 0}, {9, 9}, {0, 9}, {0, 0.5}})), 0)
      << "it is a gap";
  EXPECT_EQ(open_ends(drawing_of({{{0, 0}, {9, 0}}, {{4, 0}, {4, 9}}})), 3);
}

TEST(Check, EachPathThatLeavesThePageIsListedOnce) {
  DrawingBuilder builder;
  builder.properties.page = Page{{0, 0}, {100, 100}};
  builder.polygon({{0, 0}, {100, 0}, {100, 100}});
  builder.polyline({{50, 50}, {120, 50}, {150, 60}, {50, 70}});
  EXPECT_THAT(found_in(std::move(builder).finish())[Fault::off_page],
              ElementsAre(testing::Field(&Finding::from, Point{150, 60})));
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

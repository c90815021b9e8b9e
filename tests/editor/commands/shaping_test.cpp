// Tests the Shape menu's steps (shapes, fillets, chamfers, openings, offsets, kerf and crops) on
// small drawings whose exact results are known.
#include <linepick/model/lines.hpp>

#include "support/stepping.hpp"

namespace linepick::test {
namespace {

using std::numbers::pi;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::SizeIs;

class Shaping : public Stepping {
 protected:
  static constexpr const char* square = "<rect width='20' height='20'/>";
  static constexpr const char* loose_square =
      "<path d='M0 0H20'/><path d='M20 20V0'/><path d='M0 20H20'/><path d='M0 20V0.00001'/>";
};

TEST_F(Shaping, ShapesAreDrawnAsTypedAndSelected) {
  EXPECT_EQ(corners_after("", {"rectangle=1,2,12,3", "move=1,0"}),
            (Outlines{{{2, 2}, {14, 2}, {14, 5}, {2, 5}, {2, 2}}}));
  EXPECT_EQ(arc_in(after("", {"circle=1,2,3.2/2"})), Arc::of_circle({1, 2}, 1.6));
  EXPECT_EQ(corners_after("", {"polygon=0,0,5,4,90"}),
            (Outlines{{{0, -5}, {5, 0}, {0, 5}, {-5, 0}, {0, -5}}}));
  for (const bool y_up : {false, true}) {
    const Line arc = lines_of(after(Drawing({.y_up = y_up}), {"arc=0,0,5,0,90"})).at(0);
    EXPECT_EQ(arc.segment.b, (Point{0, y_up ? 5.0 : -5.0}));
    EXPECT_NEAR(length(arc), 2.5 * pi, 1e-12);
  }
}

TEST_F(Shaping, AShapeWithNoSizeIsRefused) {
  for (const char* step : {"rectangle=0,0,0,3", "circle=0,0,0", "circle=0,0,-1", "arc=0,0,0,0,90",
                           "polygon=0,0,0,6", "polygon=0,0,5,2", "circle=1e15,0,1e15"})
    EXPECT_THAT(running("", {step}), refuses(step));
}

TEST_F(Shaping, AFilletIsATrueArcTangentToBothLines) {
  const Drawing rounded = after(square, {"fillet=3"});
  EXPECT_THAT(lines_of(rounded), SizeIs(8));
  EXPECT_THAT(outlines_of(rounded), SizeIs(1));
  EXPECT_NEAR(true_length(rounded), 4 * 14 + 6 * pi, 1e-9);
  EXPECT_EQ(arc_in(after(square, {"fillet-at=20,0,3"}), 1), Arc::of_circle({17, 3}, 3, 270, 90));
}

TEST_F(Shaping, LinesThatAreNotJoinedHaveCornersTooAndStayApart) {
  const Drawing rounded = after(loose_square, {"fillet=3"});
  EXPECT_THAT(outlines_of(rounded), SizeIs(8));
  EXPECT_NEAR(true_length(rounded), 4 * 14 + 6 * pi, 1e-4);
  EXPECT_THAT(outlines_of(after(rounded, {"join"})), SizeIs(1));
}

TEST_F(Shaping, AFilletGoesBetweenALineAndAnArcOrTwoArcs) {
  for (const char* shape : {"<path d='M-10 0A10 10 0 0 1 10 0Z'/>",
                            "<path d='M-8 0A10 10 0 0 1 8 0A10 10 0 0 1-8 0Z'/>",
                            "<path d='M0 0A30 30 0 0 0 20 0V20H0Z'/>"}) {
    const Chain lines = lines_of(after(shape, {"fillet=1"}));
    EXPECT_EQ(lines.size(), 2 * lines_of(curved(shape)).size());
    for (std::size_t i = 0; i < lines.size(); ++i) {
      const Point arriving = lines[i].span(lines[i].segment_count() - 1).heading(1);
      EXPECT_THAT(lines[(i + 1) % lines.size()].span(0).heading(0), is_near(arriving, 1e-7))
          << shape;
    }
  }
}

TEST_F(Shaping, AFilletMayUseUpALineButNoMore) {
  const Drawing slot = after("<rect width='12' height='3'/>", {"fillet=1.5"});
  EXPECT_THAT(lines_of(slot), SizeIs(6));
  EXPECT_TRUE(lines_of(slot).front().segment.joined_a);
  EXPECT_NEAR(true_length(slot), 18 + 3 * pi, 1e-9);
  after("<rect width='12' height='3'/>", {"fillet=2"});
  EXPECT_THAT(said, HasSubstr("Rounded 2 corners. There is no room in 2 more"));
  EXPECT_THAT(running(square, {"fillet=21"}), refuses("too short"));
  EXPECT_THAT(running(square, {"select=5,0", "fillet=1"}), refuses("select two"));
  EXPECT_THAT(running(square, {"fillet-at=5,0,1"}), refuses("no corner"));
}

TEST_F(Shaping, AChamferBeginsSoFarBackAlongEachLine) {
  EXPECT_EQ(corners_after("<path d='M0 0H20V20'/>", {"chamfer=3"}),
            (Outlines{{{0, 0}, {17, 0}, {20, 3}, {20, 20}}}));
  EXPECT_EQ(corners_after(square, {"chamfer-at=0,0,2"}),
            (Outlines{{{0, 2}, {2, 0}, {20, 0}, {20, 20}, {0, 20}, {0, 2}}}));
}

TEST_F(Shaping, AnOpeningIsMeasuredFromTheFaceOfTheNearerCorner) {
  const std::string rooms =
      "<g stroke-width='100'><rect width='6000' height='4000'/><path d='M3000 0V4000'/></g>";
  const auto top_wall_after = [&](const char* step) {
    const Points path = corners_after(rooms, {step}).at(0);
    return std::pair{path.back().x, path.front().x};
  };
  EXPECT_EQ(top_wall_after("opening-from-corner=500,0,800,300"), std::pair(350.0, 1150.0));
  EXPECT_EQ(top_wall_after("opening-from-corner=2500,0,800,300"), std::pair(1850.0, 2650.0));
  EXPECT_EQ(top_wall_after("opening=4000,0,800"), std::pair(3600.0, 4400.0));
  EXPECT_THAT(running(rooms, {"opening=3100,0,800"}), refuses("nearest place for it is 3450, 0"));
  // The cap of a wall that goes straight on is a face too.
  EXPECT_EQ(corners_after("<g stroke-width='4' stroke-linecap='square'><path d='M10 10H30'/><path "
                          "d='M30 10H70'/></g>",
                          {"opening-from-corner=35,10,10,0"})
                .at(2)
                .front(),
            (Point{42, 10}));
  EXPECT_THAT(running(rooms, {"opening=500,0,2901"}), refuses("too short"));
  EXPECT_THAT(running("<circle r='9'/>", {"opening=9,0,1"}), refuses("straight"));
}

TEST_F(Shaping, AnOpeningIsAsWideInTheInkWhateverTheCapAndTheFarEndsKeepTheirs) {
  for (const char* cap : {"butt", "round", "square"}) {
    const Drawing wall =
        curved(fmt::format("<path stroke-width='100' stroke-linecap='{}' d='M0 0H3000'/>", cap));
    const Drawing cut = after(wall, {"opening=1500,0,800"});
    EXPECT_EQ(visible_bounds(cut), visible_bounds(wall));
    for (const double y : {-49, 0, 49}) {
      double nearest = infinity;
      for (const Segment& line : segments_of(cut))
        nearest = std::min(nearest, distance_to_ink(line, {1500, y}));
      EXPECT_DOUBLE_EQ(nearest, 400) << cap;
    }
  }
}

TEST_F(Shaping, AnOffsetIsAddedWithTheCornerThatWasChosen) {
  EXPECT_EQ(corners_after(square, {"offset=2"}).at(1),
            (Points{{-2, -2}, {22, -2}, {22, 22}, {-2, 22}, {-2, -2}}));
  EXPECT_NEAR(true_length(after(square, {"offset=2,round"})), 160 + 4 * pi, 1e-9);
  EXPECT_NEAR(true_length(after(square, {"offset=2,bevel"})), 160 + 8 * std::sqrt(2), 1e-9);
  EXPECT_EQ(corners_after("<path d='M0 0H9'/>", {"offset=2", "move=1,0"}).at(1),
            (Points{{1, -2}, {10, -2}}));
}

TEST_F(Shaping, CirclesAndArcsStayExact) {
  EXPECT_EQ(arc_in(after("<circle cx='3' cy='4' r='5'/>", {"offset=-1.5"}), 1),
            Arc::of_circle({3, 4}, 3.5));
  const Drawing plate =
      after("<rect width='20' height='20' rx='3'/><circle cx='9' cy='9' r='1.6'/>", {"kerf=0.5"});
  EXPECT_THAT(said, HasSubstr("1 outline out and 1 hole in, by 0.25 mm\n"));
  ASSERT_THAT(lines_of(plate), SizeIs(9));
  EXPECT_EQ(arc_in(plate, 1), Arc::of_circle({17, 3}, 3.25, 270, 90));
  EXPECT_EQ(arc_in(plate, 8), Arc::of_circle({9, 9}, 1.35));
  const Drawing half = after("<path d='M-10 0A10 10 0 0 1 10 0Z'/>", {"kerf=1"});
  ASSERT_THAT(lines_of(half), SizeIs(2));
  EXPECT_EQ(arc_in(half).radii().x, 10.5);
  // Where two arcs are cut back to meet, and where one shrinks away.
  const Drawing lens = after("<path d='M-8 0A10 10 0 0 1 8 0A10 10 0 0 1-8 0Z'/>", {"offset=-3.9"});
  EXPECT_THAT(arc_in(lens, 2).centre(), is_at(0, 6));
  EXPECT_NEAR(arc_in(lens, 2).radii().x, 6.1, 1e-9);
  EXPECT_EQ(corners_after("<rect width='20' height='20' rx='3'/>", {"offset=-4"}).at(1),
            (Points{{4, 4}, {16, 4}, {16, 16}, {4, 16}, {4, 4}}));
}

TEST_F(Shaping, KerfTakesLinesThatMeetForAnOutlineWhateverTheirDirections) {
  const Drawing part = after(loose_square, {"kerf=1"});
  EXPECT_THAT(outlines_of(part), ElementsAre(SizeIs(5)));
  EXPECT_THAT(visible_extent(part), spans(-0.5, -0.5, 20.5, 20.5));
}

TEST_F(Shaping, AHoleThatIsSelectedAloneIsStillAHoleButOneThatOverlapsIsNone) {
  const std::string plate = std::string(square) + "<circle cx='9' cy='9' r='2'/>";
  EXPECT_EQ(arc_in(after(plate, {"select=11,9", "kerf=1"}), 4).radii().x, 1.5);
  EXPECT_EQ(arc_in(after(plate, {"select=11,9", "kerf=-1"}), 4).radii().x, 2.5);
  after(plate + "<circle cx='11' cy='9' r='2'/><circle cx='20' r='2'/>", {"kerf=1"});
  EXPECT_THAT(said, HasSubstr("2 outlines out and 2 holes in"));
}

TEST_F(Shaping, OutlinesWithinOutlinesAreHolesAndIslandsByTurns) {
  std::string rings;
  for (const int size : {3, 1, 5, 2, 4}) rings += fmt::format("<circle r='{}'/>", size);
  const Drawing cut = after(rings, {"kerf=0.5"});
  for (std::size_t place = 0; const double radius : {3.25, 1.25, 5.25, 1.75, 3.75})
    EXPECT_EQ(arc_in(cut, place++).radii().x, radius);
}

TEST_F(Shaping, RoundingErrorsInAFileAreNotMagnified) {
  for (const char* ending : {"L0 -0.0001Z", "L-0.0001 0.0001Z", "V0V0Z"}) {
    const std::string shape = fmt::format("<path d='M0 0H20V20H0{}'/>", ending);
    EXPECT_NEAR(true_length(after(shape, {"kerf=6"})), 104, 1e-3) << ending;
    EXPECT_THAT(lines_of(after(shape, {"fillet=2"})), SizeIs(8)) << ending;
  }
  std::string ragged;
  for (int corner = 0; corner < 30'000; ++corner)
    ragged += fmt::format("{:.3f},{:.3f} ", 40 * direction_at(0.012 * corner).x,
                          40 * direction_at(0.012 * corner).y);
  EXPECT_NEAR(true_length(after("<polygon points='" + ragged + "'/>", {"kerf=-40"})), 40 * pi,
              0.05);
}

TEST_F(Shaping, ADuplicateIsNoHoleButACircleThatJustFitsIs) {
  const std::string twin = "<rect x='.0001' y='.0001' width='19.9998' height='19.9998'/>";
  after(square + twin + "<circle cx='10' cy='10' r='5'/>", {"kerf=1"});
  EXPECT_THAT(said, HasSubstr("2 outlines out and 1 hole in"));
  after(std::string(square) + "<circle cx='10' cy='10' r='10'/>", {"kerf=1"});
  EXPECT_THAT(said, HasSubstr("1 outline out and 1 hole in"));
  EXPECT_EQ(corners_after("<path d='M-9 3H90'/>",
                          {"rectangle=0,0,9,9", "array=2,1,4,0", "crop-to-path", "delete"}),
            (Outlines{{{0, 3}, {13, 3}}}));
}

TEST_F(Shaping, TheParallelInsideASharpCornerDoesNotPokeThroughThePath) {
  EXPECT_THAT(corners_after("<path d='M10 10L20 40L30 10'/>", {"offset=6"}),
              ElementsAre(SizeIs(3), SizeIs(3)));
}

TEST_F(Shaping, WhatVanishesOrSplitsIsReported) {
  const std::string bell = "<path d='M0 0H10V4.5H20V0H30V10H20V5.5H10V10H0Z'/>";
  EXPECT_THAT(corners_after(bell, {"offset=-0.5"}), ElementsAre(SizeIs(13), SizeIs(5), SizeIs(5)));
  EXPECT_THAT(said, HasSubstr("come apart: 1, at 0, 0"));
  EXPECT_THAT(running(std::string(square) + "<circle cx='9' cy='9' r='.05'/>", {"kerf=0.15"}),
              refuses("at 9.05, 9", "would vanish"));
  EXPECT_THAT(running(square, {"offset=-10"}), refuses("leaves no path", "vanish"));
}

TEST_F(Shaping, AnOpenOutlineIsNamedAndNotGuessedAt) {
  const std::string hole = "<circle cx='9' cy='9' r='2'/>";
  for (const std::string outer :
       {"<path d='M0 0H20V20H0V0.5'/>", "<path d='M0 20V0.5'/><path d='M0 0H20V20H0.5'/>"})
    EXPECT_THAT(running(outer + hole, {"kerf=0.15"}), refuses("ends at 0, 0.5 is open"));
  EXPECT_THAT(running("<path d='M0 0H20V20'/>", {"kerf=0.15"}), refuses("ends at 20, 20 is open"));
  // A score line across the part decides nothing.
  EXPECT_EQ(corners_after("<path d='M1 2L18 19'/>" + hole + square, {"kerf=0.15"}).at(0),
            (Points{{1, 2}, {18, 19}}));
  EXPECT_THAT(
      said, AllOf(HasSubstr("1 hole in"), HasSubstr("Open paths, left as they are: 1, at 18, 19")));
  EXPECT_THAT(running("<path d='M0 0L20 20V0L0 30Z'/>", {"kerf=0.15"}), refuses("crosses itself"));
  EXPECT_THAT(running("<path d='M0 0L1 1V0L0 1Z'/>", {"kerf=6"}), refuses("crosses itself"));
}

TEST_F(Shaping, ACropCutsOnlyAtTheBoundary) {
  const char* const lines =
      "<path d='M-5 1H3V4H15V6H3'/><path d='M0 0V10'/><path d='M-5 5L0 10'/><path d='M2 2h0'/>";
  EXPECT_EQ(corners_after(lines, {"crop=0,0,10,10"}), (Outlines{{{0, 1}, {3, 1}, {3, 4}, {10, 4}},
                                                                {{10, 6}, {3, 6}},
                                                                {{0, 0}, {0, 10}},
                                                                {{2, 2}, {2, 2}}}));
  EXPECT_EQ(
      corners_after(lines, {"cut-out=0,0,10,10"}),
      (Outlines{{{-5, 1}, {0, 1}}, {{10, 4}, {15, 4}, {15, 6}, {10, 6}}, {{-5, 5}, {0, 10}}}));
}

TEST_F(Shaping, ACroppedRingIsOnePathAndACroppedCircleOneArc) {
  EXPECT_EQ(corners_after(square, {"crop=-1,-1,11,30"}),
            (Outlines{{{10, 20}, {0, 20}, {0, 0}, {10, 0}}}));
  const Drawing half = after("<circle r='5'/>", {"crop=0,-9,9,18"});
  ASSERT_THAT(lines_of(half), SizeIs(1));
  EXPECT_NEAR(true_length(half), 5 * pi, 1e-9);
  EXPECT_TRUE(
      same_drawing(after("<circle r='5'/>", {"crop=-5,-5,10,10"}), curved("<circle r='5'/>")));
}

TEST_F(Shaping, APageThatHasBeenFittedCropsNothing) {
  const Drawing ring = curved("<circle r='50' transform='rotate(1)' stroke-width='1e-6'/>");
  EXPECT_EQ(segments_of(after(ring, {"fit-page", "crop"})), segments_of(ring));
}

TEST_F(Shaping, ACropIsToThePageUnlessToldOrToTheSelectedPath) {
  const char* const line = "<path d='M-9 3H90'/>";
  EXPECT_EQ(corners_after(line, {"page=0,0,7,7", "crop"}), (Outlines{{{0, 3}, {7, 3}}}));
  EXPECT_THAT(running(line, {"remove-page", "crop"}), refuses("no page"));
  EXPECT_THAT(running(line, {"crop=1,2"}), refuses("crop[=X,Y,W,H]"));
  EXPECT_THAT(corners_after(line, {"circle=0,0,5", "crop-to-path", "delete"}),
              ElementsAre(ElementsAre(is_at(-4, 3), is_at(4, 3))));
  EXPECT_THAT(corners_after(line, {"circle=0,0,5", "cut-out-path", "delete"}), SizeIs(2));
  EXPECT_THAT(running(line, {"line=0,0,5,5", "crop-to-path"}), refuses("closed"));
}

}  // namespace
}  // namespace linepick::test

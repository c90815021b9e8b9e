// Checks that drawn and dragged ends land exactly on their snap targets.
#include "support/editor_fixture.hpp"

namespace linepick::test {
namespace {

// These coordinates cannot be reached by chance from the pointer's offsets, but only by snapping.
constexpr Point odd_end{100.0 / 3, 200.0 / 7};

class Snapping : public EditorFixture {
 protected:
  Snapping() {
    open(drawing_of({{{-200, 0}, {0, 0}},
                     {{-150, -100}, {-150, 40}},
                     {odd_end, {300, 200}},
                     {{0, -200}, {100, -200}}}));
  }

  void expect_snap(Point place, SnapKind kind, Point to) {
    hover(place);
    ASSERT_TRUE(workspace.feedback.preview().snap);
    EXPECT_EQ(workspace.feedback.preview().snap->kind, kind);
    EXPECT_EQ(workspace.feedback.preview().snap->point, to);
  }
};

TEST_F(Snapping, TheMarkerSaysWhichKindOfPointIsMeant) {
  tap('l');
  expect_snap({3, 2}, SnapKind::end, {0, 0});
  expect_snap({-97, 3}, SnapKind::midpoint, {-100, 0});
  expect_snap({-153, 3}, SnapKind::crossing, {-150, 0});
  expect_snap({-50, 5}, SnapKind::line, {-50, 0});
  hover({-50, 30});
  EXPECT_FALSE(workspace.feedback.preview().snap);
}

TEST_F(Snapping, TheGridIsOffUntilAskedFor) {
  tap('l');
  hover({-63, 97});
  EXPECT_FALSE(workspace.feedback.preview().snap);
  choose("snap-to-grid");
  expect_snap({-63, 97}, SnapKind::grid, {-60, 100});
}

TEST_F(Snapping, EachKindCanBeTurnedOff) {
  tap('l');
  choose("snap-to-midpoints");
  expect_snap({-97, 3}, SnapKind::line, {-97, 0});
  choose("snap");
  hover({3, 2});
  EXPECT_FALSE(workspace.feedback.preview().snap);
}

TEST_F(Snapping, ADrawnEndTakesTheTargetsVeryCoordinates) {
  tap('l');
  drag({2, 3}, {31, 27});
  EXPECT_EQ(ends(4), (Points{{0, 0}, odd_end}));
}

TEST_F(Snapping, ADraggedEndDoesToo) {
  click({50, -200});
  drag({100, -200}, {31, 27});
  EXPECT_EQ(line(3).b, odd_end);
}

TEST_F(Snapping, SoDoesTheEndOfADraggedLine) {
  drag({50, -200}, {-18, 27});
  EXPECT_EQ(line(3).b, odd_end);
  EXPECT_THAT(line(3).a, is_at(odd_end.x - 100, odd_end.y));
}

TEST_F(Snapping, CtrlSuspendsIt) {
  click({50, -200});
  drag({100, -200}, {31, 27}, ctrl);
  EXPECT_EQ(line(3).b, (Point{31, 27}));
}

TEST_F(Snapping, NothingSnapsToWhatIsMoving) {
  open(path_through({{0, 0}, {100, 0}, {100, 100}}));
  drag({50, 0}, {55, 3});
  EXPECT_EQ(outlines_of(drawing()), (Outlines{{{5, 3}, {105, 3}, {100, 100}}}));
}

TEST_F(Snapping, ShiftHoldsStepsOf15DegreesAndStillMeetsALine) {
  tap('l');
  drag({-50, 150}, {50, 178}, shift);
  EXPECT_NEAR(degrees_of(line(4).b - line(4).a), 15, 1e-9);
  drag({-60, -120}, {-57, -4}, shift);
  EXPECT_EQ(line(5).b, (Point{-60, 0}));
}

TEST_F(Snapping, LockedLinesAreTargetsAndHiddenOnesAreNot) {
  choose("lock-or-unlock-layer");
  tap('l');
  expect_snap({3, 2}, SnapKind::end, {0, 0});
  choose("hide-or-show-layer");
  hover({3, 2});
  EXPECT_FALSE(workspace.feedback.preview().snap);
}

}  // namespace
}  // namespace linepick::test

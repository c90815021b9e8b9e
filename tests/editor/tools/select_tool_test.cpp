// Selects, moves and reshapes lines with the Select tool, and navigates the view.
#include <linepick/editor/actions/workspace_edits.hpp>

#include "support/editor_fixture.hpp"

namespace linepick::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Selecting : public EditorFixture {
 protected:
  Selecting() { open(drawing_of({{{0, 0}, {100, 0}}, {{0, 100}, {100, 100}}})); }
};

TEST_F(Selecting, TheToleranceIsTheSameAtAnyZoomAndDisplayScale) {
  open(drawing_of({{{-1000, 0}, {1000, 0}, {20}}}));
  for (const double zoom : {0.1, 1.0, 10.0}) {
    for (const double scale : {1.0, 1.5, 2.0}) {
      workspace.camera.zoom = zoom;
      workspace.camera.pixels_per_point = scale;
      click({0, 10 + 4 / zoom});
      EXPECT_THAT(selected(), ElementsAre(0)) << zoom << ' ' << scale;
      click({0, 10 + 6 / zoom});
      EXPECT_THAT(selected(), IsEmpty()) << zoom << ' ' << scale;
    }
  }
}

TEST_F(Selecting, WhatIsHighlightedIsWhatAClickSelects) {
  Dice dice(5);
  open(random_drawing(dice, 150, 300));
  for (int i = 0; i < 400; ++i) {
    const Point place = dice.point(300);
    const Modifiers held{.alt = dice.one_in(4)};
    hover(place, held);
    const std::vector lit(workspace.feedback.hover().ids().begin(),
                          workspace.feedback.hover().ids().end());
    click(place, held);
    ASSERT_EQ(selected(), lit);
  }
}

TEST_F(Selecting, ShiftClickAddsAndRemoves) {
  click({50, 0});
  click({50, 100}, shift);
  EXPECT_THAT(selected(), ElementsAre(0, 1));
  click({50, 0}, shift);
  EXPECT_THAT(selected(), ElementsAre(1));
}

TEST_F(Selecting, ADoubleClickOrPickingPathsTakesTheWholePath) {
  open(path_through({{0, 0}, {100, 0}, {100, 100}}));
  double_click({50, 0});
  EXPECT_THAT(selected(), ElementsAre(0, 1));
  click({50, 0});
  EXPECT_THAT(selected(), ElementsAre(0));
  workspace.settings.pick = Pick::path;
  click({100, 50});
  EXPECT_THAT(selected(), ElementsAre(0, 1));
}

TEST_F(Selecting, AltClickCyclesThroughOverlappingLinesWhichCanThenBeDragged) {
  const Segment same{{0, 0}, {100, 0}};
  open(drawing_of({same, same, same}));
  for (const SegmentId expected : {2, 1, 0, 2, 1}) {
    click({50, 0}, alt);
    EXPECT_THAT(selected(), ElementsAre(expected));
  }
  drag({50, 0}, {50, 30});
  EXPECT_EQ(line(1).a, (Point{0, 30}));
  EXPECT_EQ(line(2).a, (Point{0, 0}));
}

TEST_F(Selecting, ARightClickListsTheLinesUnderThePointer) {
  open(drawing_of({{{0, 0}, {100, 0}}, {{0, 3}, {100, 3}}, {{0, 30}, {100, 30}}}));
  editor.input.handle(PointerDown{pointer({50, 1}, {}), Button::right});
  EXPECT_THAT(workspace.feedback.choices(),
              ElementsAre(testing::Field(&ObjectHit::id, 0), testing::Field(&ObjectHit::id, 1)));
}

TEST_F(Selecting, AnAreaEnclosesRightwardsAndTouchesLeftwards) {
  open(drawing_of({{{0, 0}, {20, 0}}, {{0, 20}, {100, 20}}}));
  drag({-20, -20}, {50, 50});
  EXPECT_THAT(selected(), ElementsAre(0));
  drag({50, 50}, {-20, -20});
  EXPECT_THAT(selected(), ElementsAre(0, 1));
}

TEST_F(Selecting, HiddenAndLockedLinesAreNeverTaken) {
  open(drawing_of({{.a = {0, 0}, .b = {9, 0}, .layer = 0}, {.a = {0, 0}, .b = {9, 0}, .layer = 1}},
                  {.layers = {{"hidden", false}, {"locked", true, true}}}));
  click({5, 0});
  EXPECT_THAT(selected(), IsEmpty());
  drag({-20, -20}, {50, 50});
  EXPECT_THAT(selected(), IsEmpty());
  tap('a', ctrl);
  EXPECT_THAT(selected(), IsEmpty());
}

class Dragging : public Selecting {};

TEST_F(Dragging, ASlightWobbleOnlySelects) {
  drag({50, 0}, {52, 0});
  EXPECT_THAT(selected(), ElementsAre(0));
  EXPECT_EQ(ends(0), (Points{{0, 0}, {100, 0}}));
  EXPECT_FALSE(can_undo());
}

TEST_F(Dragging, TheLineKeepsItsPlaceUnderThePointer) {
  drag({90, 3}, {110, 13});
  EXPECT_EQ(ends(0), (Points{{20, 10}, {120, 10}}));
}

TEST_F(Dragging, OnceBegunItFollowsTheSmallestMove) {
  press({50, 0});
  hover({50, 50});
  release({51, 0});
  EXPECT_EQ(ends(0), (Points{{1, 0}, {101, 0}}));
}

TEST_F(Dragging, TheDocumentIsLeftAloneUntilRelease) {
  press({50, 0});
  hover({50, 50});
  EXPECT_EQ(workspace.feedback.preview().uniform_change->offset, (Point{0, 50}));
  EXPECT_EQ(workspace.document().revision(), 0);
  tap(Key::escape);
  release({50, 50});
  EXPECT_FALSE(can_undo());
  EXPECT_THAT(selected(), ElementsAre(0));
  tap(Key::escape);
  EXPECT_THAT(selected(), IsEmpty());
}

TEST_F(Dragging, AtASharedEndTheSelectedLineIsWhatMoves) {
  open(drawing_of({{{0, 0}, {100, 0}},
                   {{0, 0}, {0, 100}},
                   {{0, 0}, {-100, 0}},
                   {{0, 0}, {0, -100}},
                   {{0, 0}, {-70, -70}}}));
  click({0, 50});
  drag({0, 0}, {30, 30});
  EXPECT_EQ(ends(1), (Points{{30, 30}, {0, 100}}));
  for (const SegmentId other : {0, 2, 3, 4}) EXPECT_EQ(line(other).a, (Point{0, 0}));
}

TEST_F(Dragging, NeighboursInThePathStretch) {
  open(path_through({{0, 0}, {100, 0}, {100, 100}, {0, 100}}, true));
  drag({50, 0}, {50, -30});
  EXPECT_EQ(outlines_of(drawing()),
            (Outlines{{{0, -30}, {100, -30}, {100, 100}, {0, 100}, {0, -30}}}));
  drag({0, -30}, {-40, -50});
  EXPECT_EQ(line(3).b, (Point{-40, -50}));
  EXPECT_TRUE(well_formed(drawing()));
}

TEST_F(Dragging, OtherLinesFollowOnlyWhenJointsAreKept) {
  open(drawing_of({{{0, 0}, {100, 0}}, {{100, 100}, {100, 0}}}));
  drag({50, 0}, {50, -30});
  EXPECT_EQ(line(1).b, (Point{100, 0}));
  tap('z', ctrl);
  choose("keep-joints");
  drag({50, 0}, {50, -30});
  EXPECT_EQ(line(1).b, (Point{100, -30}));
}

TEST_F(Dragging, APressOnASelectedLineCarriesTheWholeSelection) {
  tap('a', ctrl);
  drag({50, 0}, {50, 30});
  EXPECT_EQ(line(1).a, (Point{0, 130}));
}

TEST_F(Dragging, ShiftHoldsTheDirection) {
  drag({50, 0}, {90, 3}, shift);
  EXPECT_EQ(ends(0), (Points{{40, 0}, {140, 0}}));
}

TEST_F(Dragging, GoesOnOutsideTheCanvas) {
  press({50, 0});
  hover({2050, 0});
  editor.input.handle(PointerLeft{});
  EXPECT_TRUE(editor.input.holds_pointer());
  release({2050, 0});
  EXPECT_EQ(line(0).a, (Point{2000, 0}));
}

TEST_F(Dragging, LosingFocusCancels) {
  press({50, 0});
  hover({50, 50});
  editor.input.handle(FocusLost{});
  release({50, 50});
  EXPECT_FALSE(can_undo());
  EXPECT_FALSE(workspace.feedback.preview().uniform_change);
}

TEST_F(Dragging, ArrowsNudgeAsTheScreenSeesItAndAHeldKeyIsOneStep) {
  open(drawing_of({{{0, 0}, {100, 0}}}, {.y_up = true}));
  click({50, 0});
  tap(Key::right, shift);
  editor.input.handle(KeyDown{Key::up});
  for (int i = 0; i < 4; ++i) editor.input.handle(KeyDown{Key::up, {}, true});
  EXPECT_EQ(line(0).a, (Point{10, 5}));
  tap('z', ctrl);
  EXPECT_EQ(line(0).a, (Point{10, 0}));
}

class Styling : public Selecting {};

TEST_F(Styling, ASliderDragIsOneStep) {
  open(drawing_of({{{0, 0}, {100, 0}, {2}}}));
  click({50, 0});
  for (int i = 1; i <= 200; ++i) preview_style(workspace, {.width = 2 + 18.0 * i / 200});
  submit_style_preview(workspace);
  EXPECT_EQ(line(0).style.width, 20);
  tap('z', ctrl);
  EXPECT_EQ(line(0).style.width, 2);
  EXPECT_FALSE(can_undo());
}

TEST_F(Styling, AThicknessKeyAfterAMoveIsAStepOfItsOwn) {
  drag({50, 0}, {50, 30});
  tap(']');
  EXPECT_EQ(line(0).style.width, 1.25);
  tap('z', ctrl);
  EXPECT_EQ(line(0).style.width, 1);
  EXPECT_EQ(line(0).a, (Point{0, 30}));
}

TEST_F(Styling, WithNothingSelectedItSetsThePen) {
  preview_style(workspace, {.width = 9});
  submit_style_preview(workspace);
  run_with(command_with_id("cap"), editor, {Cap::butt});
  EXPECT_EQ(workspace.pen.style(), (Style{9, Cap::butt}));
  EXPECT_FALSE(can_undo());
}

TEST_F(Styling, ACapGoesToTheWholePath) {
  open(path_through({{0, 0}, {100, 0}, {100, 100}}));
  click({50, 0});
  run_with(command_with_id("cap"), editor, {Cap::square});
  EXPECT_EQ(line(1).cap(End::b), Cap::square);
}

class Viewing : public Selecting {};

TEST_F(Viewing, TheWheelZoomsAboutThePointer) {
  const Pointer there = pointer({70, 20}, {});
  editor.input.handle(Wheel{there, 3});
  EXPECT_GT(workspace.camera.zoom, 1);
  EXPECT_THAT(workspace.camera.to_drawing(there.at), is_at(70, 20));
}

TEST_F(Viewing, SpaceTurnsADragIntoAPan) {
  editor.input.handle(KeyDown{Key::space_bar});
  editor.input.handle(PointerDown{{{450, 300}}});
  editor.input.handle(PointerUp{{{480, 310}}});
  EXPECT_EQ(workspace.camera.centre, (Point{-30, -10}));
  EXPECT_THAT(selected(), IsEmpty());
}

TEST_F(Viewing, FitTakesTheSelectionOrElseEverything) {
  click({50, 100});
  tap('f');
  EXPECT_EQ(workspace.camera.centre, (Point{50, 100}));
  tap(Key::escape);
  tap('f');
  EXPECT_EQ(workspace.camera.centre, (Point{50, 50}));
}

TEST_F(Dragging, AmongCloseLinesTheSelectedOneMovesAndAClickStillTakesItsNeighbour) {
  open(drawing_of({{{0, 0}, {100, 0}}, {{0, 3}, {100, 3}}, {{0, 6}, {100, 6}}}));
  click({50, 3});
  drag({50, 5}, {50, 55}, ctrl);
  EXPECT_EQ(outlines_of(drawing()),
            (Outlines{{{0, 0}, {100, 0}}, {{0, 53}, {100, 53}}, {{0, 6}, {100, 6}}}));
  choose("undo");
  click({50, 5});
  EXPECT_THAT(selected(), ElementsAre(2));
}

TEST_F(Dragging, AnotherSelectionEndsADragAndTearsNoPath) {
  const Drawing path = path_through({{0, 0}, {100, 0}, {100, 100}, {0, 100}});
  // The line itself, its end, and the handle for its width.
  for (const Point grabbed : {Point{50, 0}, {100, 0}, {100, -14}}) {
    for (const auto& others : {std::vector<SegmentId>{2}, {}}) {
      open(path);
      click({50, 0});
      press(grabbed);
      hover(grabbed - Point{0, 20});
      workspace.selection.set(others);
      release(grabbed - Point{0, 30});
      EXPECT_EQ(outlines_of(drawing()), outlines_of(path));
      EXPECT_EQ(workspace.document().history().next_undo(), nullptr);
      EXPECT_EQ(selected(), others);
    }
  }
}

TEST_F(Dragging, ASliderThatIsLetGoDoesNotEndADrag) {
  open(drawing_of({{{0, 0}, {100, 0}}}));
  press({50, 0});
  hover({50, 40}, ctrl);
  submit_style_preview(workspace);
  EXPECT_EQ(drawing()[0].a, Point{});
  release({50, 60}, ctrl);
  EXPECT_EQ(drawing()[0].a, (Point{0, 60}));
}

TEST_F(Dragging, CloseCornersAreReachedByZoomingIn) {
  open(path_through({{-100, 50}, {0, 0}, {3, 0}, {6, 1}, {9, 0}, {12, 1}, {100, 50}}));
  choose("select-all");
  for (const Handle& handle : find_handles(workspace).all)
    EXPECT_NE(handle.grip.place, (Point{6, 1}));
  workspace.camera.zoom = 6;
  drag({6, 1}, {6, -40}, ctrl);
  EXPECT_EQ(outlines_of(drawing()),
            (Outlines{{{-100, 50}, {0, 0}, {3, 0}, {6, -40}, {9, 0}, {12, 1}, {100, 50}}}));
}

}  // namespace
}  // namespace linepick::test

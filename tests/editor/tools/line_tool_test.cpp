// Draws lines and paths with the Line tool, by dragging, clicking and typing.
#include <linepick/edit/layering.hpp>

#include "support/editor_fixture.hpp"

namespace linepick::test {
namespace {

class DrawingLines : public EditorFixture {
 protected:
  DrawingLines() {
    open(Drawing());
    tap('l');
  }
};

TEST_F(DrawingLines, ADragDrawsOneLineWithThePen) {
  workspace.pen.set_style({3, Cap::butt, {255, 0, 0}});
  drag({0, 0}, {80, 60});
  drag({200, 0}, {200, 50});
  EXPECT_EQ(outlines_of(drawing()), (Outlines{{{0, 0}, {80, 60}}, {{200, 0}, {200, 50}}}));
  EXPECT_EQ(line(0).style, workspace.pen.style());
}

TEST_F(DrawingLines, ClicksDrawOnePathUntilEnter) {
  for (const Point corner : Points{{0, 0}, {100, 0}, {100, 100}}) click(corner);
  tap(Key::enter);
  click({200, 200});
  EXPECT_EQ(outlines_of(drawing()), (Outlines{{{0, 0}, {100, 0}, {100, 100}}}));
  EXPECT_TRUE(well_formed(drawing()));
}

TEST_F(DrawingLines, AClickNearTheStartClosesThePath) {
  for (const Point corner : Points{{0, 0}, {100, 0}, {100, 100}, {2, -1}}) click(corner);
  EXPECT_EQ(outlines_of(drawing()), (Outlines{{{0, 0}, {100, 0}, {100, 100}, {0, 0}}}));
  EXPECT_TRUE(line(0).joined_a);
  EXPECT_FALSE(editor.cancel_gesture());
}

TEST_F(DrawingLines, ADoubleClickEndsThePathWithNoStub) {
  click({0, 0});
  double_click({100, 0});
  EXPECT_EQ(drawing().size(), 1);
  EXPECT_FALSE(editor.cancel_gesture());
}

TEST_F(DrawingLines, UndoTakesBackTheLastCornerAndThePathGoesOn) {
  for (const Point corner : Points{{0, 0}, {100, 0}, {100, 100}}) click(corner);
  tap('z', ctrl);
  hover({50, 50});
  EXPECT_EQ(outlines_of(drawing()), (Outlines{{{0, 0}, {100, 0}}}));
  click({50, 50});
  EXPECT_EQ(outlines_of(drawing()), (Outlines{{{0, 0}, {100, 0}, {50, 50}}}));
}

TEST_F(DrawingLines, TheViewFollowsALengthThatRunsOutOfIt) {
  click({0, 0});
  type("4000<0");
  tap(Key::enter);
  EXPECT_TRUE(workspace.camera.view().contains({0, 0}));
  EXPECT_TRUE(workspace.camera.view().contains({4000, 0}));
}

TEST_F(DrawingLines, ALockedLayerTakesNoLinesAndSaysSo) {
  open(Drawing({.layers = {{"Plan", true, true}}}));
  drag({0, 0}, {80, 60});
  EXPECT_EQ(drawing().size(), 0);
  EXPECT_THAT(workspace.notice.sentence(), testing::HasSubstr("locked"));
}

TEST_F(DrawingLines, ATypedLengthGoesTowardsThePointer) {
  open(Drawing({.unit = Unit::mm}));
  click({0, 0});
  hover({60, 2});
  type("1/2in");
  tap(Key::enter);
  hover({14, 80});
  type("2,5");
  tap(Key::enter);
  type("10<180");
  tap(Key::enter);
  EXPECT_THAT(outlines_of(drawing()).at(0),
              testing::ElementsAre(is_at(0, 0), is_at(12.7, 0), is_at(12.7, 2.5), is_at(2.7, 2.5)));
}

TEST_F(DrawingLines, AMistypedLengthDrawsNothingAndCanBeCorrected) {
  click({0, 0});
  hover({60, 0});
  type("12q");
  tap(Key::enter);
  EXPECT_THAT(workspace.notice.sentence(), testing::HasSubstr("not a length"));
  tap(Key::backspace);
  tap(Key::enter);
  EXPECT_EQ(outlines_of(drawing()), (Outlines{{{0, 0}, {12, 0}}}));
}

TEST_F(DrawingLines, TypedSidesThatComeBackToTheStartCloseThePath) {
  for (const int sides : {3, 5, 12}) {
    open(Drawing());
    click({17, 29});
    for (int side = 0; side < sides; ++side) {
      type("40<" + std::to_string(side * 360 / sides));
      tap(Key::enter);
    }
    EXPECT_TRUE(line(0).joined_a) << sides;
  }
}

TEST_F(DrawingLines, NothingIsDrawnOnALayerThatIsLockedMeanwhile) {
  for (const Point corner : Points{{0, 0}, {100, 0}}) click(corner);
  workspace.submit(change_layer(drawing(), 0, {"Layer 1", true, true}));
  for (const Point corner : Points{{100, 100}, {0, 100}}) click(corner);
  EXPECT_EQ(drawing().size(), 1);

  choose("add-layer");
  click({0, 200});
  workspace.pen.choose_layer(0);
  click({100, 200});
  EXPECT_EQ(drawing().size(), 1);
}

}  // namespace
}  // namespace linepick::test

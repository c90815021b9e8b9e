// Tests the commands that rotate, scale, flip, restack, copy and paste the selection, in an editor
// with no window.
#include <linepick/editor/actions/workspace_edits.hpp>
#include <linepick/io/svg/svg.hpp>

#include "support/editor_fixture.hpp"

namespace linepick::test {
namespace {

using testing::ElementsAre;

constexpr Color red{255, 0, 0};

class Arranging : public EditorFixture {
 protected:
  void select_an_ell(Properties properties = {}) {
    open(drawing_of({{{0, 0}, {100, 0}, {2}}, {{100, 0}, {100, 40}, {4}}}, std::move(properties)));
    choose("select-all");
  }

  std::vector<SegmentId> paint_order() const {
    return {drawing().paint_order().begin(), drawing().paint_order().end()};
  }
};

TEST_F(Arranging, QuarterTurnsAreExactAndGoInTheDirectionSeenOnScreen) {
  select_an_ell();
  choose("rotate-right");
  EXPECT_EQ(ends(0), (Points{{70, -30}, {70, 70}}));
  select_an_ell({.y_up = true});
  choose("rotate-right");
  EXPECT_EQ(ends(0), (Points{{30, 70}, {30, -30}}));
}

TEST_F(Arranging, AnyTurnKeepsJointsClosed) {
  select_an_ell();
  answer("rotate", "33,3");
  EXPECT_NEAR(degrees_of(line(0).b - line(0).a), -33.3, 1e-9);
  EXPECT_EQ(line(0).b, line(1).a);
}

TEST_F(Arranging, ScalingKeepsTheMiddleAndTheThickness) {
  select_an_ell();
  answer("scale", "150%");
  EXPECT_EQ(ends(0), (Points{{-25, -10}, {125, -10}}));
  EXPECT_EQ(line(0).style.width, 2);
}

TEST_F(Arranging, ATypedSizeKeepsProportionsUnlessToldNotTo) {
  select_an_ell();
  resize_selection(workspace, {50, 40}, workspace.settings.keep_proportions);
  EXPECT_EQ(line(1).b, (Point{50, 20}));
  choose("keep-proportions");
  resize_selection(workspace, {50, 30}, workspace.settings.keep_proportions);
  EXPECT_EQ(line(1).b, (Point{50, 30}));
}

TEST_F(Arranging, AnInvalidFactorIsAskedForAgain) {
  select_an_ell();
  choose("scale");
  for (const char* text : {"", "big", "0", "-2", "1/0"}) EXPECT_FALSE(enter(text));
  EXPECT_FALSE(can_undo());
}

TEST_F(Arranging, FlipsMirrorAboutTheMiddle) {
  select_an_ell();
  choose("flip-horizontal");
  EXPECT_EQ(ends(1), (Points{{0, 0}, {0, 40}}));
  choose("flip-vertical");
  EXPECT_EQ(ends(1), (Points{{0, 40}, {0, 0}}));
}

TEST_F(Arranging, MultiplyingThicknessKeepsTheDifferences) {
  select_an_ell();
  answer("multiply-thickness", "1/2");
  EXPECT_EQ(line(0).style.width, 1);
  EXPECT_EQ(line(1).style.width, 2);
  EXPECT_EQ(workspace.selection.summary().length, 140);
}

TEST_F(Arranging, RaiseAndLowerPassTheNextOverlappingLine) {
  open(drawing_of(
      {{{0, 0}, {100, 0}}, {{0, 200}, {100, 200}}, {{50, -50}, {50, 50}}, {{70, -50}, {70, 50}}}));
  click({20, 0});
  choose("raise");
  EXPECT_THAT(paint_order(), ElementsAre(1, 2, 0, 3));
  choose("raise-to-top");
  EXPECT_THAT(paint_order(), ElementsAre(1, 2, 3, 0));
  choose("lower");
  EXPECT_THAT(paint_order(), ElementsAre(1, 2, 0, 3));
  choose("lower-to-bottom");
  EXPECT_THAT(paint_order(), ElementsAre(0, 1, 2, 3));
}

TEST_F(Arranging, CutThenPastePutsTheSameLinesBackInAnyUnit) {
  for (const Unit unit : all_units) {
    SCOPED_TRACE(name_of(unit));
    select_an_ell({.unit = unit, .y_up = unit == Unit::cm});
    choose("join");
    const Drawing before = drawing();
    tap('x', ctrl);
    EXPECT_EQ(drawing().size(), 0);
    EXPECT_THAT(clipboard, testing::HasSubstr("<svg"));
    tap('v', ctrl);
    EXPECT_TRUE(same_drawing(drawing(), before));
    EXPECT_EQ(selected().size(), 2);
  }
}

TEST_F(Arranging, ACopyHasItsTrueSizeWithoutItsRootWhichInkscapeIgnores) {
  select_an_ell({.unit = Unit::in});
  tap('c', ctrl);
  EXPECT_THAT(clipboard, testing::Not(testing::HasSubstr("groupmode")));
  const Drawing pasted = read_svg("<svg>" + clipboard.substr(clipboard.find("<g "))).drawing;
  EXPECT_EQ(pasted[0].b, (Point{100 * 96, 0}));
  EXPECT_EQ(pasted[0].style.width, line(0).style.width * 96);
}

TEST_F(Arranging, APasteIntoAnotherDrawingKeepsItsTrueSizeAndOrientation) {
  select_an_ell({.unit = Unit::mm});
  tap('c', ctrl);
  open(Drawing({.unit = Unit::cm, .y_up = true}));
  tap('v', ctrl);
  EXPECT_THAT(ends(1), ElementsAre(is_at(10, 0), is_at(10, -4)));
  EXPECT_DOUBLE_EQ(line(1).style.width, 0.4);
}

TEST_F(Arranging, APasteThatWouldBeOutOfSightGoesToTheMiddle) {
  select_an_ell();
  tap('c', ctrl);
  workspace.camera.centre = {9000, 9000};
  tap('v', ctrl);
  EXPECT_THAT(workspace.selection.summary().bounds.centre(), is_at(9000, 9000));
}

TEST_F(Arranging, OtherTextIsNotPasted) {
  select_an_ell();
  clipboard = "a shopping list";
  tap('v', ctrl);
  EXPECT_FALSE(can_undo());
  EXPECT_THAT(workspace.notice.sentence(), testing::HasSubstr("no lines"));
}

TEST_F(Arranging, ADuplicateIsSelectedBesideItsOriginal) {
  select_an_ell();
  tap('d', ctrl);
  EXPECT_THAT(selected(), ElementsAre(2, 3));
  EXPECT_EQ(ends(2), (Points{{10, 10}, {110, 10}}));
}

TEST_F(Arranging, ATypedEndTakesItsNeighbourAlong) {
  open(path_through({{0, 0}, {100, 0}, {100, 100}}));
  click({50, 0});
  move_selected_end(workspace, {0, End::b}, {120.5, 3});
  EXPECT_EQ(outlines_of(drawing()), (Outlines{{{0, 0}, {120.5, 3}, {100, 100}}}));
}

TEST_F(Arranging, ANewUnitKeepsEitherTheNumbersOrTheSize) {
  select_an_ell({.unit = Unit::mm, .token = Token{{50, 20}, 5}});
  change_unit_and_page(workspace,
                       {Unit::cm, scale_between(Unit::mm, Unit::cm), Page{{0, 0}, {21, 29.7}}});
  EXPECT_THAT(line(1).b, is_at(10, 4));
  EXPECT_DOUBLE_EQ(workspace.properties().token->radius, 0.5);
  EXPECT_EQ(workspace.properties().page->size.y, 29.7);
  change_unit_and_page(workspace, {Unit::in});
  EXPECT_THAT(line(1).b, is_at(10, 4));
  EXPECT_EQ(workspace.properties().unit, Unit::in);
}

TEST_F(Arranging, SelectingByWhatLinesShare) {
  open(drawing_of({{{0, 0}, {100, 0}, {2}},
                   {{100, 0}, {100, 100}, {4, Cap::round, red}},
                   {{200, 0}, {300, 0}, {2, Cap::round, red}},
                   {{0, 100}, {100, 100}, {6}}}));
  const auto from_the_first = [&](std::string_view command) {
    click({50, 0});
    choose(command);
    return selected();
  };
  EXPECT_THAT(from_the_first("select-connected"), ElementsAre(0, 1, 3));
  EXPECT_THAT(from_the_first("select-same-thickness"), ElementsAre(0, 2));
  EXPECT_THAT(from_the_first("select-same-color"), ElementsAre(0, 3));
  EXPECT_THAT(from_the_first("select-inverse"), ElementsAre(1, 2, 3));
  choose("select-none");
  EXPECT_TRUE(selected().empty());
}

}  // namespace
}  // namespace linepick::test

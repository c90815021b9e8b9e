#include <linepick/edit/moving.hpp>
#include <linepick/edit/unit_and_page.hpp>
#include <linepick/io/svg/svg.hpp>

#include "support/at_the_desk.hpp"

namespace linepick::test {
namespace {

using testing::ElementsAre;

constexpr Color red{255, 0, 0};

class Arranging : public AtTheDesk {
 protected:
  void select_an_ell(Properties properties = {}) {
    open(drawing_of({{{0, 0}, {100, 0}, {2}}, {{100, 0}, {100, 40}, {4}}}, std::move(properties)));
    choose("All");
  }

  std::vector<SegmentId> paint_order() const {
    return {drawing().paint_order().begin(), drawing().paint_order().end()};
  }
};

TEST_F(Arranging, QuarterTurnsAreExactAndGoTheWayTheyLook) {
  select_an_ell();
  choose("Rotate Right");
  EXPECT_EQ(ends(0), (Points{{70, -30}, {70, 70}}));
  select_an_ell({.y_up = true});
  choose("Rotate Right");
  EXPECT_EQ(ends(0), (Points{{30, 70}, {30, -30}}));
}

TEST_F(Arranging, AnyTurnKeepsJointsClosed) {
  select_an_ell();
  answer("Rotate...", "33,3");
  EXPECT_NEAR(degrees_of(line(0).b - line(0).a), -33.3, 1e-9);
  EXPECT_EQ(line(0).b, line(1).a);
}

TEST_F(Arranging, ScalingKeepsTheMiddleAndTheThickness) {
  select_an_ell();
  answer("Scale...", "150%");
  EXPECT_EQ(ends(0), (Points{{-25, -10}, {125, -10}}));
  EXPECT_EQ(line(0).style.width, 2);
}

TEST_F(Arranging, ATypedSizeKeepsProportionsUnlessToldNotTo) {
  select_an_ell();
  resize_selection(space, {50, 40});
  EXPECT_EQ(line(1).b, (Point{50, 20}));
  choose("Keep Proportions");
  resize_selection(space, {50, 30});
  EXPECT_EQ(line(1).b, (Point{50, 30}));
}

TEST_F(Arranging, AFactorThatIsNoneIsAskedForAgain) {
  select_an_ell();
  choose("Scale...");
  for (const char* text : {"", "big", "0", "-2", "1/0"}) EXPECT_FALSE(editor.dialogs.enter(text));
  EXPECT_FALSE(can_undo());
}

TEST_F(Arranging, FlipsMirrorAboutTheMiddle) {
  select_an_ell();
  choose("Flip Left to Right");
  EXPECT_EQ(ends(1), (Points{{0, 0}, {0, 40}}));
  choose("Flip Upside Down");
  EXPECT_EQ(ends(1), (Points{{0, 40}, {0, 0}}));
}

TEST_F(Arranging, MultiplyingThicknessKeepsTheDifferences) {
  select_an_ell();
  answer("Multiply Thickness...", "1/2");
  EXPECT_EQ(line(0).style.width, 1);
  EXPECT_EQ(line(1).style.width, 2);
  EXPECT_EQ(space.summary().length, 140);
}

TEST_F(Arranging, RaiseAndLowerPassTheNextLineThatIsInTheWay) {
  open(drawing_of(
      {{{0, 0}, {100, 0}}, {{0, 200}, {100, 200}}, {{50, -50}, {50, 50}}, {{70, -50}, {70, 50}}}));
  click({20, 0});
  choose("Raise");
  EXPECT_THAT(paint_order(), ElementsAre(1, 2, 0, 3));
  choose("Raise to Top");
  EXPECT_THAT(paint_order(), ElementsAre(1, 2, 3, 0));
  choose("Lower");
  EXPECT_THAT(paint_order(), ElementsAre(1, 2, 0, 3));
  choose("Lower to Bottom");
  EXPECT_THAT(paint_order(), ElementsAre(0, 1, 2, 3));
}

TEST_F(Arranging, CutThenPastePutsTheSameLinesBackInAnyUnit) {
  for (const Unit unit : all_units) {
    SCOPED_TRACE(name_of(unit));
    select_an_ell({.unit = unit, .y_up = unit == Unit::cm});
    choose("Join");
    const Drawing before = drawing();
    tap('x', ctrl);
    EXPECT_EQ(drawing().size(), 0);
    EXPECT_THAT(clipboard, testing::HasSubstr("<svg"));
    tap('v', ctrl);
    EXPECT_TRUE(same_drawing(drawing(), before));
    EXPECT_EQ(selected().size(), 2);
  }
}

TEST_F(Arranging, ACopyHasItsTrueSizeWithoutItsRootWhichInkscapePassesOver) {
  select_an_ell({.unit = Unit::in});
  tap('c', ctrl);
  EXPECT_THAT(clipboard, testing::Not(testing::HasSubstr("groupmode")));
  const Drawing pasted = read_svg("<svg>" + clipboard.substr(clipboard.find("<g "))).drawing;
  EXPECT_EQ(pasted[0].b, (Point{100 * 96, 0}));
  EXPECT_EQ(pasted[0].style.width, line(0).style.width * 96);
}

TEST_F(Arranging, APasteIntoAnotherDrawingKeepsItsTrueSizeAndItsWayUp) {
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
  space.camera.centre = {9000, 9000};
  tap('v', ctrl);
  EXPECT_THAT(space.summary().bounds.centre(), is_at(9000, 9000));
}

TEST_F(Arranging, OtherTextIsNotPasted) {
  select_an_ell();
  clipboard = "a shopping list";
  tap('v', ctrl);
  EXPECT_FALSE(can_undo());
  EXPECT_THAT(space.notice, testing::HasSubstr("no lines"));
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
  move_end(space, {0, End::b}, {120.5, 3});
  EXPECT_EQ(outlines_of(drawing()), (Outlines{{{0, 0}, {120.5, 3}, {100, 100}}}));
}

TEST_F(Arranging, ANewUnitKeepsEitherTheNumbersOrTheSize) {
  select_an_ell({.unit = Unit::mm, .token = Token{{50, 20}, 5}});
  set_up_drawing(space, {Unit::cm, true, Page{{0, 0}, {21, 29.7}}});
  EXPECT_THAT(line(1).b, is_at(10, 4));
  EXPECT_DOUBLE_EQ(space.properties().token->radius, 0.5);
  EXPECT_EQ(space.properties().page->size.y, 29.7);
  set_up_drawing(space, {Unit::in, false});
  EXPECT_THAT(line(1).b, is_at(10, 4));
  EXPECT_EQ(space.properties().unit, Unit::in);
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
  EXPECT_THAT(from_the_first("Connected"), ElementsAre(0, 1, 3));
  EXPECT_THAT(from_the_first("Same Thickness"), ElementsAre(0, 2));
  EXPECT_THAT(from_the_first("Same Colour"), ElementsAre(0, 3));
  EXPECT_THAT(from_the_first("Invert"), ElementsAre(1, 2, 3));
  choose("None");
  EXPECT_TRUE(selected().empty());
}

TEST(Menus, NoShortcutHasTwoMeanings) {
  for (const Menu& menu : menus()) {
    for (const Command& command : menu.groups | std::views::join) {
      EXPECT_EQ(&command_named(command.name), &command);
      for (const auto [key, modifiers] : command.shortcuts) {
        EXPECT_TRUE(key == Key::none || command_for({key, modifiers}) == &command) << command.name;
      }
    }
  }
}

}  // namespace
}  // namespace linepick::test

// Tests the tools that draw, cut and measure to exact sizes, with simulated clicks and typing.
#include "support/curves.hpp"
#include "support/editor_fixture.hpp"

namespace linepick::test {
namespace {

using testing::HasSubstr;
using testing::SizeIs;

class ToSize : public EditorFixture {
 protected:
  ToSize() { open(Drawing({.unit = Unit::mm})); }

  void put(std::string_view text) {
    type(text);
    tap(Key::enter);
  }
  const Preview& preview() const { return workspace.feedback.preview(); }
  Outlines corners() const { return outlines_of(drawing()); }
};

TEST_F(ToSize, ALineIsTypedFromItsFirstCorner) {
  tap('l');
  for (const char* text : {"10 20", "@30 0", "2,5;50", "@-1 -2*3", "210-2*15 -5", "1 1/2<90"})
    put(text);
  EXPECT_EQ(corners(),
            (Outlines{{{10, 20}, {40, 20}, {2.5, 50}, {1.5, 44}, {180, -5}, {180, -6.5}}}));
}

TEST_F(ToSize, AFirstPointMayBeTypedFromWhereThePointerHasSnapped) {
  open(drawing_of({{{100, 100}, {200, 100}}}));
  tap('e');
  hover({102, 99});
  put("@5 -5");
  put("3.2");
  EXPECT_EQ(arc_in(drawing(), 1), Arc::of_circle({105, 95}, 1.6));
}

// Keys that queue up behind a slow frame arrive with no update between them.
TEST_F(ToSize, AToolKnowsWhereThePointerIsAsSoonAsItIsActivated) {
  hover({90, 90});
  tap('s');
  put("0 0");
  put("12x3");
  EXPECT_EQ(corners(), (Outlines{{{0, 0}, {12, 0}, {12, 3}, {0, 3}, {0, 0}}}));
}

TEST_F(ToSize, ARectangleIsDraggedClickedOrTypedAndIsOneUndoStep) {
  tap('s');
  drag({0, 0}, {50, -30});
  click({100, 0});
  hover({150, 20}, shift);
  EXPECT_EQ(preview().label, "50 x 50 mm");
  click({150, 50});
  put("200 0");
  hover({150, 90});
  put("12x3");
  EXPECT_EQ(corners(), (Outlines{{{0, -30}, {50, -30}, {50, 0}, {0, 0}, {0, -30}},
                                 {{100, 0}, {150, 0}, {150, 50}, {100, 50}, {100, 0}},
                                 {{188, 0}, {200, 0}, {200, 3}, {188, 3}, {188, 0}}}));
  EXPECT_THAT(selected(), SizeIs(4));
  choose("undo");
  EXPECT_THAT(corners(), SizeIs(2));
}

TEST_F(ToSize, AnArcGoesThroughAPointOrHasATypedRadius) {
  tap('a');
  for (const Point point : {Point{-50, 0}, {50, 0}, {0, 50}}) click(point);
  EXPECT_THAT(lines_of(drawing()).at(0).at(0.5), is_at(0, 50));
  for (const Point point : {Point{-40, 100}, {40, 100}}) click(point);
  hover({0, 90});
  put("30");
  EXPECT_THAT(preview().error_message, HasSubstr("at least 40 mm"));
  put("50");
  EXPECT_THAT(arc_in(drawing(), 1).centre(), is_at(0, 130));
}

TEST_F(ToSize, APolygonIsSizedAcrossItsCornersOrItsFlats) {
  tap('y');
  for (const bool across_flats : {false, true}) {
    workspace.options.across_flats = across_flats;
    click({0, 0});
    hover({60, 2});
    put("10");
    EXPECT_EQ(workspace.selection.size(), 6);
    EXPECT_NEAR(workspace.selection.summary().centre_line_bounds.size().x, 10, 1e-12);
    EXPECT_NEAR(length(line(0)), across_flats ? 10 / std::sqrt(3) : 5, 1e-12);
    open(Drawing());
  }
}

TEST_F(ToSize, ABadNumberIsAnsweredBesideThePointerAndChangesNothing) {
  for (const auto& [tool, good, bad] : {std::tuple{'l', "", "5"},
                                        {'l', "0 0", "5 apples"},
                                        {'s', "0 0", "12"},
                                        {'s', "0 0", "0x3"},
                                        {'e', "0 0", "-3"},
                                        {'y', "0 0", "1/0"},
                                        {'q', "", "1;2;3"},
                                        {'u', "", "0"},
                                        {'w', "", "8 -1"}}) {
    tap(static_cast<char32_t>(tool));
    if (*good != '\0') put(good);
    put(bad);
    editor.update();
    EXPECT_NE(preview().error_message, "") << bad;
    EXPECT_THAT(preview().label, testing::StartsWith(bad));
    EXPECT_FALSE(can_undo());
    tap(Key::escape);
  }
}

TEST_F(ToSize, ACornerIsRoundedAndADoorwayCutByTypingAndClicking) {
  open(path_through({{-300, -200}, {300, -200}, {300, 200}, {-300, 200}}, true, {10}));
  tap('u');
  type("25");
  hover({295, 190});
  EXPECT_THAT(preview().to_be_added, SizeIs(1));
  click({295, 190});
  EXPECT_EQ(arc_in(drawing(), 2), Arc::of_circle({275, 175}, 25, 0, 90));
  tap('w');
  put("80 30");
  hover({-200, -198});
  EXPECT_EQ(preview().label, "80 wide\n30 from the corner");
  click({-200, -198});
  EXPECT_EQ(corners().at(0).front(), (Point{-185, -200}));
  EXPECT_EQ(corners().at(0).back(), (Point{-265, -200}));
}

TEST_F(ToSize, TheCropToolTakesEverythingUnlessSomethingIsSelected) {
  open(drawing_of({{{-90, 0}, {90, 0}}, {{-90, 20}, {90, 20}}}));
  tap('q');
  drag({-70, -50}, {70, 50});
  EXPECT_EQ(corners(), (Outlines{{{-70, 0}, {70, 0}}, {{-70, 20}, {70, 20}}}));
  workspace.selection.set({0});
  workspace.options.crop_keeps = Keep::outside;
  drag({0, -50}, {99, 50});
  EXPECT_EQ(corners(), (Outlines{{{-70, 0}, {0, 0}}, {{-70, 20}, {70, 20}}}));
}

TEST_F(ToSize, HolesAreMeasuredByTheirCentresAndTheGapBetweenTheirInk) {
  open(
      curved("<circle cx='0' cy='0' r='20'/><circle cx='120' cy='50' r='30'/>"
             "<path d='M-120-20h40v40'/><path d='M-120-20v40h40'/>"));
  tap('d');
  click({2, 1});
  click({118, 52});
  hover({300, 0});
  const Measurement between_circles = preview().measurement.value();
  EXPECT_EQ(between_circles.to - between_circles.from, (Point{120, 50}));
  EXPECT_NEAR(between_circles.gap.value().width, 130 - 50 - 0.1, 1e-4);
  drag({-98, 2}, {1, 1});
  EXPECT_EQ(preview().measurement.value().from, (Point{-100, 0}));
  EXPECT_NEAR(preview().measurement->gap.value().width, 60 - 0.1, 1e-4);
  drag({200, 200}, {1, 1});
  EXPECT_FALSE(preview().measurement.value().gap);
  EXPECT_FALSE(can_undo());
  tap(Key::escape);
  EXPECT_FALSE(preview().measurement);
}

TEST_F(ToSize, TheGapBetweenParallelWallsIsShownWhereItWasAskedFor) {
  open(drawing_of({{{0, -200}, {0, 200}, {10}}, {{100, -200}, {100, 200}, {20}}}));
  tap('d');
  drag({1, 70}, {99, 90});
  const Gap gap = preview().measurement.value().gap.value();
  EXPECT_EQ(gap.width, 85);
  EXPECT_THAT(gap.from, is_at(5, 70));
}

TEST_F(ToSize, EveryDragSaysHowFarItHasGone) {
  open(drawing_of({{{0, 0}, {100, 0}}}, {.unit = Unit::mm}));
  for (const auto& [from, to, label] :
       {std::tuple{Point{30, 0}, Point{60, 40}, "50 mm   307°\ndx 30   dy 40"},
        {{100, 0}, {0, -70}, "70 mm   90°\ndx -100   dy -70"},
        {{0, 50}, {30, 70}, "30 x 20 mm"}}) {
    press(from);
    hover(to);
    EXPECT_EQ(preview().label, label);
    tap(Key::escape);
    release(to);
  }
}

TEST_F(ToSize, PointsSnapToTheDrawingsOwnGridAndToWhereALineCrossesIt) {
  open(drawing_of({{{0, 0}, {400, 100}}}));
  run_with(command_with_id("grid"), editor, {50.0, 5.0, 10.0});
  tap('l');
  click({150, -80});
  click({102, 27});
  EXPECT_EQ(ends(1), (Points{{155, -90}, {105, 26.25}}));
  workspace.camera.zoom = 0.03;
  EXPECT_EQ(workspace.shown_grid(), (Grid{250, {5, 10}}));
  workspace.camera.zoom = 30;
  EXPECT_EQ(workspace.shown_grid().spacing, 50);
}

TEST_F(ToSize, ANudgeGoesByTheStepThatWasSetOrElseByTheGrid) {
  open(drawing_of({{{0, 0}, {9, 0}}}));
  choose("select-all");
  run_with(command_with_id("grid"), editor, {50.0, 0.0, 0.0});
  tap(Key::right);
  answer("nudge-step", "0.25");
  tap(Key::down, shift);
  EXPECT_EQ(line(0).a, (Point{50, 2.5}));
  EXPECT_EQ(workspace.notice.message(), "Nudged by 2.5");
}

TEST_F(ToSize, AFormShowsWhatItWouldDoAndStaysOpenIfThatIsRefused) {
  open(curved("<rect width='20' height='20'/>"));
  choose("kerf");
  editor.dialogs.arguments->texts[0] = "2";
  update_proposal(editor);
  EXPECT_THAT(editor.dialogs.arguments->outcome, HasSubstr("1 outline out"));
  EXPECT_EQ(editor.dialogs.arguments->edit_preview.added.at(0).a, (Point{-1, -1}));
  editor.dialogs.arguments->texts[0] = "0";
  EXPECT_FALSE(submit_form(editor));
  EXPECT_THAT(editor.dialogs.arguments->error_message, HasSubstr("cannot be 0"));
  EXPECT_FALSE(can_undo());
}

TEST_F(ToSize, ALayersPenIsSummedUpAfterEachEditEvenForABigDrawing) {
  open(drawing_of({{{0, 0}, {3, 4}, {2}}}));
  choose("select-all");
  for (const int copies : {2, 15'000}) {
    run_with(command_with_id("array"), editor, {copies, 1, 1.0, 0.0});
    for (editor.layers.update(); editor.layers.working(); editor.layers.update())
      std::this_thread::yield();
    EXPECT_EQ(editor.layers.of(0)->length, 5.0 * static_cast<double>(drawing().size()));
    EXPECT_EQ(editor.layers.of(0)->max_width, 2);
  }
}

}  // namespace
}  // namespace linepick::test

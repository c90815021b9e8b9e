// Tests clicking, dragging, typing, undo and saving in the real program, which xdotool drives.
#include <linepick/io/formats.hpp>

#include "support/drawings.hpp"
#include "window/real_window.hpp"

namespace linepick::test {
namespace {

constexpr Point slider_left{40, 73};
constexpr Point slider_right{150, 73};
constexpr Point thickness_field{210, 73};

Drawing three_lines() {
  return drawing_of({{{20, 20}, {80, 20}}, {{20, 50}, {80, 50}}, {{20, 80}, {80, 80}}},
                    {.unit = Unit::mm, .page = Page{{0, 0}, {100, 100}}});
}

class AtEachScale : public RealWindow, public testing::WithParamInterface<double> {};

TEST_P(AtEachScale, ClickDragSliderUndoAndSave) {
  ASSERT_NO_FATAL_FAILURE(start(three_lines(), GetParam()));
  xdotool(fmt::format("mousemove {} click 1", at({30, 50.4})));
  xdotool(
      fmt::format("mousemove {} mousedown 1 mousemove {} mouseup 1", at({40, 50}), at({47, 62})));
  ASSERT_TRUE(title_becomes("*drawing.svg - linepick"));
  xdotool(fmt::format("mousemove {} mousedown 1 mousemove {} mouseup 1", in_sidebar(slider_left),
                      in_sidebar(slider_right)));

  const Drawing edited = save();
  EXPECT_THAT(edited[1].a, is_at(27, 62, 0.3));
  EXPECT_THAT(edited[1].b, is_at(87, 62, 0.3));
  EXPECT_GT(edited[1].style.width, 3);
  EXPECT_EQ(edited[0], three_lines()[0]);

  xdotool("key ctrl+z");
  const Drawing moved = save();
  EXPECT_EQ(moved[1].style.width, 1);
  EXPECT_EQ(moved[1].a, edited[1].a);

  xdotool("key ctrl+z");
  EXPECT_TRUE(same_drawing(save(), three_lines()));
  xdotool("key ctrl+q");
  EXPECT_EQ(program->wait(), 0);
}

INSTANTIATE_TEST_SUITE_P(RealWindow, AtEachScale, testing::Values(1.0, 2.0));

TEST_F(RealWindow, QuickClicksAndKeysAreAllReceived) {
  ASSERT_NO_FATAL_FAILURE(start(three_lines()));
  std::string burst;
  for (int i = 0; i < 21; ++i) {
    burst += fmt::format("mousemove {} mousedown 1 mouseup 1 key --delay 0 bracketright ",
                         at({50, 20.0 + 30 * (i % 3)}));
  }
  xdotool(burst);
  for (const Segment& line : segments_of(save()))
    EXPECT_DOUBLE_EQ(line.style.width, std::pow(1.25, 7));
}

TEST_F(RealWindow, ADragGoesOnOverThePanels) {
  ASSERT_NO_FATAL_FAILURE(start(three_lines()));
  xdotool_and_wait(
      fmt::format("mousemove {} mousedown 1 mousemove {}", at({50, 20}), in_sidebar(slider_right)));
  xdotool("mouseup 1");
  const Drawing saved = save();
  EXPECT_GT(saved[0].a.x, 100);
  EXPECT_EQ(saved[0].style.width, 1);
}

TEST_F(RealWindow, TypingIsNotTakenForShortcutsAndGoesToTheLineThatWasSelected) {
  ASSERT_NO_FATAL_FAILURE(start(three_lines()));
  xdotool(fmt::format("mousemove {} click 1 mousemove {} click 1", at({50, 20}),
                      in_sidebar(thickness_field)));
  xdotool("type '1/8inl'");
  xdotool(fmt::format("key BackSpace mousemove {} click 1 key Delete", at({50, 80})));
  const Drawing saved = save();
  EXPECT_EQ(saved[0].style.width, 3.175);
  EXPECT_EQ(outlines_of(saved).back().front(), (Point{20, 50}));
}

TEST_F(RealWindow, SaveAsTakesATypedNameAndQuitAsksAboutUnsavedWork) {
  ASSERT_NO_FATAL_FAILURE(start(three_lines()));
  xdotool("key ctrl+shift+s type '100%s ##1'");
  xdotool("key Return");
  ASSERT_TRUE(title_becomes("100%s ##1.svg - linepick"));

  xdotool("key ctrl+a Delete ctrl+q Escape ctrl+z ctrl+a bracketright ctrl+q Return");
  EXPECT_EQ(program->wait(), 0);
  EXPECT_EQ(read_file(folder / "100%s ##1.svg").drawing[2].style.width, 1.25);
}

TEST_F(RealWindow, ShowsAFilesFillAndSavesJustTheLineThatWasDragged) {
  const auto file = [](std::string_view y) {
    return fmt::format(
        R"(<svg width="100mm" height="100mm" viewBox="0 0 100 100"><text y="9">Hall</text>
<rect x="10" y="60" width="30" height="30" fill="red" stroke="black"/>
<line id="wall" x1="20" y1="{0}" x2="80" y2="{0}" stroke="black"/></svg>)",
        y);
  };
  ASSERT_NO_FATAL_FAILURE(start_on(file("20")));
  EXPECT_TRUE(eventually([&] { return color_at({24, 74}).green < 150; }));
  xdotool(
      fmt::format("mousemove {} mousedown 1 mousemove {} mouseup 1", at({40, 20}), at({40, 40})));
  ASSERT_TRUE(title_becomes("*drawing.svg - linepick"));
  const double y = save()[4].a.y;
  EXPECT_NEAR(y, 40, 0.5);
  EXPECT_EQ(read_bytes(folder / "drawing.svg"), file(fmt::format("{}", y)));
}

}  // namespace
}  // namespace linepick::test

// Tests that the real program, which xdotool drives, exports the same G-code as the command line.
#include "support/drawings.hpp"
#include "window/real_window.hpp"

namespace linepick::test {
namespace {

// The keys that open the forms are letters, which must not be typed into them.
TEST_F(RealWindow, APlotGoesFromItsFileToTheSameGcodeAsByTheCommandLine) {
  Dice dice(1);
  ASSERT_NO_FATAL_FAILURE(start(random_drawing(dice, 60, 200, {.unit = Unit::mm})));
  ASSERT_EQ(shell(folder, "linepick edit drawing.svg expected.gcode order").status, 0);
  xdotool("key ctrl+shift+p shift+o Return");
  ASSERT_TRUE(title_becomes("*drawing.svg - linepick"));
  xdotool("key ctrl+shift+g Return");
  ASSERT_TRUE(eventually([&] { return fs::exists(folder / "drawing.gcode"); }));
  EXPECT_EQ(read_bytes(folder / "drawing.gcode"), read_bytes(folder / "expected.gcode"));
}

}  // namespace
}  // namespace linepick::test

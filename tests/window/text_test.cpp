// Tests lettering a plate in the real program.
#include <linepick/platform/disk.hpp>

#include "window/real_window.hpp"

namespace linepick::test {
namespace {

constexpr Point font_list_for_new_text{160, 49};

TEST_F(RealWindow, APlateIsLetteredInASingleStrokeFontAndSavedWhileTyping) {
  const std::string plate =
      "<rect x='10' y='10' width='380' height='280' fill='none' stroke='red'/>\n";
  ASSERT_NO_FATAL_FAILURE(start_on(
      "<svg xmlns='http://www.w3.org/2000/svg' width='400' height='300'>\n" + plate + "</svg>\n"));
  xdotool_and_wait("key ctrl+t");
  xdotool_and_wait("mousemove " + in_sidebar(font_list_for_new_text) + " click 1");
  xdotool_and_wait("type hershey");
  xdotool_and_wait("key Return");
  xdotool_and_wait("mousemove " + at({100, 150}) + " click 1");
  // Each of these is a shortcut too.
  xdotool_and_wait("type 'L /vx'");
  xdotool_and_wait("key BackSpace");

  EXPECT_EQ(save().size(), 4 + 2 + 1 + 2) << "the plate, and the strokes of L, / and v";
  EXPECT_THAT(read_bytes(folder / "drawing.svg"), testing::HasSubstr(plate));
}

}  // namespace
}  // namespace linepick::test

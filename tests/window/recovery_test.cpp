// Kills the real program, and tests that its next run recovers the unsaved work.
#include <csignal>

#include "support/drawings.hpp"
#include "window/real_window.hpp"

namespace linepick::test {
namespace {

TEST_F(RealWindow, WorkComesBackAfterTheProgramIsKilled) {
  ASSERT_NO_FATAL_FAILURE(start(drawing_of({{{0, 0}, {100, 50}, {2}}})));
  xdotool("key ctrl+a bracketright");
  ASSERT_TRUE(eventually(
      [&] { return shell(folder, "ls state/linepick/recovery/*/drawing.svg").status == 0; }));
  program->send(SIGKILL);
  program->wait();

  launch("");
  ASSERT_TRUE(title_becomes("Widths and Caps - linepick"));
  xdotool("mousemove 310 310 key Return");
  ASSERT_TRUE(title_becomes("*drawing.svg - linepick"));
  EXPECT_EQ(save()[0].style.width, 2.5);
}

}  // namespace
}  // namespace linepick::test

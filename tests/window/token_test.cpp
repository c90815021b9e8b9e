// Tests walking the token with held keys in the real program, which xdotool drives.
#include "support/drawings.hpp"
#include "window/real_window.hpp"

namespace linepick::test {
namespace {

// Walking leaves no trace in the file, so this looks at the screen.
TEST_F(RealWindow, HeldArrowKeysWalkTheTokenUpToAWallAndAlongIt) {
  ASSERT_NO_FATAL_FAILURE(
      start(drawing_of({{{60, 0}, {60, 100}, {2}}, {{0, 80}, {100, 80}, {2}}},
                       {.page = Page{{0, 0}, {100, 100}}, .token = Token{{30, 50}, 5}})));
  double y = 50;
  const auto token_covers = [&](double x) {
    const Color color = color_at({x, y});
    return color.blue > 200 && color.green < 170;
  };
  ASSERT_TRUE(eventually([&] { return token_covers(30); }));

  xdotool("key t keydown Right");
  EXPECT_TRUE(eventually([&] { return token_covers(58.3); }));
  // It is pushed against the wall all the way down to the corner.
  xdotool("keydown Down");
  y = 78.3;
  EXPECT_TRUE(eventually([&] { return token_covers(54); }));
  xdotool_and_wait("keyup Down keyup Right");
  y = 74;
  EXPECT_TRUE(token_covers(58.3));
  EXPECT_TRUE(token_covers(49.7));
  EXPECT_FALSE(token_covers(48.3));
  EXPECT_FALSE(token_covers(63));
  EXPECT_TRUE(title_becomes("drawing.svg - linepick"));
}

}  // namespace
}  // namespace linepick::test

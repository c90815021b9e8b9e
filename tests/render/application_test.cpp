#include "window/application.hpp"

#include <gtest/gtest.h>

#include "render/offscreen.hpp"
#include "render/snapshot.hpp"

namespace linepick::test {
namespace {

Image settled(Application& application, double scale) {
  const gl::Target target({static_cast<int>(800 * scale), static_cast<int>(520 * scale)});
  RawInput none;
  for (int frame = 0; frame < 4; ++frame)
    application.frame(none, {target.size().box().size(), scale}, target.framebuffer());
  return read_pixels(target);
}

// A Wayland window learns its scale after its first frame, and any window may change monitors.
TEST(Application, LooksTheSameAfterAChangeOfScaleAsIfItHadBegunThere) {
  const OffscreenContext context;
  const Image expected = [] {
    Application fresh;
    return settled(fresh, 2);
  }();
  Application moved;
  settled(moved, 1);
  EXPECT_TRUE(settled(moved, 2).pixels == expected.pixels);
}

}  // namespace
}  // namespace linepick::test

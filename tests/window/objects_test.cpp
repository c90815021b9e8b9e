// Tests dragging a group by a fill, and recolouring one of its shapes, in the real program.
#include <fmt/core.h>

#include <linepick/platform/disk.hpp>

#include "window/real_window.hpp"

namespace linepick::test {
namespace {

constexpr Point blue_fill_swatch{240, 49};

TEST_F(RealWindow, AHouseIsDraggedByItsMiddleAndItsRoofIsRecoloured) {
  const std::string sky = "<rect x='10' y='10' width='380' height='280' fill='#ccddff'/>\n";
  ASSERT_NO_FATAL_FAILURE(start_on(
      "<svg xmlns='http://www.w3.org/2000/svg' width='400' height='300'>\n" + sky +
      "<g stroke='black'>\n<rect x='60' y='140' width='100' height='100' fill='#ffaa00'/>\n"
      "<polygon points='50,140 110,70 170,140' fill='#aa0000'/>\n</g>\n</svg>\n"));

  xdotool_and_wait(fmt::format("mousemove {} mousedown 1 mousemove {} mouseup 1", at({110, 190}),
                               at({280, 190})));
  EXPECT_EQ(color_at({280, 190}), (Color{0xff, 0xaa, 0}));
  EXPECT_EQ(color_at({280, 115}), (Color{0xaa, 0, 0}));
  EXPECT_EQ(color_at({110, 190}), (Color{0xcc, 0xdd, 0xff}));

  xdotool_and_wait("mousemove " + at({280, 115}) + " click 1");
  xdotool_and_wait("mousemove " + in_sidebar(blue_fill_swatch) + " click 1");
  EXPECT_EQ(color_at({280, 115}), (Color{0, 0, 0xff}));
  EXPECT_EQ(color_at({280, 190}), (Color{0xff, 0xaa, 0}));

  save();
  EXPECT_THAT(read_bytes(folder / "drawing.svg"),
              testing::AllOf(testing::HasSubstr(sky), testing::HasSubstr("#0000ff"),
                             testing::Not(testing::HasSubstr("#aa0000"))));
}

}  // namespace
}  // namespace linepick::test

// Tests picking a mitre and tapering a line in the real program, which xdotool drives.
#include "support/strokes.hpp"

#include <fmt/core.h>

#include "window/real_window.hpp"

namespace linepick::test {
namespace {

constexpr Point link_button{245, 45};
constexpr Point end_slider_left{30, 107};

TEST_F(RealWindow, AWallIsClickedByItsTipAndTaperedByHandleAndBySlider) {
  DrawingBuilder builder;
  builder.properties = {.unit = Unit::mm, .page = Page{{0, 0}, {100, 100}}};
  builder.style = wall;
  builder.polyline({{10, 20}, {60, 50}, {10, 50}});
  ASSERT_NO_FATAL_FAILURE(start(std::move(builder).finish()));

  // It is 14 mm from the joint, and so far from any round one.
  EXPECT_EQ(color_at({73, 54}), Color{});
  const auto click = [&](const std::string& pixel) {
    xdotool_and_wait("mousemove " + pixel + " click 1");
  };
  click(at({73, 54}));
  xdotool(
      fmt::format("mousemove {} mousedown 1 mousemove {} mouseup 1", at({10, 55}), at({10, 60})));
  const auto by_handle = widths_in(save());
  EXPECT_EQ(by_handle[0], std::pair(10.0, 10.0));
  EXPECT_EQ(by_handle[1].first, 10);
  EXPECT_NEAR(by_handle[1].second, 20, 0.5);

  click(in_sidebar(end_slider_left));
  const auto by_slider = widths_in(save());
  EXPECT_EQ(by_slider[1].first, 10);
  EXPECT_LT(by_slider[1].second, 1);

  click(in_sidebar(link_button));
  click(in_sidebar(end_slider_left + Point{60, 0}));
  const auto linked = widths_in(save());
  EXPECT_EQ(linked[1].first, linked[1].second);
}

}  // namespace
}  // namespace linepick::test

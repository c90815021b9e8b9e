// Tests editing by typed lengths and coordinates in the real program, which xdotool drives.
#include <fmt/core.h>

#include <linepick/model/setup/setup.hpp>

#include "support/curves.hpp"
#include "window/real_window.hpp"

namespace linepick::test {
namespace {

using testing::ElementsAre;

TEST_F(RealWindow, ATypedLengthAPromptAndTheClipboardAllTakeTheirKeys) {
  ASSERT_NO_FATAL_FAILURE(start(
      drawing_of({{{20, 20}, {80, 20}}}, {.unit = Unit::mm, .page = Page{{0, 0}, {100, 100}}})));
  xdotool(fmt::format("key l mousemove {} click 1 mousemove {} type 1/2in", at({80.2, 20.2}),
                      at({80.5, 35})));
  xdotool("key Return Escape v ctrl+a ctrl+x ctrl+v F2 type 'Pen ##2'");
  xdotool("key Return");

  const Drawing drawing = save();
  EXPECT_THAT(outlines_of(drawing).at(1), ElementsAre(Point{80, 20}, is_at(80, 32.7)));
  EXPECT_EQ(drawing.properties().layers.at(0).name, "Pen ##2");
}

TEST_F(RealWindow, AHoleIsClickedAndGivenACentreAndADiameterInTheSidebar) {
  ASSERT_NO_FATAL_FAILURE(
      start(curved("<circle cx='100' cy='100' r='50'/><path d='M0 0Q99 0 199 199'/>")));
  xdotool_and_wait(fmt::format("key p mousemove {} click 1", at({70, 140})));
  for (const auto& [field, typed] : {std::pair{Point{130, 289}, "102"}, {{170, 320}, "3.2"}}) {
    xdotool_and_wait(fmt::format("mousemove {} click 1", in_sidebar(field)));
    xdotool_and_wait("key ctrl+a");
    xdotool(fmt::format("type {}", typed));
    xdotool_and_wait("key Return");
  }
  EXPECT_EQ(arc_in(save()), Arc::of_circle({102, 100}, 1.6));
}

TEST_F(RealWindow, APlanIsTypedOnAGridGivenADoorwayAndAWallIsMovedWithItsPartition) {
  ASSERT_NO_FATAL_FAILURE(
      start(drawing_of({}, {.unit = Unit::mm, .page = Page{{0, 0}, {8000, 6000}}})));
  const auto enter = [&](const char* keys, const char* text) {
    xdotool(fmt::format("{} type '{}'", keys, text));
    xdotool("key Return");
  };
  enter("key ctrl+g", "50");
  enter("key ctrl+p", "thickness");
  enter("", "100");
  enter(fmt::format("mousemove {} key s", at({4000, 3000})).c_str(), "500 1000");
  enter("", "7000x2*2000");
  enter("key l", "3500;1000");
  enter("", "@0 4m");
  enter("key Escape w", "800 300");
  xdotool(fmt::format("mousemove {} click 1 key v j", at({1000, 5000})));
  xdotool(fmt::format("mousemove {} mousedown 1 mousemove {} mouseup 1", at({2000, 1000}),
                      at({2000, 500})));

  const Drawing plan = save();
  EXPECT_EQ(
      outlines_of(plan),
      (Outlines{{{850, 5000}, {500, 5000}, {500, 500}, {7500, 500}, {7500, 5000}, {1650, 5000}},
                {{3500, 500}, {3500, 5000}}}));
  EXPECT_EQ(plan.setup().grid, Grid{50});
}

}  // namespace
}  // namespace linepick::test

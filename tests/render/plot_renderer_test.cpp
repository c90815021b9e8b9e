// Tests what the Plot view adds to the canvas.
#include "render/canvas_fixture.hpp"

namespace linepick::test {
namespace {

TEST_F(Canvas, ThePlotViewShowsTravelFaintlyAndWhatIsNotYetPlayedPale) {
  open(drawing_of({{{-100, 0.5}, {-50, 0.5}, {6}}, {{50, 0.5}, {100, 0.5}, {6}}},
                  {.unit = Unit::mm}));
  const auto opacities = [&] {
    for (editor.update(); editor.plot.working(); editor.update()) std::this_thread::yield();
    do {
      renderer.update(workspace, Deadline::min(), &editor.plot);
    } while (!renderer.up_to_date());
    const Image image = shown(renderer);
    return std::array<int, 3>{color_at(image, {-75, 0.5}).alpha, color_at(image, {0, 0.5}).alpha,
                              color_at(image, {75, 0.5}).alpha};
  };
  const auto faint = testing::AllOf(testing::Gt(20), testing::Lt(128));
  choose("plot-view");
  EXPECT_THAT(opacities(), testing::ElementsAre(255, faint, 255));
  editor.plot.seek(0.5);
  EXPECT_THAT(opacities(), testing::ElementsAre(255, 0, faint));
  choose("plot-view");
  EXPECT_THAT(opacities(), testing::ElementsAre(255, 0, 255));
}

}  // namespace
}  // namespace linepick::test

// Tests where the canvas puts its labels.
#include "ui/canvas/label_placing.hpp"

#include "support/drawings.hpp"

namespace linepick::test {
namespace {

TEST(Labels, AtOnePlaceStayOnTheCanvasAndOffEachOther) {
  const Box canvas{{0, 72}, {400, 356}};
  Dice dice(1);
  for (int scene = 0; scene < 200; ++scene) {
    const Point at = canvas.min + Point{dice.between(0, 400), dice.between(0, 284)};
    std::vector<Box> taken;
    for (const Point size : {Point{170, 88}, {150, 40}, {300, 40}, {60, 24}}) {
      const Box box = ui::place_label(at, size, canvas, taken);
      EXPECT_EQ(canvas.overlap(box), box);
      for (const Box& other : taken) EXPECT_TRUE(other.overlap(box).empty());
      taken.push_back(box);
    }
  }
}

}  // namespace
}  // namespace linepick::test

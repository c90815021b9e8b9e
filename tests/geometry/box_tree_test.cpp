// Tests the static tree of bounding boxes against a linear scan.
#include <linepick/geometry/box_tree.hpp>

#include "support/drawings.hpp"

namespace linepick::test {
namespace {

TEST(BoxTree, FindsWhatAScanFindsInTheSameOrder) {
  Dice dice(1);
  for (const std::size_t count : {0, 1, 2, 7, 8, 9, 16, 63, 64, 65, 513}) {
    std::vector<Box> boxes(count);
    for (Box& box : boxes) box = Box::around(dice.point(100), dice.point(100));
    const BoxTree tree(boxes);
    for (const double reach : {0.0, 5.0, 30.0, infinity}) {
      const Point centre = dice.point(100);
      const Box area = Box{centre, centre}.grown(reach);
      std::vector<std::size_t> expected;
      for (std::size_t i = 0; i < count; ++i) {
        if (!boxes[i].overlap(area).empty()) expected.push_back(i);
      }
      std::vector<std::size_t> found;
      EXPECT_TRUE(tree.search(area, [&](std::size_t i) { return found.push_back(i), true; }));
      EXPECT_EQ(found, expected) << count;
    }
  }
}

TEST(BoxTree, StopsWhenTheVisitorDoes) {
  const std::vector<Box> boxes(100, {{0, 0}, {1, 1}});
  int visits = 0;
  EXPECT_FALSE(BoxTree(boxes).search(boxes[0], [&](std::size_t) { return ++visits < 20; }));
  EXPECT_EQ(visits, 20);
}

}  // namespace
}  // namespace linepick::test

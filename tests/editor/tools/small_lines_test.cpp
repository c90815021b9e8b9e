// Tests that, at any zoom, a click selects what looks like one line, and a drag never tears it
// apart.
#include <fmt/core.h>

#include <linepick/model/drawing_builder.hpp>
#include <linepick/model/paths.hpp>

#include "support/curves.hpp"
#include "support/editor_fixture.hpp"

namespace linepick::test {
namespace {

// Twelve letters like a B, 3 mm high, of straight lines and curves.
Drawing lettering() {
  std::string shapes;
  for (int letter = 0; letter < 12; ++letter)
    shapes += fmt::format(
        "<path d='M{} 0h.9c1 0 1 1.3 .2 1.4c1.1 .1 1 1.6 -.1 1.6h-1v-3"
        "m.4 .3v.9h.4q.5 0 .5 -.45t-.5 -.45zm0 1.3v1.1h.5q.5 0 .5 -.55t-.5 -.55z'/>",
        2.5 * letter);
  return curved(shapes);
}

// Flattened curves, as in a plotter's file. Each has 400 steps, which are either one path or
// separate lines.
Drawing waves(int count, bool are_joined) {
  DrawingBuilder builder;
  builder.style.width = 0.05;
  for (int wave = 0; wave < count; ++wave) {
    const auto at = [&](int step) {
      return Point{step / 4.0, 0.8 * wave + 6 * std::sin(step / 25.0)};
    };
    for (int step = 0; step < 400; ++step) {
      if (step == 0 || !are_joined) builder.move_to(at(step));
      builder.line_to(at(step + 1));
    }
  }
  return std::move(builder).finish();
}

class SmallLines : public EditorFixture, public testing::WithParamInterface<double> {
 protected:
  void look_at(Drawing opened) {
    open(std::move(opened));
    workspace.camera.zoom = GetParam();
  }

  // Drags from the very end of a line, where a handle would be. Returns the lines that have moved,
  // and fails if any has done anything else.
  std::vector<SegmentId> moved_by_dragging(SegmentId held) {
    const Drawing before = drawing();
    const Point way = Point{37, 53} / workspace.camera.zoom;
    drag(before[held].b, before[held].b + way, ctrl);
    std::vector<SegmentId> moved;
    double deviation = 0;
    EXPECT_EQ(drawing().size(), before.size());
    for (const SegmentId id : before.paint_order()) {
      if (line(id) == before[id]) continue;
      moved.push_back(id);
      deviation = std::max({deviation, distance(line(id).a, before[id].a + way),
                            distance(line(id).b, before[id].b + way)});
    }
    EXPECT_LT(deviation, 1e-9) << "from " << before[held].b << " at the zoom "
                               << workspace.camera.zoom;
    return moved;
  }
};

TEST_P(SmallLines, SelectedLetteringMovesWhole) {
  Dice dice(1);
  for (int round = 0; round < 8; ++round) {
    look_at(lettering());
    choose("select-all");
    EXPECT_EQ(moved_by_dragging(static_cast<SegmentId>(dice.below(drawing().size()))).size(),
              drawing().size());
  }
}

TEST_P(SmallLines, ALetterIsNotTornByAClickAndADrag) {
  Dice dice(2);
  for (int round = 0; round < 20; ++round) {
    look_at(lettering());
    workspace.camera.zoom = std::min(GetParam(), 20.0 - round / 2.0);  // at most 60 points high
    const auto held = static_cast<SegmentId>(dice.below(drawing().size()));
    if (round % 2 == 0) click(line(held).b);
    const std::vector<SegmentId> moved = moved_by_dragging(held);
    EXPECT_EQ(moved, whole_paths(drawing(), moved));
    EXPECT_EQ(paths_of(drawing(), moved).size(), 3) << "the letter and its two holes";
  }
}

TEST_P(SmallLines, AFlattenedCurveIsOneLineJoinedOrNot) {
  for (const bool are_joined : {true, false}) {
    look_at(waves(1, are_joined));
    click(line(170).b);
    EXPECT_EQ(selected().size(), 400);
    EXPECT_EQ(moved_by_dragging(60).size(), 400);
  }
}

TEST_P(SmallLines, InADensePlotOneWholeStrokeMoves) {
  look_at(waves(50, true));
  const std::vector<SegmentId> moved = moved_by_dragging(20 * 400 + 99);
  ASSERT_EQ(moved.size(), 400);
  EXPECT_EQ(moved, whole_paths(drawing(), moved));
}

INSTANTIATE_TEST_SUITE_P(AtEachZoom, SmallLines, testing::Values(0.7, 2, 5, 20, 80));

using OneSmallLine = EditorFixture;

TEST_F(OneSmallLine, TakesAlongTheOtherStrokesOfItsLetterButNotTheNextLetter) {
  open(curved("<path d='M0 0h30v4h-30zM13 1h4v35h-4zM34 0h4v36h-4z'/>"));
  drag({2, 0}, {2, 100}, ctrl);
  EXPECT_EQ(line(4).a, (Point{13, 101}));
  EXPECT_EQ(line(8).a, (Point{34, 0}));
}

TEST_F(OneSmallLine, IsReachedByZoomingIn) {
  open(waves(1, true));
  workspace.camera.zoom = 400;
  click(midpoint(line(170).a, line(170).b));
  EXPECT_EQ(selected(), std::vector<SegmentId>{170});
  const Point end = line(170).b;
  drag(end, end + Point{0, 1}, ctrl);
  EXPECT_LT(distance(line(171).a, end + Point{0, 1}), 1e-9);
  EXPECT_EQ(line(0).a, Point{});
}

}  // namespace
}  // namespace linepick::test

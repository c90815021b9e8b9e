// Tests that picking, area selection, the token, clearance and the index all take account of
// mitres, bevels and tapers.
#include <linepick/query/area.hpp>
#include <linepick/query/clearance.hpp>
#include <linepick/query/pick.hpp>
#include <linepick/query/token.hpp>

#include "support/curves.hpp"
#include "support/random_edits.hpp"
#include "support/strokes.hpp"

namespace linepick::test {
namespace {

// The tip of its mitre is at 48.33, 30.
Drawing arrow(Join join = Join::miter) {
  return path_through({{0, 0}, {40, 30}, {0, 60}}, false, {10, Cap::butt, {}, join});
}
constexpr double tip = 40 + 25.0 / 3;

TEST(Corners, ATipCanBePickedAndTakenByAnArea) {
  const Document document(arrow());
  EXPECT_TRUE(pick(document.index(), {tip - 0.01, 30}, {}));
  EXPECT_FALSE(pick(document.index(), {tip + 0.01, 30}, {}));
  EXPECT_EQ(touched_by(document.index(), {{tip - 0.01, 0}, {60, 60}}).size(), 2);
  EXPECT_EQ(touched_by(document.index(), {{tip + 0.01, 0}, {60, 60}}).size(), 0);
}

TEST(Corners, StopTheTokenAndCountInClearance) {
  for (const auto& [join, front] :
       {std::pair{Join::miter, tip}, {Join::round, 45}, {Join::bevel, 43}}) {
    const Document document(arrow(join));
    EXPECT_THAT(move_token(document.index(), {{100, 30}, 2}, {-500, 0}).centre,
                is_at(front + 2, 30));

    // The corner points into a doorway, which is the only way out of a room.
    DrawingBuilder builder;
    builder.style = {10, Cap::butt, {}, join};
    builder.polyline({{0, 0}, {40, 30}, {0, 60}});
    builder.style = {0};
    builder.polyline({{0, 0}, {0, -100}, {60, -100}, {60, 100}});
    const Drawing room = std::move(builder).finish();
    EXPECT_NEAR(clearance(room.view(), {30, -50}, {30, 300}).radius, (60 - front) / 2, 1e-9);
  }
}

TEST(Corners, TheTokenSlidesRoundThemAndNeverGetsIn) {
  Dice dice(3);
  std::size_t blocked = 0;
  for (int round = 0; round < 300; ++round) {
    const Drawing drawing = with_some_tapers(
        round % 4 == 0 ? random_curves(dice, 2, 100) : awkward_path(dice), dice, 24);
    const Document document(drawing);
    Circle token{dice.point(100), dice.between(0.1, 8)};
    if (distance_to_all_ink(drawing, token.centre) < token.radius) continue;
    for (int move = 0; move < 20; ++move) {
      const Point step = dice.point(100) - token.centre;
      const Move made = move_token(document.index(), token, step);
      ASSERT_GE(distance_to_all_ink(drawing, made.centre), token.radius * (1 - 1e-9)) << round;
      // What goes straight through was clear all the way.
      for (double t = 0; t < 1 && !made.blocked; t += 0.05)
        ASSERT_GE(distance_to_all_ink(drawing, token.centre + step * t), token.radius * (1 - 1e-9))
            << round;
      ASSERT_TRUE(!made.blocked || made.centre != token.centre + step);
      blocked += made.blocked ? 1 : 0;
      token.centre = made.centre;
    }
  }
  EXPECT_GT(blocked, 1000);
}

TEST(Corners, TheTokenDoesNotCatchOnTheSeamsOfAWall) {
  for (const Join join : {Join::miter, Join::round, Join::bevel}) {
    DrawingBuilder builder;
    builder.style = {10, Cap::butt, {}, join};
    builder.move_to({0, 0});
    for (int i = 1; i <= 300; ++i)
      builder.line_to({i * 3.0, std::sin(i) * std::pow(10, -2 - i % 9)});
    const Document document(std::move(builder).finish());
    Circle token{{1, -8}, 2};
    for (int step = 0; step < 80; ++step)
      token.centre = move_token(document.index(), token, {10, 5}).centre;
    EXPECT_NEAR(token.centre.x, 801, 1);
  }
}

TEST(Corners, ARingOfAnyJoinsAndTapersIsSealed) {
  Dice dice(4);
  for (int round = 0; round < 100; ++round) {
    DrawingBuilder builder;
    builder.style = {dice.between(1, 20), Cap::butt, {}, static_cast<Join>(round % 3)};
    builder.move_to({90, 0});
    for (int degrees = 30; degrees < 360; degrees += 30)
      builder.line_to(direction_at(degrees) * dice.between(70, 120));
    builder.close();
    const Drawing ring = with_some_tapers(std::move(builder).finish(), dice, 20);
    ASSERT_EQ(clearance(ring.view(), {1, 2}, {400, 30}).radius, 0) << round;
  }
}

// A corner's ink changes when its neighbour does, so the index and the canvas must update both.
TEST(Corners, TheIndexEqualsTheScanAndDamageCoversTheChangeThroughAnyEdits) {
  Dice dice(5);
  for (unsigned seed = 0; seed < 12; ++seed) {
    Document document(with_some_tapers(
        seed % 3 == 0 ? random_curves(dice, 4, 100) : random_drawing(dice, 60, 100), dice, 8));
    RandomEditor editor(document, seed);
    for (int round = 0; round < 25; ++round) {
      const Drawing before = document.drawing();
      round % 5 == 4 ? void(document.undo()) : void(editor.edit(RandomEditor::Reach::some_lines));
      const Drawing& drawing = document.drawing();
      const Box damage = document.take_damage().grown(1e-9);
      for (int probe = 0; probe < 12 && drawing.size() > 0; ++probe) {
        const SegmentId near = drawing.paint_order()[dice.below(drawing.size())];
        const Box ink = bounds_of(drawing.view(), near);
        const Point place = probe % 2 == 0 ? drawing[near].b + dice.step(6)
                                           : lerp(ink.min, ink.max, probe % 4 == 1 ? 0 : 1);
        const PickOptions options{dice.between(0, 2), dice.between(0, 1), false,
                                  [&](SegmentId id) { return drawing.contains(id); }};
        ASSERT_EQ(pick(document.index(), place, options), pick(drawing.view(), place, options));
        ASSERT_TRUE(damage.contains(place) || (distance_to_all_ink(before, place) == 0) ==
                                                  (distance_to_all_ink(drawing, place) == 0));
      }
    }
  }
}

TEST(Corners, TheQuickBoundsHoldEveryMitre) {
  Dice dice(6);
  std::size_t tips = 0;
  for (int round = 0; round < 60; ++round) {
    Drawing drawing = round % 3 == 0 ? random_curves(dice, 4, 100) : random_drawing(dice, 200, 100);
    if (round % 2 == 0) drawing = with_some_tapers(std::move(drawing), dice, 8);
    const SegmentView view = drawing.view();
    std::vector<float> reaches = drawing.end_shapes().reaches_of_mitres(view);
    reaches.resize(view.size());
    for (const SegmentId id : drawing.paint_order()) {
      const auto end_shapes = end_shapes_of(view, id);
      const double exact = end_shapes ? reach_of(view[id], *end_shapes) * (1 - 1e-6) : 0;
      if (exact <= ink_reach(view[id])) continue;
      ++tips;
      ASSERT_GE(reach_of(view, id), exact) << view[id];
      ASSERT_GE(reaches[id], exact) << view[id];
    }
  }
  EXPECT_GT(tips, 300);
}

TEST(Corners, ALongMitreGrowsAndGoesWithItsNeighbour) {
  Document document(
      path_through({{0, 0}, {100, 0}, {100, 100}}, false, {10, Cap::butt, {}, Join::miter, 100}));
  const PickOptions first_line{.accept = [](SegmentId id) { return id == 0; }};
  EXPECT_FALSE(pick(document.index(), {190, -4.9}, first_line));
  document.submit(
      move_end(document, IdSet(std::array<SegmentId, 1>{1}), {1, End::b}, {0, 5}, false));
  EXPECT_TRUE(pick(document.index(), {190, -4.9}, first_line));
  document.take_damage();
  document.undo();
  EXPECT_TRUE(document.take_damage().contains({299, -4.99}));
}

}  // namespace
}  // namespace linepick::test

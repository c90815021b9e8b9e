// Tests the rule for which line a point picks (docs/picking.md), both through the index and by a
// linear scan.
#include <linepick/query/pick.hpp>

#include "support/drawings.hpp"

namespace linepick::test {
namespace {

using testing::ElementsAre;
using testing::Field;

// Picks through the index and by a scan, which must agree.
std::optional<SegmentId> picked(const std::vector<Segment>& lines, Point point,
                                const PickOptions& options = {.tolerance = 5}) {
  const auto hit = pick(SpatialIndex(lines), point, options);
  EXPECT_EQ(hit, pick(lines, point, options));
  return hit ? std::optional(hit->id) : std::nullopt;
}

Segment level(double y, double width, Cap cap = Cap::round) {
  return {{0, y}, {100, y}, {width, cap}};
}

TEST(Pick, TheToleranceIsMeasuredFromTheInk) {
  EXPECT_EQ(picked({level(0, 40)}, {50, 24}), 0);
  EXPECT_EQ(picked({level(0, 40)}, {50, 25}), 0);
  EXPECT_EQ(picked({level(0, 40)}, {50, 26}), std::nullopt);
}

TEST(Pick, CapsCount) {
  EXPECT_EQ(picked({level(0, 40, Cap::butt)}, {110, 0}, {}), std::nullopt);
  EXPECT_EQ(picked({level(0, 40, Cap::round)}, {110, 0}, {}), 0);
  EXPECT_EQ(picked({level(0, 40, Cap::square)}, {110, 0}, {}), 0);
  EXPECT_EQ(picked({level(0, 40, Cap::square)}, {120, 20}, {}), 0);
}

TEST(Pick, TheNearestWinsInEitherPaintOrder) {
  EXPECT_EQ(picked({level(0, 1), level(4, 1)}, {50, 3}), 1);
  EXPECT_EQ(picked({level(4, 1), level(0, 1)}, {50, 3}), 0);
}

TEST(Pick, OfInkUnderThePointerTheTopmostWins) {
  EXPECT_EQ(picked({level(0, 20), level(8, 20)}, {50, 0}), 1);
}

TEST(Pick, AFineLineOverABroadOneStaysClickable) {
  EXPECT_EQ(picked({level(0, 60), level(0, 1)}, {50, 3}), 1);
  EXPECT_EQ(picked({level(0, 1), level(0, 60)}, {50, 3}), 1);
  EXPECT_EQ(picked({level(0, 60), level(0, 1)}, {50, 7}), 0);
}

TEST(Pick, AHairlineAlongAModestLineCanBeClickedAndSoCanThatLine) {
  const PickOptions on_screen{.tolerance = 5, .minimum_width = 1};
  EXPECT_EQ(picked({level(0, 8), level(0, 0)}, {50, 0.4}, on_screen), 1);
  EXPECT_EQ(picked({level(0, 8), level(0, 0)}, {50, 3}, on_screen), 0);
}

TEST(Pick, OnABroadCurveTheSegmentBesideThePointerWins) {
  DrawingBuilder builder;
  builder.style.width = 60;
  for (int x = 2; x <= 100; x += 2) builder.line_to({static_cast<double>(x), 0});
  EXPECT_EQ(picked(segments_of(std::move(builder).finish()), {51, 12}), 25);
}

TEST(Pick, HairlinesAreFoundAtEveryAngle) {
  EXPECT_EQ(picked({{{0, 0}, {100, 0}, {0}}}, {50, 4}), 0);
  EXPECT_EQ(picked({{{0, 0}, {0, 100}, {0}}}, {-4, 50}), 0);
  EXPECT_EQ(picked({{{0, 0}, {60, 80}, {0}}}, {30 + 3.2, 40 - 2.4}), 0);
}

TEST(Pick, ADotCanBePickedWhateverItsCap) {
  for (const Cap cap : {Cap::round, Cap::square, Cap::butt}) {
    EXPECT_EQ(picked({{{1, 1}, {1, 1}, {2, cap}}}, {4, 5}), 0);
  }
}

TEST(Pick, WithinEndsNeedsTheFootOnTheLine) {
  EXPECT_EQ(picked({level(0, 1)}, {102, 0}, {.tolerance = 5, .within_ends = true}), std::nullopt);
  EXPECT_EQ(picked({level(0, 1)}, {100, 3}, {.tolerance = 5, .within_ends = true}), 0);
}

TEST(Pick, ARefusedLineHidesNothing) {
  const PickOptions options{.tolerance = 5, .accept = [](SegmentId id) { return id != 1; }};
  EXPECT_EQ(picked({level(3, 1), level(0, 1)}, {50, 0}, options), 0);
}

TEST(Pick, AmongNoLinesThereIsNoHit) {
  EXPECT_EQ(picked({}, {0, 0}), std::nullopt);
}

TEST(PickAll, ListsTheWinnerFirstAndThenByDistance) {
  const std::vector lines{level(0, 60), level(4, 1), level(-2, 1), level(20, 1)};
  EXPECT_THAT(pick_all(SpatialIndex(lines), {50, 0}, {.tolerance = 5}),
              ElementsAre(Field(&Hit::id, 2), Field(&Hit::id, 0), Field(&Hit::id, 1)));
}

}  // namespace
}  // namespace linepick::test

// Tests the projection of a point onto a segment, and distances to a single segment's ink,
// including degenerate cases.
#include <linepick/geometry/projection.hpp>

#include <linepick/geometry/ink/ink.hpp>

#include "support/drawings.hpp"

namespace linepick::test {
namespace {

TEST(Projection, GivesTheParameterTheFootAndTheDistance) {
  const Projection projection = project({{0, 0}, {10, 0}}, {-5, 2});
  EXPECT_EQ(projection.t, -0.5);
  EXPECT_EQ(projection.foot, (Point{-5, 0}));
  EXPECT_EQ(projection.distance, 2);
}

TEST(Projection, AZeroLengthSegmentHasADistanceAndNotNaN) {
  EXPECT_EQ(distance_to_segment({{1, 1}, {1, 1}}, {4, 5}), 5);
  EXPECT_EQ(perpendicular_distance({{1, 1}, {1, 1}}, {4, 5}), 5);
}

TEST(Projection, APointExactlyOnAnEndIsOnTheSegment) {
  EXPECT_EQ(perpendicular_distance({{0, 0}, {2, 3}}, {2, 3}), 0);
  Dice dice(1);
  for (int i = 0; i < 2000; ++i) {
    const Segment segment{dice.point(1000), dice.point(1000)};
    ASSERT_EQ(perpendicular_distance(segment, segment.a), 0) << segment;
    ASSERT_EQ(perpendicular_distance(segment, segment.b), 0) << segment;
  }
}

TEST(Projection, PastAnEndThereIsNoPerpendicularDistance) {
  const Segment segment{{0, 0}, {10, 0}};
  EXPECT_EQ(perpendicular_distance(segment, {10.375, 0.5}), std::nullopt);
  EXPECT_EQ(distance_to_segment(segment, {10.375, 0.5}), 0.625);
}

TEST(Projection, LosesNothingFarFromTheOrigin) {
  EXPECT_EQ(distance_to_segment({{1e9, 1e9}, {1e9 + 8, 1e9 + 6}}, {1e9 + 1, 1e9 + 7}), 5);
}

TEST(Ink, EndsHaveTheShapeOfTheirCap) {
  const auto from_corner = [](Cap cap) {
    return distance_to_ink({{0, 0}, {100, 0}, {10, cap}}, {112, 9});
  };
  EXPECT_DOUBLE_EQ(from_corner(Cap::butt), std::hypot(12, 4));
  EXPECT_DOUBLE_EQ(from_corner(Cap::round), 10);
  EXPECT_DOUBLE_EQ(from_corner(Cap::square), std::hypot(7, 4));
}

TEST(Ink, AJointIsRoundAndMayBulgePastAButtEnd) {
  const Segment stub{.a = {0, 0}, .b = {2, 0}, .style = {20, Cap::butt}, .joined_b = true};
  EXPECT_EQ(distance_to_ink(stub, {11, 0}), 0);
  EXPECT_EQ(distance_to_ink(stub, {-7, 0}), 0);
  EXPECT_EQ(distance_to_ink(stub, {-9, 0}), 1);
}

TEST(Ink, AZeroLengthLineIsADotASquareOrAPoint) {
  const auto from_corner = [](Cap cap) {
    return distance_to_ink({{0, 0}, {0, 0}, {8, cap}}, {3, 4});
  };
  EXPECT_EQ(from_corner(Cap::round), 1);
  EXPECT_EQ(from_corner(Cap::square), 0);
  EXPECT_EQ(from_corner(Cap::butt), 5);
}

TEST(Ink, ItsShapesAgreeWithItsDistance) {
  Dice dice(2);
  for (const Segment& segment : segments_of(random_drawing(dice, 400, 100))) {
    const Point point = segment.a + dice.step(6);
    const double gap = gap_between(Ink(segment), Ink(Segment{point, point, {0}})).width;
    ASSERT_NEAR(gap, distance_to_ink(segment, point), 1e-9) << segment << " from " << point;
  }
}

TEST(Ink, TheGapBetweenTwoLinesJoinsTheirInkAndNothingIsNearer) {
  Dice dice(3);
  const auto segments = segments_of(random_drawing(dice, 300, 60));
  for (std::size_t i = 5; i < segments.size(); ++i) {
    const Segment& one = segments[i];
    const Segment& other = segments[i - 5];
    const Gap gap = gap_between(Ink(one), Ink(other));
    ASSERT_LT(distance_to_ink(one, gap.from) + distance_to_ink(other, gap.to), 1e-9);
    ASSERT_NEAR(distance(gap.from, gap.to), gap.width, 1e-9);
    for (int trial = 0; trial < 20; ++trial) {
      const Point point = lerp(one.a, one.b, dice.between(0, 1)) + dice.step(2);
      ASSERT_GE(distance_to_ink(one, point) + distance_to_ink(other, point), gap.width - 1e-9);
    }
  }
}

}  // namespace
}  // namespace linepick::test

// Tests arcs, Bezier curves and splines: transforms, tessellation, nearest points and
// intersections. Properties that hold for any curve are checked on random ones.
#include <linepick/geometry/curves/fitting.hpp>
#include <linepick/geometry/curves/intersection.hpp>

#include "support/curves.hpp"

namespace linepick::test {
namespace {

Line as_a_line(const Curve& curve) {
  return with_shape({}, curve, Unit::mm);
}

double distance_to(const Line& line, Point point) {
  double nearest = infinity;
  for (std::uint32_t i = 0; i < line.segment_count(); ++i)
    nearest = std::min(nearest, line.span(i).nearest(point).distance);
  return nearest;
}

// A circle of radius 1, as four rational quadratic spans.
Spline rational_circle() {
  Spline spline{2, {}, {0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4}};
  for (int i = 0; i <= 8; ++i) {
    const double weight = i % 2 == 0 ? 1 : std::sqrt(0.5);
    spline.controls.push_back({direction_at(45 * i) / weight, weight});
  }
  return spline;
}

TEST(AnyCurve, IsTheSameCurveAfterATransformOrInParts) {
  Dice dice(1);
  for (int round = 0; round < 300; ++round) {
    const Curve curve = random_curve(dice, dice.point(100), 30);
    const Transform transform{dice.step(3), dice.step(3), dice.point(50)};
    const Curve seen = transformed(curve, transform);
    const double from = dice.between(0, 1);
    const double to = dice.one_in(4) ? 0 : dice.between(0, 1);
    const Curve part = part_of(curve, from, to);
    const double allowed = 1e-11 * (100 + curve.size());
    for (const double t : {1e-9, 0.3, 0.75, 1 - 1e-9}) {
      ASSERT_THAT(seen.at(t), is_near(transform(curve.at(t)), allowed)) << round;
      ASSERT_THAT(part.at(t), is_near(curve.at(std::lerp(from, to, t)), allowed)) << round;
    }
    ASSERT_TRUE(transformed(seen, {}) == seen) << round;
  }
}

TEST(AnyCurve, StaysWithinItsSagOfItsChordsAndWithinItsBounds) {
  Dice dice(2);
  for (int round = 0; round < 100; ++round) {
    const Line line = as_a_line(random_curve(dice, dice.point(100), 20));
    for (std::uint32_t i = 0; i < line.segment_count(); i += 3) {
      const CurveSpan span = line.span(i);
      const Point point = span.at(dice.between(0, 1));
      ASSERT_LE(distance_to_segment(span.chord, point), span.sag * (1 + 1e-9)) << round;
      ASSERT_TRUE(span.bounds().grown(1e-12).contains(point)) << round;
    }
  }
}

TEST(AnyCurve, HasNoPointNearerThanTheProjection) {
  Dice dice(3);
  for (int round = 0; round < 100; ++round) {
    const Curve curve = random_curve(dice, dice.point(100), 20);
    const Point point = curve.at(dice.between(0, 1)) + dice.step(dice.one_in(2) ? 0.001 : 5);
    const double nearest = distance_to(as_a_line(curve), point);
    for (int i = 0; i <= 2000; ++i)
      ASSERT_GE(distance(curve.at(i / 2000.0), point), nearest - 1e-10) << round;
    ASSERT_LT(distance_to(as_a_line(curve), curve.at(dice.between(0, 1))), 1e-9) << round;
  }
}

TEST(AHairpin, HasItsFootOnTheRightSideOfIt) {
  const Curve hairpin = curve_of(Bezier::quadratic({0, 0}, {37, 0}, {3, 0.05}));
  const Line line = as_a_line(hairpin);
  for (int i = 0; i <= 1000; ++i)
    ASSERT_LT(distance_to(line, hairpin.at(0.45 + i / 8000.0)), 1e-9) << i;
}

TEST(AnyCurve, GoesToTheEndsThatItIsGiven) {
  Dice dice(4);
  for (int round = 0; round < 200; ++round) {
    const Curve curve = random_curve(dice, dice.point(100), 20);
    const Point to = curve.to + dice.step(5);
    const Curve own = curve_of(with_ends(curve, curve.from, to).shape);
    ASSERT_THAT(own.from, is_near(curve.from, 1e-8)) << round;
    ASSERT_THAT(own.to, is_near(to, 1e-8)) << round;
  }
}

TEST(ACircle, KeepsItsRadiusToTheBitWhenTurnedOrMirrored) {
  Curve circle = curve_of(Arc::of_circle({3, 4}, 1.6));
  for (int turn = 0; turn < 50; ++turn)
    circle = transformed(circle, Transform::rotation(17.3) * Transform::scaling(-1, 1));
  ASSERT_NE(circle.circular_arc(), nullptr);
  EXPECT_EQ(circle.arc()->radii(), (Point{1.6, 1.6}));
  EXPECT_TRUE(circle.arc()->is_whole());
}

TEST(ACircle, PressedFlatGoesThereAndBack) {
  const Line flat =
      as_a_line(transformed(curve_of(Arc::of_circle({}, 5, 90)), Transform::scaling(1, 0)));
  EXPECT_DOUBLE_EQ(length(flat), 20);
}

TEST(ASpline, WithWeightsCanBeACircleAndIsFittedWithFewBeziers) {
  const Curve circle = transformed(curve_of(rational_circle()), Transform::scaling(30, 30));
  EXPECT_NEAR(length(circle.at(0.37)), 30, 1e-12);
  EXPECT_NEAR(length(as_a_line(circle)), 60 * std::numbers::pi, 1e-6);
  for (const auto& [tolerance, count] : {std::pair{0.01, 4U}, {0.001, 8U}}) {
    const auto beziers = spline_to_beziers(circle, tolerance);
    EXPECT_EQ(beziers.size(), count);
    for (const Bezier& bezier : beziers) {
      for (int i = 0; i <= 50; ++i) ASSERT_NEAR(length(bezier.at(i / 50.0)), 30, tolerance);
    }
  }
}

std::vector<Point> meetings(const Line& one, const Line& other) {
  std::vector<Point> all;
  for (std::uint32_t i = 0; i < one.segment_count(); ++i) {
    for (std::uint32_t j = 0; j < other.segment_count(); ++j) {
      EXPECT_THAT(
          find_intersections(one.span(i), other.span(j)),
          testing::UnorderedElementsAreArray(find_intersections(other.span(j), one.span(i))));
      for (const Point point : find_intersections(one.span(i), other.span(j))) {
        if (std::ranges::count(all, point) == 0) all.push_back(point);
      }
    }
  }
  return all;
}

TEST(Curves, MeetWhereTheyTrulyCrossOrTouchAndNotWhereTheyRunTogether) {
  using testing::UnorderedElementsAre;
  const Line circle = as_a_line(curve_of(Arc::of_circle({}, 5, 1)));
  const auto line = [](Point a, Point b) { return Line{0, {a, b}}; };
  EXPECT_THAT(meetings(circle, line({-9, 3}, {9, 3})),
              UnorderedElementsAre(is_at(-4, 3, 1e-12), is_at(4, 3, 1e-12)));
  EXPECT_THAT(meetings(circle, line({7, 1}, {-1, 7})), UnorderedElementsAre(is_at(3, 4, 1e-6)));
  EXPECT_THAT(meetings(circle, line({-9, 5.00001}, {9, 5.00001})), testing::IsEmpty());
  EXPECT_EQ(meetings(circle, line({-9, 4.99999}, {9, 4.99999})).size(), 2);
  EXPECT_THAT(meetings(circle, as_a_line(curve_of(Arc::of_circle({8, 0}, 5)))),
              UnorderedElementsAre(is_at(4, 3), is_at(4, -3)));
  EXPECT_THAT(meetings(circle, as_a_line(curve_of(Arc::of_circle({}, 5, 90, 90)))),
              UnorderedElementsAre(is_at(0, 5), is_at(-5, 0)));
}

}  // namespace
}  // namespace linepick::test

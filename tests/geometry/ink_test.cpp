// Tests the area that a stroke covers (its caps, joins, tapers and dashes), on shapes whose exact
// geometry is known.
#include <linepick/geometry/ink/contour.hpp>
#include <linepick/geometry/ink/ink_in_view.hpp>
#include <linepick/query/picking/true_lines.hpp>

#include "support/curves.hpp"
#include "support/strokes.hpp"

namespace linepick::test {
namespace {

using std::numbers::sqrt2;

// The outside of its corner is towards 105, -5.
Drawing corner(Join join, Cap cap = Cap::butt) {
  return path_through({{0, 0}, {100, 0}, {100, 100}}, false, {10, cap, {}, join});
}

TEST(Ink, ACornerIsMitredRoundOrBevelled) {
  EXPECT_NEAR(distance_to_all_ink(corner(Join::miter), {108, -9}), 5, 1e-12);
  EXPECT_NEAR(distance_to_all_ink(corner(Join::round), {106, -8}), 5, 1e-12);
  EXPECT_NEAR(distance_to_all_ink(corner(Join::bevel), {105, -5}), 2.5 * sqrt2, 1e-12);
  EXPECT_EQ(distance_to_all_ink(corner(Join::miter), {104.99, -4.99}), 0);
  EXPECT_EQ(visible_bounds(path_through({{0, 0}, {40, 30}, {0, 60}}, false, wall)).max.x,
            40 + 25.0 / 3);
}

TEST(Ink, AMitreIsBevelledJustPastItsLimit) {
  const auto reaches_the_tip = [](double limit) {
    const Drawing drawing =
        restyled(corner(Join::miter), [&](FullStyle& look) { look.set_miter_limit(limit); });
    return distance_to_all_ink(drawing, {104.9, -4.9}) == 0;
  };
  EXPECT_TRUE(reaches_the_tip(1.4143));
  EXPECT_FALSE(reaches_the_tip(1.4142));
}

TEST(Ink, TheJointsOfAnArrayStayRound) {
  const std::vector<Segment> lines = segments_of(corner(Join::miter));
  EXPECT_NEAR(pick(lines, {106, -8}, {infinity})->distance, 5, 1e-12);
}

TEST(Ink, AClosedPathHasACornerWhereItStarts) {
  const Drawing room = path_through({{0, 0}, {100, 0}, {100, 100}, {0, 100}}, true, wall);
  EXPECT_EQ(distance_to_all_ink(room, {-4.9, -4.9}), 0);
}

TEST(Ink, SegmentsOfNoLengthChangeNeitherACornerNorACap) {
  const Drawing drawing =
      path_through({{0, 0}, {0, 0}, {100, 0}, {100, 0}, {100, 0}, {100, 100}, {100, 100}}, false,
                   {10, Cap::square, {}, Join::miter});
  Dice dice(1);
  for (int round = 0; round < 500; ++round) {
    const Point place =
        std::array{Point{}, Point{100, 0}, Point{100, 100}}[round % 3] + dice.step(15);
    ASSERT_NEAR(distance_to_all_ink(drawing, place),
                distance_to_all_ink(corner(Join::miter, Cap::square), place), 1e-12);
  }
}

TEST(Ink, APathOfNoLengthIsADotOfItsCap) {
  const auto to_dot = [](Cap cap) {
    return distance_to_all_ink(
        path_through({{0, 0}, {0, 0}, {0, 0}}, false, {10, cap, {}, Join::miter}), {8, 6});
  };
  EXPECT_NEAR(to_dot(Cap::butt), 10, 1e-12);
  EXPECT_NEAR(to_dot(Cap::round), 5, 1e-12);
  EXPECT_NEAR(to_dot(Cap::square), std::hypot(3, 1), 1e-12);
}

TEST(Ink, WallsOfTwoThicknessesMeetInOneCorner) {
  DrawingBuilder builder;
  builder.style = {20, Cap::butt, {}, Join::miter};
  builder.polyline({{0, 0}, {100, 0}});
  builder.style.width = 4;
  builder.line_to({100, 100});
  const Drawing drawing = std::move(builder).finish();
  EXPECT_NEAR(distance_to_all_ink(drawing, {105, -14}), 5, 1e-12);
  EXPECT_EQ(pick(drawing.view(), {101.9, -9.9}, {})->id, 0);
}

TEST(Ink, ARoundJointDoesNotBulgePastAButtEnd) {
  const Drawing drawing = path_through({{0, 0}, {1, 0}, {100, 1}}, false, {20, Cap::butt});
  EXPECT_NEAR(distance_to_all_ink(drawing, {-3, 0}), 3, 1e-9);
}

TEST(Ink, ABroadCurveEndsSquareToItsTangent) {
  const Drawing drawing =
      curved(R"(<path d="M50,0A50,50 0 0 1 0,50" stroke-width="40" stroke-linecap="butt"/>)");
  const Document document(drawing);
  for (const double x : {31, 50, 69}) {
    EXPECT_NEAR(distance_to_all_ink(drawing, {x, -0.5}), 0.5, 1e-6);
    EXPECT_NEAR(pick_line(document, {x, -0.5}, {infinity})->distance, 0.5, 1e-6);
    EXPECT_TRUE(pick_line(document, {x, 0.01}, {}));
  }
}

TEST(Ink, TheEdgesOfATaperRunStraight) {
  const Drawing drawing = tapered(drawing_of({{{0, 0}, {40, 0}, {1, Cap::butt}}}), 0, 60);
  EXPECT_EQ(distance_to_all_ink(drawing, {20, 14.99}), 0);
  EXPECT_NEAR(distance_to_all_ink(drawing, {17, 19}), 5, 1e-12);
  EXPECT_NEAR(distance_to_all_ink(drawing, {43, 29}), 3, 1e-12);
}

TEST(Ink, TheQuickDistanceAgreesWithThePiecesAtAnyMinimumWidth) {
  Dice dice(3);
  for (int round = 0; round < 300; ++round) {
    const Drawing path = awkward_path(dice);
    for (const SegmentId id : path.paint_order()) {
      const auto end_shapes = end_shapes_of(path.view(), id);
      if (!end_shapes) continue;
      const double minimum = path[id].style.width * dice.between(0, 16);
      const Point point = path[id].b + direction_at(dice.between(0, 360)) * minimum * 0.6;
      ASSERT_NEAR(distance_to_ink_of(path.view(), id, point, minimum),
                  distance_to_ink_of(path[id], *end_shapes, point, minimum), 1e-9)
          << round;
    }
  }
}

TEST(Ink, TheGapBetweenTwoIsTheShortestDistanceAndEndsOnBoth) {
  Dice dice(2);
  std::size_t apart = 0;
  for (int round = 0; round < 300; ++round) {
    const Drawing one = with_some_tapers(awkward_path(dice), dice, 24);
    const Drawing other = with_some_tapers(awkward_path(dice), dice, 24);
    const Ink ink(one.view(), 0);
    const Ink other_ink(other.view(), 0);
    const Gap gap = gap_between(ink, other_ink);
    ASSERT_LT(ink.distance_to(gap.from) + other_ink.distance_to(gap.to), 1e-9) << round;
    ASSERT_NEAR(distance(gap.from, gap.to), gap.width, 1e-9);
    for (const ConvexPiece& piece : ink) {
      for (int degrees = 0; degrees < 360; degrees += 10)
        ASSERT_GE(other_ink.distance_to(piece.farthest(direction_at(degrees))), gap.width - 1e-9)
            << round;
    }
    apart += gap.width > 0 ? 1 : 0;
  }
  EXPECT_GT(apart, 50);
}

TEST(Contour, OfATaperedCornerIsOneLoop) {
  const Drawing drawing = tapered(corner(Join::miter), 4, 20);
  Contour contour;
  auto first = end_shapes_of(drawing.view(), 0);
  first->ends.b.kind = EndKind::seam;
  contour.add({drawing[0], first});
  contour.add({drawing[1], end_shapes_of(drawing.view(), 1)});
  const auto edges = std::move(contour).loops();
  ASSERT_EQ(edges.size(), 10);
  for (std::size_t i = 0; i < edges.size(); ++i)
    EXPECT_EQ(edges[i].to, edges[(i + 1) % edges.size()].from);
}

TEST(Dashes, AreReadAsSvgSays) {
  EXPECT_THAT(Dashes::of({5, 3, 2})->lengths(), testing::ElementsAre(5, 3, 2, 5, 3, 2));
  EXPECT_THAT(Dashes::of({50, 1e15})->lengths(), testing::ElementsAre(50, 1e15));
  for (const std::vector<double>& solid : {std::vector<double>{}, {0, 0}, {5, 0}, {5, -1}})
    EXPECT_EQ(Dashes::of(solid), nullptr);

  std::vector<std::pair<double, double>> found;
  Dashes::of({1, 0, 1, 2, 3, 0}, -1)->for_each_part({0, 16}, false, {}, [&](auto part) {
    found.emplace_back(16 * part.shares.from, 16 * part.shares.to);
  });
  EXPECT_EQ(found, (std::vector<std::pair<double, double>>{{0, 3}, {5, 10}, {12, 16}}));
}

// A tenth is not exact in binary, so the pattern and the joints drift apart by rounding.
TEST(Dashes, ThatEndOnJointsLeaveNoSpecksAndEachDotIsOneLines) {
  const auto dashes = Dashes::of({0.1, 0.1});
  const auto dots = Dashes::of({0, 0.1});
  Interval stretch{0, 0.1};
  for (int line = 0; line < 200; ++line, stretch = {stretch.to, stretch.to + 0.1}) {
    const auto parts_of = [&](const SharedDashes& pattern, bool is_joined) {
      std::vector<std::pair<double, double>> parts;
      pattern->for_each_part(stretch, is_joined, {}, [&](auto part) {
        parts.emplace_back(part.shares.from, part.shares.to);
      });
      return parts;
    };
    using Parts = std::vector<std::pair<double, double>>;
    const bool is_inked = line % 2 == 0;
    EXPECT_EQ(parts_of(dashes, true), is_inked ? (Parts{{0, 1}}) : Parts{}) << line;
    EXPECT_EQ(dashes->is_on(stretch.from, End::b), is_inked) << line;
    EXPECT_EQ(dashes->is_on(stretch.to, End::a), is_inked) << line;
    EXPECT_EQ(parts_of(dots, true), (Parts{{0, 0}})) << line;
    EXPECT_EQ(parts_of(dots, false), (Parts{{0, 0}, {1, 1}})) << line;
  }
}

}  // namespace
}  // namespace linepick::test

// Tests the areas and nesting of rings, scanline crossings, and the clipping of paths, on shapes
// whose exact answers are known.
#include <gmock/gmock.h>

#include <linepick/geometry/regions/clipping.hpp>
#include <linepick/geometry/regions/nesting.hpp>
#include <linepick/geometry/regions/scanlines.hpp>

namespace linepick::test {
namespace {

using testing::ElementsAre;

std::vector<CurveSpan> ring_round(const Box& box) {
  const auto corners = box.corners();
  std::vector<CurveSpan> edges(4);
  for (std::size_t i = 0; i < 4; ++i) edges[i] = {{corners[i], corners[(i + 1) % 4]}};
  edges.front().chord.joined_a = true;
  return edges;
}

std::vector<Nesting> nesting_of_boxes(const std::vector<Box>& boxes) {
  const auto append_edges = [&](std::size_t i, std::vector<CurveSpan>& edges) {
    std::ranges::copy(ring_round(boxes[i]), std::back_inserter(edges));
  };
  return find_nesting({boxes.size(), append_edges}, 1e-6);
}

TEST(RingArea, IsExactForArcs) {
  const std::vector<LineOrArc> half_disc{{{-2, 0}, {2, 0}},
                                         {{2, 0}, {-2, 0}, std::numbers::pi, {0, 0}, 2}};
  EXPECT_NEAR(signed_area(half_disc), 2 * std::numbers::pi, 1e-12);
}

TEST(Nesting, AlternatesPartsAndHolesInEveryCellOfAGrid) {
  std::vector<Box> boxes;
  for (int cell = 0; cell < 35; ++cell) {
    const Point centre{10.0 * (cell % 7), 10.0 * (cell % 5)};
    for (const double size : {4, 3, 2}) boxes.push_back(Box{centre, centre}.grown(size));
  }
  const std::vector<Nesting> nesting = nesting_of_boxes(boxes);
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    EXPECT_EQ(nesting[i].parent, i % 3 == 0 ? std::nullopt : std::optional(i - 1)) << i;
    EXPECT_EQ(nesting[i].is_a_hole, i % 3 == 1) << i;
  }
  EXPECT_EQ(group_with_holes(nesting).size(), 70);
}

TEST(Nesting, CountsARingThatIsDrawnTwiceOnce) {
  const Box hole{{1, 1}, {2, 2}};
  const auto groups = group_with_holes(nesting_of_boxes({hole, hole, {{0, 0}, {3, 3}}}));
  EXPECT_THAT(groups, ElementsAre(ElementsAre(2, testing::AnyOf(0, 1))));
}

TEST(Scanlines, CrossOnlyTheIncludedEndOfAnEdge) {
  const auto crossed = [](double from, double to, IncludedEnd included) {
    std::vector<double> heights;
    CrossedScanlines(from, to, included).for_each([&](double one) { heights.push_back(one); });
    return heights;
  };
  EXPECT_THAT(crossed(0, 2, IncludedEnd::lower), ElementsAre(0, 1));
  EXPECT_THAT(crossed(2, 0, IncludedEnd::lower), ElementsAre(1, 0));
  EXPECT_THAT(crossed(0, 2, IncludedEnd::upper), ElementsAre(1, 2));
  EXPECT_THAT(crossed(2, 0, IncludedEnd::upper), ElementsAre(2, 1));
}

TEST(Scanlines, GiveTheWindingNumberOfEachInterval) {
  ScanlineFill fill;
  for (const Box& box : {Box{{0, 0}, {2, 1}}, {{1, 0}, {3, 1}}, {{5, 0}, {6, 1}}}) {
    for (const CurveSpan& edge : ring_round(box))
      fill.add_edge({edge.chord.a.y, edge.chord.a.x}, {edge.chord.b.y, edge.chord.b.x});
  }
  std::vector<std::tuple<double, double, int>> intervals;
  fill.for_each_interval([&](ScanPoint from, ScanPoint to, int winding) {
    intervals.emplace_back(from.along, to.along, winding);
    return true;
  });
  EXPECT_EQ(intervals, (decltype(intervals){{0, 1, 1}, {1, 2, 2}, {2, 3, 1}, {5, 6, 1}}));
}

TEST(PathClipper, BreaksAPathThatLeavesAndReturnsAtOneVertex) {
  const Region region(Box{{0, 0}, {10, 10}});
  const std::array regions{&region};
  const std::vector<Point> path{{2, 2}, {5, 2}, {10, 5}, {15, 0}, {15, 9}, {10, 5}, {2, 8}};
  PathClipper clipper(regions);
  std::vector<bool> continues;
  for (std::size_t i = 1; i < path.size(); ++i) {
    for (const LinePart& part : clipper.add_span({{path[i - 1], path[i]}}))
      continues.push_back(clipper.continues(part));
  }
  EXPECT_THAT(continues, ElementsAre(false, true, false));
  EXPECT_TRUE(clipper.has_cut_anything());
  EXPECT_TRUE(clipper.keeps_both_ends());
}

}  // namespace
}  // namespace linepick::test

// Tests the optimisations for densely packed lines, against brute force over every pair and at
// sizes where that would be too slow.
#include <set>

#include <linepick/edit/paths/crossing_search.hpp>
#include <linepick/geometry/curves/intersection.hpp>
#include <linepick/io/svg/svg.hpp>
#include <linepick/query/check/check.hpp>
#include <linepick/query/check/doubled_lines.hpp>
#include <linepick/query/clearance.hpp>
#include <linepick/query/connections/segments_at_vertex.hpp>
#include <linepick/query/walls/parity_union_find.hpp>
#include <linepick/query/walls/wall_tree.hpp>

#include "support/crowded_scenes.hpp"
#include "support/stepping.hpp"

namespace linepick::test {
namespace {

Drawing crowd(std::string_view scene, std::size_t count) {
  return read_svg(crowded_svg(scene, count)).drawing;
}

// Rays from a few shared vertices, some along each other or drawn twice, and other lines through
// and past those vertices.
Drawing ray_bundles(Dice& dice, std::size_t count) {
  const Points vertices{{0, 0}, {40, 0}, dice.point(50)};
  DrawingBuilder builder;
  builder.style.width = 0.01;
  while (builder.size() < count) {
    const Point vertex = vertices[dice.below(3) * dice.below(2)];
    const Point heading = direction_at(15.0 * static_cast<double>(dice.below(24)) +
                                       (dice.one_in(2) ? 0 : dice.between(-0.5, 0.5)));
    const Point far_end =
        vertex + heading * (dice.one_in(2) ? 40 : std::pow(2, dice.between(-6, 6)));
    const Point start =
        dice.one_in(8) ? vertex - heading * dice.between(0, 3) + dice.step(0.03) : vertex;
    dice.one_in(2) ? builder.polyline({start, far_end}) : builder.polyline({far_end, start});
    if (dice.one_in(6)) builder.line_to(vertices[dice.below(3)]);
  }
  return std::move(builder).finish();
}

double clearance_by_all_pairs(const Drawing& drawing, Point from, Point to) {
  const WallTree walls(drawing.view(), drawing.visible_ids());
  double room = infinity;
  std::vector<std::tuple<double, Wall, Wall, bool>> edges;
  const auto crosses = [&](Point p, Point q) { return crosses_once(from, to, p, q); };
  for (Wall one = 0; one < walls.size(); ++one) {
    room = std::min({room, walls.distance_to(one, from), walls.distance_to(one, to)});
    for (Wall other = 0; other < one; ++other) {
      const auto [a, b, width] = walls.gap(one, other);
      edges.emplace_back(
          width, one, other,
          (crosses(walls.middle(one), a) != crosses(a, b)) != crosses(b, walls.middle(other)));
    }
  }
  std::ranges::sort(edges);
  ParityUnionFind components(walls.size());
  for (const auto& [width, one, other, odd] : edges) {
    components.add_edge(one, other, odd);
    if (components.has_odd_cycle(components.find(one).component)) return std::min(room, width / 2);
  }
  return room;
}

TEST(Crowds, ClearanceIsThatOfAllPairs) {
  Dice dice(18);
  int pinched = 0;
  for (int turn = 0; turn < 150; ++turn) {
    const std::string_view scene = crowded_scenes[turn % 5];
    const Drawing drawing =
        scene == "copies" ? ray_bundles(dice, 90) : crowd(scene, 20 + dice.below(100));
    const double size = scene == "copies" ? 60 : 400;
    const Point from = dice.point(size);
    const Point to = dice.point(2 * size) - Point{size, size} / 2;
    const Clearance found = clearance(drawing.view(), from, to);
    ASSERT_NEAR(found.radius, clearance_by_all_pairs(drawing, from, to), 1e-9) << turn;
    pinched += found.pinch || found.radius == 0 ? 1 : 0;
  }
  EXPECT_GT(pinched, 20);
}

TEST(Crowds, ASharedVertexOffersEveryLineThatRunsAlongside) {
  Dice dice(19);
  const CheckDistances distances{0.1};
  const Document document(ray_bundles(dice, 500));
  const Drawing& drawing = document.drawing();
  const SegmentsAtVertex vertex(document, {0, 0}, distances.doubled());
  std::size_t doubled = 0;
  for (const SegmentId id : drawing.paint_order()) {
    const Segment& line = drawing[id];
    if ((line.a == Point{}) == (line.b == Point{})) continue;
    std::set<SegmentId> offered;
    vertex.search_towards(line.a + line.b,
                          [&](SegmentId other) { return offered.insert(other), true; });
    for (const SegmentId other : drawing.paint_order()) {
      if (distance_to_segment(drawing[other], {}) > distances.doubled() ||
          !(find_doubled_part(line, drawing[other], distances) ||
            find_doubled_part(drawing[other], line, distances)))
        continue;
      ++doubled;
      ASSERT_TRUE(offered.contains(other)) << line << " and " << drawing[other];
    }
  }
  EXPECT_GT(doubled, 1000);
}

TEST(Crowds, TheSearchForCrossingsMissesNoPlace) {
  Dice dice(20);
  const Document document(ray_bundles(dice, 400));
  const Drawing& drawing = document.drawing();
  CrossingSearch search(document);
  std::size_t visits = 0;
  std::size_t meetings = 0;
  for (const SegmentId id : drawing.paint_order()) {
    std::array<std::set<std::pair<double, double>>, 2> places;
    const auto add = [&](std::size_t side, SegmentId other) {
      const Points met = other == id ? Points{} : find_intersections(drawing[id], drawing[other]);
      for (const Point place : met) places[side].emplace(place.x, place.y);
      return !met.empty();
    };
    for (const SegmentId other : drawing.paint_order()) meetings += add(0, other) ? 1 : 0;
    search.search(id, {}, [&](SegmentId other) { return add(1, other), ++visits, true; });
    ASSERT_EQ(places[1], places[0]) << drawing[id];
  }
  EXPECT_LT(visits, meetings / 2);
}

// At these sizes, every pair would be a billion.
TEST(Crowds, CheckCopesWithFineHatchingRaysAndManyCopies) {
  constexpr std::size_t count = 45'000;
  const auto faults_in = [](std::string_view scene) {
    const Findings found = check(Document(crowd(scene, count)), 0.1);
    return std::array{found.count({Fault::gap, Fault::near_miss}), found[Fault::duplicate].size(),
                      found[Fault::open_end].size()};
  };
  EXPECT_THAT(faults_in("hatch"), testing::ElementsAre(0, 0, 2 * count));
  EXPECT_THAT(faults_in("burst"), testing::ElementsAre(0, 0, count));
  EXPECT_THAT(faults_in("copies"), testing::ElementsAre(0, count - 1, 2));
}

TEST(Crowds, AStrokeOfAFineHatchingStillMeetsItsOutlineAndItsCopy) {
  DrawingBuilder builder;
  builder.style.width = 0;
  for (int i = 0; i < 200; ++i) builder.polyline({{i * 0.004, 0}, {i * 0.004, 9}});
  builder.polyline({{0.4, 9}, {0.4, 0}});
  builder.polyline({{-5, 0.05}, {5, 0.05}});
  builder.polyline({{0.2, 9.00005}, {0.2, 20}});
  const Findings found = check(Document(std::move(builder).finish()), 0.1);
  EXPECT_EQ(found[Fault::duplicate].size(), 1);
  EXPECT_EQ(found.count({Fault::gap, Fault::near_miss}), 1);
  EXPECT_EQ(found[Fault::open_end].size(), 199 + 3);
}

TEST(Crowds, EachOfThousandsOfRulesFindsItsGroup) {
  const Drawing drawing = crowd("rules", 30'000);
  for (const SegmentId id : {0, 9, 10, 29'999})
    EXPECT_EQ(drawing[id].style.color.green * 256 + drawing[id].style.color.blue, id / 10);
}

using CrowdedSteps = Stepping;

TEST_F(CrowdedSteps, RaysAreTrimmedToTheLinesThatCrossThem) {
  const Drawing drawing =
      after(crowd("burst", 2000), {"rectangle=100,100,200,200", "select-inverse", "trim-ends"});
  EXPECT_EQ(drawing.size(), 2004);
  EXPECT_THAT(centre_line_bounds(drawing), spans(100, 100, 300, 300));
}

TEST_F(CrowdedSteps, RaysKeepTheirJointAndWhatRestsOnThem) {
  const Drawing drawing =
      after(crowd("burst", 40'000),
            {"line=295,200,295,500", "select-area=0,0,250,400", "keep-joints", "move=0,8"});
  for (const SegmentId id : {0, 10'000, 20'000, 39'999})
    EXPECT_EQ(drawing[id].a, (Point{200, 208}));
  EXPECT_EQ(drawing[0].b, (Point{390, 200}));
  EXPECT_THAT(drawing[40'000].a, is_at(295, 204));
}

TEST_F(CrowdedSteps, StringArtIsNoOutlineToOffset) {
  DrawingBuilder builder;
  builder.move_to({100, 0});
  for (int i = 1; i < 20'011; ++i) builder.line_to(direction_at(i * 7001 * 360.0 / 20'011) * 100);
  builder.close();
  builder.polygon({{200, 0}, {300, 0}, {300, 50}, {200, 50}});
  EXPECT_EQ(after(std::move(builder).finish(), {"offset=1,mitre"}).size(), 20'011 + 8);
  EXPECT_THAT(said, testing::HasSubstr("cross themselves, left as they are: 1"));
}

}  // namespace
}  // namespace linepick::test

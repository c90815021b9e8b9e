// Tests that the spatial index gives the same answers as a linear scan, on random scenes and after
// random edits, and that it visits only what is near.
#include <linepick/index/spatial_index.hpp>

#include <linepick/geometry/ink/ink.hpp>
#include <linepick/geometry/projection.hpp>
#include <linepick/index/sorting/hilbert_order.hpp>
#include <linepick/query/area.hpp>
#include <linepick/query/pick.hpp>

#include "support/drawings.hpp"

namespace linepick::test {
namespace {

struct Setting {
  Point origin;
  double size;
  Point outlier;  // a few lines lie this far off
};

class IndexAgainstScan : public testing::TestWithParam<Setting> {
 protected:
  Point place() {
    const auto [origin, size, outlier] = GetParam();
    return origin + dice.point(size) + (dice.one_in(40) ? outlier : Point{});
  }

  Segment random_line() {
    const double size = GetParam().size;
    const Point a = place();
    return {a, a + (dice.one_in(20) ? Point{} : dice.step(dice.one_in(6) ? size : size / 40)),
            dice.style(size / 100)};
  }

  void edit(SpatialIndex& index, std::size_t count) {
    std::vector<SegmentId> changed;
    std::vector<SegmentId> removed;
    const std::size_t first = dice.below(lines.size() - count);
    for (auto id = static_cast<SegmentId>(first); id < first + count; ++id) {
      present[id] = !dice.one_in(4);
      if (present[id]) lines[id] = random_line();
      (present[id] ? changed : removed).push_back(id);
    }
    changed.push_back(static_cast<SegmentId>(lines.size()));
    lines.push_back(random_line());
    present.push_back(true);
    index.update(lines, changed, removed);
  }

  void expect_same_answers(const SpatialIndex& index) {
    const double size = GetParam().size;
    // Exactly at the tolerance is where rounding in the index would show.
    const Point point = dice.one_in(2) ? place() : lines[dice.below(lines.size())].b;
    PickOptions options{infinity, dice.one_in(2) ? size / 500 : 0, dice.one_in(4)};
    PickOptions scanning = options;
    scanning.accept = [&](SegmentId id) -> bool { return present[id]; };
    const auto nearest = pick(lines, point, scanning);
    options.tolerance = scanning.tolerance =
        dice.one_in(2) && nearest ? nearest->distance : dice.between(0, size / 200);
    ASSERT_EQ(pick(index, point, options), pick(lines, point, scanning)) << point;

    const Segment path{point, point + dice.step(size / 3), {dice.between(0, size / 50)}};
    const Box box = Box::around(path.a, path.b);
    std::vector<int> visits(lines.size());
    index.search_along(path.a, path.b, path.style.width / 2,
                       [&](SegmentId id) { return ++visits[id] > 0; });
    std::vector<SegmentId> touched;
    for (SegmentId id = 0; id < lines.size(); ++id) {
      ASSERT_LE(visits[id], present[id] ? 1 : 0);
      if (!present[id] || ink_bounds(lines[id]).overlap(ink_bounds(path)).empty()) continue;
      ASSERT_TRUE(visits[id] == 1 || gap_between(Ink(path), Ink(lines[id])).width > 0);
      if (Ink(lines[id]).touches(box)) touched.push_back(id);
    }
    std::vector<SegmentId> found = touched_by(index, box);
    std::ranges::sort(found);
    ASSERT_EQ(found, touched);
  }

  Dice dice{4};
  std::vector<Segment> lines;
  std::vector<bool> present;
};

TEST_P(IndexAgainstScan, GivesTheSameAnswersAfterAnyRunOfEdits) {
  for (int i = 0; i < 4500; ++i) lines.push_back(random_line());
  present.assign(lines.size(), true);
  SpatialIndex index(lines);
  for (int round = 0; round < 150 && !HasFailure(); ++round) {
    expect_same_answers(index);
    edit(index, dice.one_in(40) ? 900 : dice.below(20));
    ASSERT_EQ(index.size(), std::ranges::count(present, true));
  }
}

INSTANTIATE_TEST_SUITE_P(NearAndFar, IndexAgainstScan,
                         testing::Values(Setting{{0, 0}, 1000, {}}, Setting{{1e9, -1e9}, 100, {}},
                                         Setting{{0, 0}, 1e-9, {}},
                                         Setting{{-4e14, -4e14}, 4e14, {}},
                                         Setting{{0, 0}, 10, {1e12, 3e11}}));

std::size_t visits_of_a_search(const SpatialIndex& index, Point point) {
  std::size_t visits = 0;
  index.search_near(point, 1, [&](SegmentId) {
    ++visits;
    return 1.0;
  });
  return visits;
}

TEST(SpatialIndex, VisitsOnlyWhatIsNearEvenWithAnOutlierFarAway) {
  std::vector<Segment> lines{{{1e15, 1e15}, {1e15, 1e15}}};
  for (int i = 0; i < 40'000; ++i) {
    const Point corner{10.0 * (i % 200), std::floor(i / 200.0) * 10};
    lines.push_back({corner, corner + Point{5, 0}});
  }
  const SpatialIndex index(lines);
  EXPECT_EQ(visits_of_a_search(index, {502, 500}), 1);
  EXPECT_LE(index.bytes(), 32 * lines.size());
}

TEST(SpatialIndex, VisitsWhatIsWithinReachExactlyOnce) {
  Dice dice(7);
  std::vector<Segment> lines;
  for (int i = 0; i < 5000; ++i) {
    const Point start = dice.point(700);
    lines.push_back({start, start + Point{dice.between(0, 10), 0}, {0}});
  }
  const SpatialIndex index(lines);
  for (int round = 0; round < 300; ++round) {
    const Point point = dice.point(700);
    const double reach = dice.between(0, 30);
    std::vector<int> visits(lines.size());
    index.search_near(point, reach, [&](SegmentId id) { return ++visits[id], reach; });
    for (SegmentId id = 0; id < lines.size(); ++id) {
      ASSERT_LE(visits[id], 1);
      ASSERT_TRUE(visits[id] == 1 || distance_to_ink(lines[id], point) > reach);
    }
  }
}

TEST(SpatialIndex, TakesThousandsOfLinesInOnePlace) {
  const std::vector<Segment> lines(5000, Segment{{3, 3}, {3, 3}});
  EXPECT_EQ(visits_of_a_search(SpatialIndex(lines), {3, 3}), 5000);
}

TEST(HilbertCurve, GoesFromEachCellToANeighbour) {
  const detail::HilbertCurve curve({{0, 0}, {65535, 65535}});
  std::map<std::uint32_t, Point> cells;
  for (int x = 0; x < 64; ++x) {
    for (int y = 0; y < 64; ++y) {
      const Point cell{static_cast<double>(x), static_cast<double>(y)};
      cells[curve.key(cell)] = cell;
    }
  }
  for (std::uint32_t key = 1; key < 64 * 64; ++key)
    ASSERT_EQ(distance(cells.at(key - 1), cells.at(key)), 1);
}

}  // namespace
}  // namespace linepick::test

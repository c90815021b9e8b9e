// Tests the floor that the token can reach, by sampling its rasterised image and by comparing it
// with the clearance.
#include <linepick/query/floor/floor.hpp>

#include <linepick/query/clearance.hpp>
#include <linepick/query/floor/separating_walls.hpp>

#include "support/system.hpp"
#include "support/wall_scenes.hpp"

namespace linepick::test {
namespace {

using testing::ElementsAre;

struct Surveyed {
  Surveyed(Drawing given, const Circle& token, Point goal = {})
      : drawing(std::move(given)),
        gaps(find_narrow_gaps(tree, token.radius, std::array{token.centre, goal}, {})),
        floor(tree, gaps, token),
        sealing(find_separating_walls(tree, gaps, token.centre, goal)) {}

  // In a picture of so many units a side, about the place.
  bool covers(Point place, double side = 200) const {
    const Raster raster{place - Point{side, side} * (100.5 / 200), side / 200, 200, 200};
    return rasterise_floor(raster, floor, SpatialIndex(drawing.view()))[100 * 200 + 100] != 0;
  }

  Drawing drawing;
  WallTree tree{drawing.view(), drawing.paint_order()};
  NarrowGaps gaps;
  Floor floor;
  std::vector<SegmentId> sealing;
};

Drawing room_with_a_door(double door) {
  return path_through({{door / 2, 0}, {50, 0}, {50, 80}, {-50, 80}, {-50, 0}, {-door / 2, 0}},
                      false, {0});
}

TEST(Floor, LeaksThroughADoorOfTheTokensVeryWidthAtAnyZoom) {
  for (const double side : {0.01, 200.0, 3000.0}) {
    EXPECT_TRUE(Surveyed(room_with_a_door(20), {{0, 40}, 10}).covers({30, -40}, side)) << side;
    EXPECT_FALSE(Surveyed(room_with_a_door(19.9999), {{0, 40}, 10}).covers({30, -40}, side))
        << side;
  }
}

TEST(Floor, GoesUpToTheWallsButNotIntoCorners) {
  const Surveyed room(room_with_a_door(0), {{0, 40}, 20});
  for (const double side : {2.0, 100.0}) {
    EXPECT_TRUE(room.covers({49.7, 40}, side));
    EXPECT_FALSE(room.covers({50.3, 40}, side));
    EXPECT_TRUE(room.covers({43, 7}, side));
    EXPECT_FALSE(room.covers({46, 4}, side));
  }
}

TEST(Floor, FillsACorridorThatJustFits) {
  const Surveyed corridor(path_through({{0, 0}, {300, 0}, {300, 20}, {0, 20}}, true, {0}),
                          {{10, 10}, 10});
  EXPECT_TRUE(corridor.covers({250.3, 2.3}));
}

TEST(Floor, IsSealedByTheRoomsWallsAndNotByWhatHangsOnThem) {
  const Drawing rooms = drawing_of({{{0, 0}, {90, 0}},
                                    {{90, 0}, {90, 90}},
                                    {{90, 90}, {0, 90}},
                                    {{0, 90}, {0, 0}},
                                    {{60, 0}, {60, 70}},
                                    {{90, 90}, {200, 200}},
                                    {{120, 0}, {120, 60}}});
  EXPECT_THAT(Surveyed(rooms, {{30, 45}, 2}, {150, 45}).sealing, ElementsAre(0, 1, 2, 3));
  EXPECT_THAT(Surveyed(rooms, {{30, 45}, 2}, {75, 45}).sealing, ElementsAre());
}

TEST(Floor, AgreesWithTheClearanceAndItsSealHoldsByItself) {
  Dice dice(23);
  int sealed = 0;
  for (int round = 0; round < 150; ++round) {
    const auto [drawing, token, goal] = random_wall_scene(dice, 30);
    const auto [widest, pinch] = clearance(drawing.view(), token.centre, goal);
    const double room =
        std::min(distance_to_all_ink(drawing, token.centre), distance_to_all_ink(drawing, goal));
    for (const double radius : {token.radius, widest, widest * (1 + 1e-12)}) {
      if (radius == 0 || radius > room) continue;
      const Surveyed found(drawing, {token.centre, radius}, goal);
      ASSERT_EQ(found.floor.reaches(goal), radius <= widest) << round;
      ASSERT_EQ(found.sealing.empty(), radius <= widest) << round;
      if (found.sealing.empty()) continue;
      ++sealed;
      ASSERT_LT(clearance(drawing.view(), found.sealing, token.centre, goal).radius, radius)
          << round;
    }
  }
  EXPECT_GT(sealed, 40);
}

TEST(Floor, OfAFinelyDrawnRoomNeedsFewGaps) {
  DrawingBuilder builder;
  builder.style.width = 0;
  builder.move_to(direction_at(30) * 100);
  for (int i = 1; i <= 30'000; ++i) builder.line_to(direction_at(30 + 0.01 * i) * 100);
  const Surveyed ring(std::move(builder).finish(), {{0, 0}, 51}, {-300, 0});
  EXPECT_FALSE(ring.floor.reaches({-300, 0}));
  EXPECT_LT(ring.gaps.all.size(), 30'000);
}

}  // namespace
}  // namespace linepick::test

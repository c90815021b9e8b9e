// Tests that Crop cuts fills to closed boundaries, against point tests of the original fills.
#include <linepick/edit/paths/cropping.hpp>
#include <linepick/model/editing/document.hpp>

#include "support/filled_scenes.hpp"
#include "support/stepping.hpp"

namespace linepick::test {
namespace {

class CroppingFills : public Stepping {
 protected:
  Drawing cropped(std::string_view shapes, const std::vector<std::string>& steps) {
    return after(drawing_with_fills(shapes), steps);
  }

  static Chain boundary_of(const Drawing& drawing) {
    std::vector ids(drawing.paint_order().begin(), drawing.paint_order().end());
    std::erase_if(ids, [&](SegmentId id) { return !is_boundary(drawing, id); });
    return chain_of(drawing, ids);
  }

  static void expect_a_true_crop(const Drawing& before, const ClosedArea& area, Keep keep) {
    Document document(before);
    document.submit(crop_lines(before, editable_segments(before), area, keep));
    const Drawing& now = document.drawing();
    ASSERT_TRUE(well_formed(now));
    for (const Line& line : boundary_of(now)) EXPECT_EQ(line.segment.style.width, 0);
    Dice dice(7);
    for (int sample = 0; sample < 300; ++sample) {
      const Point point = dice.point(100);
      const bool is_kept = area.region().contains(point) == (keep == Keep::inside);
      ASSERT_EQ(fills_at(now, point),
                is_kept ? fills_at(before, point) : std::vector<std::uint32_t>{})
          << point;
    }

    Document plain(lines_only(before));
    plain.submit(crop_lines(plain.drawing(), plain.drawing().paint_order(), area, keep));
    for (const int pen : {0xff0000, 0x0000ff, 0x000000})
      EXPECT_EQ(plotted_lengths(now)[pen], plotted_lengths(plain.drawing())[pen]);
    document.undo();
    EXPECT_TRUE(same_drawing(document.drawing(), before));
    EXPECT_EQ(count_fills(document.drawing()), count_fills(before));
  }
};

TEST_F(CroppingFills, KeepsExactlyWhatIsOnTheChosenSideOfABoxOrOfAnyClosedPaths) {
  const Drawing outlines = curved(
      "<circle cx='45' cy='45' r='30'/><rect x='30' y='30' width='20' height='20'/>"
      "<path d='M60 60C120 60 60 120 55 90L50 70Z'/>");
  const std::array areas{ClosedArea(Box{{20, 30}, {70, 80}}),
                         enclosed_area(outlines, outlines.paint_order())};
  for (unsigned seed = 1; seed <= 4; ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const Drawing before = drawing_with_fills(random_filled_shapes(dice, 25, 25));
    for (const ClosedArea& area : areas) {
      expect_a_true_crop(before, area, Keep::inside);
      expect_a_true_crop(before, area, Keep::outside);
    }
  }
}

TEST_F(CroppingFills, LeavesOneExactArcAndAChordOfADisc) {
  // The first crop keeps the point at which the circle starts, and the second does not.
  for (const auto& [step, sweep] : {std::pair{"crop=40,0,60,100", 240}, {"crop=0,0,40,100", 120}}) {
    const Drawing now = cropped("<circle cx='50' cy='50' r='20' stroke='red'/>", {step});
    Chain ring = boundary_of(now);
    ASSERT_EQ(ring.size(), 2);
    if (!ring[0].curve) std::swap(ring[0], ring[1]);
    ASSERT_NE(ring[0].curve->circular_arc(), nullptr);
    EXPECT_NEAR(std::abs(ring[0].curve->arc()->sweep_degrees), sweep, 1e-9);
    EXPECT_NEAR(length(ring[1]), 20 * std::sqrt(3), 1e-9);
    EXPECT_TRUE(ring[0].segment.joined_a && ring[0].segment.joined_b);
    EXPECT_NEAR(plotted_lengths(now)[0xff0000], 20 * sweep * std::numbers::pi / 180, 1e-6);
  }
}

TEST_F(CroppingFills, KeepsAFillThatSurroundsTheAreaAndCutsAHoleInOne) {
  const std::string square = "<rect x='10' y='10' width='80' height='80' stroke='red'/>";
  const Drawing inside = cropped(square, {"crop=30,30,20,20"});
  EXPECT_EQ(count_lines(inside), 0);
  EXPECT_EQ(bounds_of_centre_lines(inside, inside.paint_order()), (Box{{30, 30}, {50, 50}}));
  EXPECT_EQ(fills_at(inside, {40, 40}).size(), 1);

  const Drawing outside = cropped(square, {"cut-out=30,30,20,20"});
  EXPECT_EQ(plotted_lengths(outside)[0xff0000], 320);
  EXPECT_EQ(fills_at(outside, {40, 40}).size(), 0);
  EXPECT_EQ(fills_at(outside, {60, 60}).size(), 1);
}

TEST_F(CroppingFills, CutsABoundaryAgainEvenIfItsShapeHasNoLinesLeft) {
  const Drawing now = cropped("<rect x='10' y='10' width='80' height='80'/>",
                              {"crop=30,30,20,20", "crop=40,0,60,100"});
  EXPECT_EQ(bounds_of_centre_lines(now, now.paint_order()), (Box{{40, 30}, {50, 50}}));
}

TEST_F(CroppingFills, LeavesWholeTheTilesInsideAndNothingOfThoseThatOnlyTouch) {
  const Drawing now =
      cropped("<path d='M10 10h10v10h-10z'/><path d='M20 10h10v10h-10z' fill='red'/>",
              {"crop=10,10,10,10"});
  EXPECT_EQ(now.size(), 4);
  EXPECT_EQ(count_lines(now), 4);
  EXPECT_EQ(count_fills(now), 1);
}

TEST_F(CroppingFills, LeavesAGradientWhereItWasAndThePagesBackgroundAlone) {
  const Drawing before = drawing_with_fills(
      "<linearGradient id='g'><stop stop-color='red'/><stop offset='1' "
      "stop-color='blue'/></linearGradient>"
      "<rect width='100' height='100' fill='ivory'/><rect x='10' y='10' width='80' height='80' "
      "fill='url(#g)'/>");
  const Drawing now = after(before, {"crop=0,0,40,100"});
  const auto color_in = [](const Drawing& drawing) {
    return object_of(drawing, drawing.paint_order().back()).fill->gradient->color_at({30, 50});
  };
  EXPECT_EQ(color_in(now), color_in(before));
  EXPECT_EQ(fills_at(now, {70, 50}).size(), 1);
}

TEST_F(CroppingFills, LeavesTheFillOfAShapeThatIsOnlyPartlySelected) {
  const Drawing before = drawing_with_fills("<path d='M10 10H90V90H10Z' stroke='red'/>");
  const Drawing now = after(before, {"select=50,10", "crop=0,0,50,100"});
  EXPECT_EQ(plotted_lengths(now)[0xff0000], 280);
  EXPECT_TRUE(same_fills(now, before));
}

}  // namespace
}  // namespace linepick::test

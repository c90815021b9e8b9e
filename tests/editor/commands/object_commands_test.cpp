// Tests the commands for fills, groups and parts, and that the others carry boundaries or leave
// them alone.
#include <linepick/editor/commands/steps.hpp>
#include <linepick/io/text/css_color.hpp>
#include <linepick/query/picking/whole_objects.hpp>

#include "support/editor_fixture.hpp"
#include "support/object_scenes.hpp"

namespace linepick::test {
namespace {

Drawing after_object_steps(Drawing drawing, std::initializer_list<std::string> steps) {
  Drawing edited = run_steps(std::move(drawing), parse_steps(std::vector(steps)), {0.5},
                             [](const std::string& /*said*/) {});
  EXPECT_TRUE(well_formed(edited));
  EXPECT_TRUE(objects_are_valid(edited));
  return edited;
}

Drawing after_object_steps(std::string_view body, std::initializer_list<std::string> steps) {
  return after_object_steps(drawing_with_objects(body), steps);
}

// Returns the colour of the fill that shows at the point, or "none".
std::string fill_seen_at(const Drawing& drawing, Point point) {
  const auto hit = pick_object(Document(drawing), point, {});
  return hit && hit->is_fill ? hex_of(fill_inside(drawing, hit->id)->color) : "none";
}

// Returns the least x of each path, in paint order.
std::vector<double> lefts_of_paths(const Drawing& drawing) {
  std::vector<double> lefts;
  for_each_path(drawing, drawing.paint_order(), [&](SegmentIds path) {
    lefts.push_back(bounds_of_centre_lines(drawing, path).min.x);
  });
  return lefts;
}

using testing::ElementsAre;

constexpr std::string_view holed_plate =
    "<rect x='100' width='100' height='100'/><path d='M300 0V9'/><circle cx='130' cy='50' r='10'/>"
    "<circle cx='170' cy='50' r='10'/>";

// A square of four separate lines, whose fill therefore has a boundary. `holes` is more SVG.
Drawing square_with_a_boundary(const std::string& holes = "") {
  return after_object_steps(
      "<path d='M0 0H40'/><path d='M40 40V0'/><path d='M40 40H0'/><path d='M0 40V0'/>" + holes,
      {"fill=red"});
}

TEST(FillStep, MakesOneShapeOfAnOutlineAndItsSelectedHoles) {
  const Drawing filled = after_object_steps(holed_plate, {"fill=red"});
  EXPECT_EQ(count_fills(filled), 1);
  EXPECT_FALSE(has_boundaries(filled));
  EXPECT_EQ(fill_seen_at(filled, {150, 20}), "#ff0000");
  EXPECT_EQ(fill_seen_at(filled, {130, 50}), "none");
  EXPECT_THAT(lefts_of_paths(filled), ElementsAre(100, 120, 160, 300));

  EXPECT_EQ(fill_seen_at(after_object_steps(filled, {"fill-rule=nonzero"}), {130, 50}), "#ff0000");
  EXPECT_EQ(count_fills(after_object_steps(filled, {"fill=none"})), 0);
  const Drawing again = after_object_steps(filled, {"fill=none", "fill=blue"});
  EXPECT_EQ(fill_seen_at(again, {150, 20}), "#0000ff");
  EXPECT_EQ(fill_seen_at(again, {130, 50}), "none");
  const Drawing solid = after_object_steps(holed_plate, {"select=150,0", "fill=red"});
  EXPECT_EQ(fill_seen_at(solid, {130, 50}), "#ff0000");
  EXPECT_THROW(after_object_steps(holed_plate, {"select=300,5", "fill=red"}), Error);
}

TEST(FillStep, GivesSeparateLinesABoundaryAndTakesItAwayAgain) {
  const Drawing filled = square_with_a_boundary();
  EXPECT_EQ(count_lines(filled), 4);
  EXPECT_TRUE(is_boundary(filled, filled.paint_order().front()));
  EXPECT_EQ(fill_seen_at(filled, {20, 20}), "#ff0000");
  EXPECT_EQ(after_object_steps(filled, {"fill=none"}).size(), 4);
  EXPECT_EQ(fill_seen_at(after_object_steps(filled, {"fill=none", "fill=blue"}), {20, 20}),
            "#0000ff");
}

TEST(FillStep, MakesABoundaryThatFollowsItsLines) {
  const Drawing widened =
      after_object_steps(square_with_a_boundary(), {"keep-joints", "select=40,20", "move=30,0"});
  EXPECT_EQ(fill_seen_at(widened, {60, 20}), "#ff0000");
}

TEST(FillStep, MakesABoundaryThatFollowsAFilletOrAChamferBetweenItsLines) {
  for (const char* const step : {"fillet=8", "chamfer-at=40,40,8"}) {
    const Drawing cut = after_object_steps(square_with_a_boundary(), {step});
    EXPECT_EQ(fill_seen_at(cut, {39, 39}), "none") << step;
    EXPECT_EQ(fill_seen_at(cut, {30, 37}), "#ff0000") << step;
  }
}

TEST(FillStep, MakesABoundaryThatLosesAnIslandWithItsOutline) {
  const Drawing plate = square_with_a_boundary("<circle cx='20' cy='20' r='5'/>");
  ASSERT_EQ(fill_seen_at(plate, {20, 20}), "none");
  EXPECT_EQ(fill_seen_at(after_object_steps(plate, {"select=25,20", "delete"}), {20, 20}),
            "#ff0000");
  const Drawing without_rim =
      after_object_steps(plate, {"select=25,20", "select-inverse", "delete"});
  EXPECT_EQ(fill_seen_at(without_rim, {20, 20}), "none");
}

TEST(FillStep, LeavesAHoleOnItsOwnLayer) {
  const Drawing filled = after_object_steps(
      holed_plate,
      {"select=120,50", "add-layer", "move-to-current-layer", "select-all", "fill=red"});
  EXPECT_EQ(fill_seen_at(filled, {150, 20}), "#ff0000");
  EXPECT_EQ(fill_seen_at(filled, {130, 50}), "none");
  EXPECT_EQ(count_lines(filled, 1), 1);
}

TEST(FillStep, KeepsTheEdgesOfAShapeWithNoStrokeInItsColour) {
  constexpr std::string_view patch = "<rect width='40' height='40' fill='red' stroke='none'/>";
  const Drawing blue = after_object_steps(patch, {"fill=blue"});
  EXPECT_EQ(hex_of(blue[0].style.color), "#0000ff");
  EXPECT_FALSE(is_stroked(blue, 0));
  EXPECT_TRUE(object_of(after_object_steps(patch, {"fill=none"}), 0).has_stroke);

  const Drawing stroked = after_object_steps(patch, {"select=20,0", "stroke=blue"});
  EXPECT_EQ(fill_seen_at(stroked, {20, 20}), "#ff0000");
  EXPECT_TRUE(is_stroked(stroked, 2));
  EXPECT_EQ(hex_of(stroked[2].style.color), "#0000ff");
  const Drawing bare = after_object_steps(stroked, {"thickness=3", "dashes=dotted", "stroke=none"});
  EXPECT_FALSE(is_stroked(bare, 0));
  EXPECT_EQ(hex_of(bare[0].style.color), "#ff0000");
  EXPECT_THROW(after_object_steps(holed_plate, {"stroke=none"}), Error);
}

TEST(Boundaries, GoWhereverTheSelectionGoes) {
  for (const char* const select : {"select-all", "select-object=20,20", "select-area=-1,-1,50,50",
                                   "select-filled", "select-part=20,20", "select-same-layer"}) {
    const Drawing moved = after_object_steps(square_with_a_boundary(), {select, "move=100,0"});
    EXPECT_EQ(fill_seen_at(moved, {120, 20}), "#ff0000") << select;
    EXPECT_EQ(fill_seen_at(moved, {20, 20}), "none") << select;
  }
  EXPECT_EQ(after_object_steps(square_with_a_boundary(), {"delete"}).size(), 0);
  for (const Drawing& doubled :
       {after_object_steps(square_with_a_boundary(), {"array=2,1,100,0"}),
        after_object_steps(square_with_a_boundary(), {"array-with-gaps=2,1,60,0"}),
        after_object_steps(square_with_a_boundary(), {"duplicate", "move=100,0"}),
        after_object_steps(square_with_a_boundary(), {"copy", "paste", "move=100,0"})}) {
    EXPECT_EQ(count_lines(doubled), 8);
    EXPECT_EQ(fill_seen_at(doubled, {20, 20}), "#ff0000");
    EXPECT_EQ(fill_seen_at(doubled, {101, 20}), "#ff0000");
  }
}

TEST(Boundaries, ThatAnEditMakesAreSelectedIfAllOfTheirShapeWas) {
  const Drawing moved = after_object_steps("<rect width='40' height='40' fill='red'/>",
                                           {"break-into-lines", "move=100,0"});
  EXPECT_EQ(fill_seen_at(moved, {120, 20}), "#ff0000");
}

TEST(Boundaries, AreNotSeenByCommandsForLines) {
  const Drawing before = square_with_a_boundary();
  for (const char* const step :
       {"join", "break-into-lines", "reverse", "thickness=3", "taper=1,2", "dashes=dotted",
        "color=blue", "layer-thickness=2", "offset=2", "split-at-crossings", "shut-doors"}) {
    const Drawing after = after_object_steps(before, {step});
    for (const SegmentId id : whole_boundaries(before, before.paint_order()))
      EXPECT_EQ(after[id], before[id]) << step;
    EXPECT_EQ(count_fills(after), 1) << step;
  }
  EXPECT_THAT(
      [&] {
        after_object_steps(before,
                           {"select=20,0", "select-same-thickness", "select-inverse", "join"});
      },
      testing::ThrowsMessage<Error>(testing::HasSubstr("only fills are selected")));
}

constexpr std::string_view five_in_a_row =
    "<g><rect x='0' width='90' height='9' fill='red'/>"
    "<g><rect x='1' width='90' height='19' fill='blue'/><rect x='2' width='90' height='29'/></g>"
    "<path d='M3 0h90v39h-90zM4 1h9v7z' fill='green'/><path d='M5 0L50 60'/></g>";

TEST(Restacking, PassesShapesAndGroupsWhole) {
  const auto order_after = [](std::initializer_list<std::string> steps) {
    return lefts_of_paths(after_object_steps(five_in_a_row, steps));
  };
  EXPECT_THAT(order_after({"select=0,5", "raise"}), ElementsAre(1, 2, 0, 3, 4, 5));
  EXPECT_THAT(order_after({"select=0,5", "raise", "raise"}), ElementsAre(1, 2, 3, 4, 0, 5));
  EXPECT_THAT(order_after({"select=50,60", "lower"}), ElementsAre(0, 1, 2, 5, 3, 4));
  EXPECT_THAT(order_after({"select=50,39", "lower"}), ElementsAre(0, 3, 4, 1, 2, 5));
  EXPECT_THAT(order_after({"select=70,19", "raise-to-top"}), ElementsAre(0, 2, 1, 3, 4, 5));
  EXPECT_THAT(order_after({"select=70,29", "raise"}), ElementsAre(0, 1, 2, 3, 4, 5));
  EXPECT_THAT(order_after({"select=70,19", "select-also=70,29", "raise-to-top"}),
              ElementsAre(0, 3, 4, 5, 1, 2));
}

TEST(Restacking, NeverGoesUnderTheBackgroundAndRenumbersWhenItMust) {
  Drawing drawing = drawing_with_objects(
      "<rect width='600' height='600' fill='white' stroke='none'/>"
      "<path d='M1 0V9'/><path d='M2 0V9'/><path d='M3 0V9'/>");
  // Each move halves the gap above the background.
  for (int turn = 0; turn < 40; ++turn)
    drawing =
        after_object_steps(drawing, {fmt::format("select={},9", 1 + turn % 2), "lower-to-bottom"});
  EXPECT_THAT(lefts_of_paths(drawing), ElementsAre(0, 2, 1, 3));
}

TEST(Grouping, GathersWholeObjectsAtTheTopmostAndUngroupsOnlyTheOutermost) {
  const Drawing grouped =
      after_object_steps(five_in_a_row, {"select=70,19", "select-also=50,60", "group"});
  EXPECT_THAT(lefts_of_paths(grouped), ElementsAre(0, 3, 4, 1, 2, 5));
  const SegmentId inner = 8;  // in the second rectangle of the old group
  const SegmentId loose = grouped.paint_order().back();
  ASSERT_EQ(groups_around(grouped, inner).size(), 2);
  EXPECT_THAT(groups_around(grouped, loose), ElementsAre(groups_around(grouped, inner).back()));

  const Drawing ungrouped = after_object_steps(grouped, {"select-object=50,60", "ungroup"});
  EXPECT_EQ(groups_around(ungrouped, inner).size(), 1);
  EXPECT_EQ(groups_around(ungrouped, loose).size(), 0);
  EXPECT_THROW(after_object_steps(grouped, {"select=50,60", "ungroup"}), Error);
}

TEST(Grouping, NestsAPartOfAGroupAndWrapsAllOfOne) {
  const Drawing nested = after_object_steps(five_in_a_row, {"select=70,19", "group"});
  EXPECT_THAT(groups_around(nested, 4), ElementsAre(testing::_, groups_around(nested, 8).at(0)));
  const Drawing wrapped =
      after_object_steps(five_in_a_row, {"select=70,19", "select-also=70,29", "group"});
  EXPECT_EQ(groups_around(wrapped, 4).size(), 2);
  EXPECT_EQ(groups_around(wrapped, 4), groups_around(wrapped, 8));
}

TEST(Aligning, MovesAPlateWithItsHolesAndAGroupAsOne) {
  EXPECT_THAT(lefts_of_paths(after_object_steps(holed_plate, {"select-part=120,50", "align-left"})),
              ElementsAre(0, 300, 20, 60));
  EXPECT_THAT(lefts_of_paths(after_object_steps(holed_plate, {"align-right"})),
              ElementsAre(200, 300, 220, 260));
  // One of the group's members is inside the plate, but the group is no part of it.
  const Drawing aligned = after_object_steps(
      "<rect x='100' width='100' height='100'/><g><path d='M150 5v9'/><path d='M250 5v9'/></g>",
      {"align-left"});
  EXPECT_THAT(lefts_of_paths(aligned), ElementsAre(100, 100, 200));
}

TEST(Aligning, GoesByWhatAClipShows) {
  const Drawing aligned = after_object_steps(
      "<clipPath id='c'><circle cx='130' cy='40' r='30'/></clipPath><path d='M0 90H9'/>"
      "<rect x='90' width='80' height='80' fill='red' clip-path='url(#c)'/>",
      {"align-left"});
  EXPECT_EQ(fill_seen_at(aligned, {0.001, 40}), "#ff0000");
  EXPECT_EQ(fill_seen_at(aligned, {-0.001, 40}), "none");
}

TEST(Aligning, TakesAGradientAlong) {
  const Drawing before = drawing_with_objects(
      "<linearGradient id='g' gradientUnits='userSpaceOnUse' x1='100' x2='140'><stop "
      "stop-color='red'/><stop offset='1'/></linearGradient>"
      "<rect x='100' width='40' height='40' fill='url(#g)'/>");
  EXPECT_EQ(
      object_of(after_object_steps(before, {"align-left"}), 0).fill->gradient->color_at({10, 5}),
      object_of(before, 0).fill->gradient->color_at({110, 5}));
}

TEST(SelectSameSize, MatchesOutlinesHoweverTheyAreTurnedAndOtherwiseLines) {
  const std::string parts = std::string(holed_plate) +
                            "<circle cx='400' cy='50' r='10.2'/><path d='M500 0h20v40h-20z'/>"
                            "<path d='M410 100h40v20h-40z'/><path d='M420 200h30v30h-30z'/>";
  const auto lefts_without = [&](const char* select) {
    return lefts_of_paths(after_object_steps(parts, {select, "select-same-size", "delete"}));
  };
  EXPECT_THAT(lefts_without("select=120,50"), ElementsAre(100, 300, 389.8, 500, 410, 420));
  EXPECT_THAT(lefts_without("select-path=510,0"), ElementsAre(100, 300, 120, 160, 389.8, 420));
  EXPECT_EQ(count_lines(after_object_steps(parts, {"select=510,0", "select-same-size", "delete"})),
            count_lines(drawing_with_objects(parts)) - 4);
}

}  // namespace
}  // namespace linepick::test

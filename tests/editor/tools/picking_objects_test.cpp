// Tests picking and dragging fills, shapes, groups and parts with the Select tool.
#include <linepick/editor/actions/workspace_edits.hpp>
#include <linepick/editor/workspace/click_targets.hpp>

#include "support/editor_fixture.hpp"
#include "support/object_scenes.hpp"

namespace linepick::test {
namespace {

// The ids are: the sky 0-3, the fence 4, the wall 5-8, the roof 9-11, the door 12-15, the path 16.
constexpr std::string_view village =
    "<rect x='-250' y='-250' width='500' height='500' fill='skyblue' stroke='none'/>"
    "<path d='M-200 50H200'/>"
    "<g><g><rect x='-100' width='200' height='150' fill='orange'/>"
    "<polygon points='-120,0 0,-100 120,0' fill='red'/>"
    "<rect x='20' y='80' width='50' height='70' fill='brown' stroke='none'/></g>"
    "<path d='M45 170V220'/></g>";
constexpr Point on_sky{-200, -150};
constexpr Point on_wall{-50, 100};
constexpr Point on_roof{0, -40};
constexpr Point over_the_fence{-50, 50};

std::vector<SegmentId> ids_from_to(SegmentId first, SegmentId last) {
  std::vector<SegmentId> ids;
  while (first <= last) ids.push_back(first++);
  return ids;
}

class PickingObjects : public EditorFixture {
 protected:
  PickingObjects() {
    open(drawing_with_objects(village));
    workspace.settings.snap = false;
  }

  std::vector<SegmentId> hovered() const {
    return {workspace.feedback.hover().ids().begin(), workspace.feedback.hover().ids().end()};
  }
};

TEST_F(PickingObjects, AClickTakesWhatTheHoverShows) {
  for (const auto& [pick, on_roofs_edge, in_roof] :
       {std::tuple{Pick::line, ids_from_to(9, 9), ids_from_to(9, 11)},
        {Pick::path, ids_from_to(9, 11), ids_from_to(9, 11)},
        {Pick::object, ids_from_to(5, 16), ids_from_to(5, 16)}}) {
    workspace.settings.pick = pick;
    for (const auto& [place, wanted] : {std::pair{Point{-60, -50}, on_roofs_edge},
                                        {on_roof, in_roof},
                                        {{-150, 50}, {4}},
                                        {on_sky, ids_from_to(0, 3)}}) {
      hover(place);
      EXPECT_EQ(hovered(), wanted) << place;
      click(place);
      EXPECT_EQ(selected(), wanted) << place;
    }
  }
}

TEST_F(PickingObjects, ALineUnderAFillIsReachedByAltClickTheListOrTheOutlineView) {
  click(over_the_fence);
  EXPECT_EQ(selected(), ids_from_to(5, 8));
  for (const auto& next : {ids_from_to(4, 4), ids_from_to(0, 3), ids_from_to(5, 8), {4}}) {
    click(over_the_fence, alt);
    EXPECT_EQ(selected(), next);
  }
  drag(over_the_fence, over_the_fence + Point{0, 10});
  EXPECT_EQ(line(4).a, (Point{-200, 60}));
  choose("undo");

  editor.input.handle(PointerDown{pointer(over_the_fence, {}), Button::right});
  EXPECT_THAT(workspace.feedback.choices(),
              testing::ElementsAre(ObjectHit{5, true}, ObjectHit{4}, ObjectHit{0, true}));
  workspace.feedback.set_choices({});

  workspace.selection.clear();
  workspace.settings.outline_view = true;
  click(over_the_fence);
  EXPECT_EQ(selected(), ids_from_to(4, 4));
}

TEST_F(PickingObjects, EachDoubleClickGoesUpOneLevel) {
  for (const auto& level :
       {ids_from_to(9, 11), ids_from_to(5, 15), ids_from_to(5, 16), ids_from_to(5, 16)}) {
    double_click({-60, -50});
    EXPECT_EQ(selected(), level);
  }
  click(on_wall);
  EXPECT_EQ(selected(), ids_from_to(5, 8));
  double_click(on_wall);
  EXPECT_EQ(selected(), ids_from_to(5, 15));
}

TEST_F(PickingObjects, ADragByAFillMovesItsGroupUnlessTheShapeWasClickedFirst) {
  drag(on_wall, on_wall + Point{30, 0});
  EXPECT_EQ(selected(), ids_from_to(5, 16));
  EXPECT_TRUE(workspace.selection.summary().is_one_group);
  EXPECT_EQ(line(9).a, (Point{-90, 0}));
  EXPECT_EQ(line(4).a, (Point{-200, 50}));
  choose("undo");

  click(on_roof);
  drag(on_roof, on_roof + Point{0, -30});
  EXPECT_EQ(line(9).a, (Point{-120, -30}));
  EXPECT_EQ(line(5).a, (Point{-100, 0}));
}

TEST_F(PickingObjects, ALineThatRestsOnADraggedShapeStaysWhereItIs) {
  open(drawing_with_objects("<rect width='100' height='100' fill='red'/><path d='M100 50H200'/>"));
  workspace.settings.keep_joints = true;
  drag({50, 50}, {50, 80});
  EXPECT_EQ(line(0).a, (Point{0, 30}));
  EXPECT_EQ(line(4).a, (Point{100, 50}));
}

TEST_F(PickingObjects, ShiftDragSelectsAnAreaFromInsideAFillAndShiftClickAddsAShape) {
  press({-140, -120}, shift);
  release({140, 20}, shift);
  EXPECT_THAT(selected(), testing::ElementsAre(5, 9, 10, 11));
  EXPECT_FALSE(can_undo());

  click(on_wall, shift);
  EXPECT_EQ(selected(), ids_from_to(5, 11));
  click(on_roof, shift);
  EXPECT_EQ(selected(), ids_from_to(5, 8));
}

TEST_F(PickingObjects, ABoxTakesOnlyWholeObjectsWhenThoseArePicked) {
  choose("pick-objects");
  drag({-280, -280}, {280, 160});
  EXPECT_EQ(selected(), ids_from_to(4, 4));
  drag({280, 200}, {30, 190});
  EXPECT_THAT(selected(), testing::AllOf(testing::SizeIs(16), testing::Not(testing::Contains(4))));
}

TEST_F(PickingObjects, ADoubleClickGoesUpToThePartWhereThereIsNoGroup) {
  open(drawing_with_objects(
      "<path d='M0 0H200'/><path d='M200 0V200'/><path d='M0 200H200'/><path d='M0 200V0'/>"
      "<rect x='50' y='50' width='60' height='60'/><path d='M-50 0V200'/>"));
  double_click({80, 50});
  EXPECT_EQ(selected(), ids_from_to(4, 7));
  double_click({80, 50});
  EXPECT_EQ(selected(), ids_from_to(0, 7));

  workspace.settings.pick = Pick::object;
  click({80, 50});
  EXPECT_EQ(selected(), ids_from_to(4, 7));
  click({200, 100});
  EXPECT_EQ(selected(), ids_from_to(0, 7));
}

TEST_F(PickingObjects, AFillColourIsPreviewedAndThenIsOneEditThatLeavesTheStroke) {
  click(on_roof);
  preview_style(workspace, {.fill_color = Color{1, 2, 3}});
  EXPECT_FALSE(can_undo());
  submit_style_preview(workspace);
  EXPECT_EQ(object_of(drawing(), 9).fill->color, (Color{1, 2, 3}));
  EXPECT_EQ(line(9).style.color, Color{});
  choose("undo");
  EXPECT_FALSE(can_undo());
}

TEST_F(PickingObjects, AGroupsStrokeIsSetWithoutTouchingItsUnstrokedShapes) {
  double_click(on_wall);
  const Object door = object_of(drawing(), 12);
  EXPECT_FALSE(workspace.selection.summary().colors_differ);
  preview_style(workspace, {.color = Color{1, 2, 3}});
  submit_style_preview(workspace);
  choose("thicker");
  EXPECT_EQ(line(5).style.color, (Color{1, 2, 3}));
  EXPECT_EQ(line(5).style.width, 1.25);
  EXPECT_EQ(object_of(drawing(), 12), door);
}

}  // namespace
}  // namespace linepick::test

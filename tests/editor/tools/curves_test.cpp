// Tests that the tools treat a curve as one line, although the drawing holds it as many chords.
#include "support/curves.hpp"

#include <linepick/editor/tools/general/handles.hpp>
#include <linepick/query/picking/true_lines.hpp>

#include "support/editor_fixture.hpp"

namespace linepick::test {
namespace {

using testing::ElementsAre;

class CurveEditing : public EditorFixture {
 protected:
  void TearDown() override { EXPECT_TRUE(well_formed(drawing())); }

  std::vector<Point> handle_places() const {
    std::vector<Point> places;
    for (const Handle& handle : find_handles(workspace).all) {
      if (!handle.grip.is_a_width()) places.push_back(handle.grip.place);
    }
    return places;
  }

  void expect_snap(Point near, SnapKind kind, Point place) {
    hover(near);
    ASSERT_TRUE(workspace.feedback.preview().snap);
    EXPECT_EQ(workspace.feedback.preview().snap->kind, kind);
    EXPECT_THAT(workspace.feedback.preview().snap->point, is_near(place, 1e-8));
  }

  static constexpr const char* ring = "<circle r='100'/>";
  // A line, a half circle through (50, -50), and a line.
  static constexpr const char* arch = "<path d='M0 100V0A50 50 0 0 1 100 0V100'/>";
};

TEST_F(CurveEditing, IsHighlightedSelectedCountedAndMovedWhole) {
  open(curved(ring));
  EXPECT_EQ(count_lines(drawing(), 0), 1);
  hover({60, 80});
  EXPECT_EQ(workspace.feedback.hover().size(), drawing().size());
  editor.input.handle(PointerDown{pointer({60, 80}, {}), Button::right});
  EXPECT_EQ(workspace.feedback.choices().size(), 1);
  workspace.feedback.set_choices({});
  drag({60, 80}, {70, 110});
  EXPECT_EQ(workspace.selection.summary().lines, 1);
  EXPECT_NEAR(workspace.selection.summary().length, 200 * std::numbers::pi, 1e-9);
  EXPECT_EQ(workspace.selection.summary().centre_line_bounds, (Box{{-90, -70}, {110, 130}}));
  EXPECT_EQ(arc_in(drawing()), Arc::of_circle({10, 30}, 100));
  click({70, 110}, shift);
  EXPECT_TRUE(workspace.selection.empty());
}

TEST_F(CurveEditing, IsPickedWhereItTrulyIsAndNotOnItsChord) {
  open(curved("<circle r='100' stroke-width='1e-6'/>"));
  const Point on_chord = midpoint(line(3).a, line(3).b);
  const Point on_curve = on_chord * (100 / length(on_chord));
  workspace.camera.zoom = 1e5;
  workspace.camera.centre = on_curve;
  click(on_chord);
  EXPECT_TRUE(workspace.selection.empty());
  click(on_curve);
  EXPECT_FALSE(workspace.selection.empty());
  EXPECT_NEAR(pick_line(workspace.document(), on_curve * 1.01, {.tolerance = 2})->distance,
              1 - 5e-7, 1e-12);

  tap(Key::escape);
  drag(on_curve + Point{1e-3, 1e-3}, on_curve - Point{1e-3, 1e-3});
  EXPECT_EQ(workspace.selection.size(), drawing().size());
}

TEST_F(CurveEditing, IsEnclosedOnlyIfAllOfItIs) {
  open(curved(ring));
  drag({-120, -120}, {120, 99});
  EXPECT_TRUE(workspace.selection.empty());
  drag({-120, -120}, {120, 120});
  EXPECT_EQ(workspace.selection.size(), drawing().size());
}

TEST_F(CurveEditing, WithinEndsOnlyIsPickedFromBesideIt) {
  open(curved("<path d='M0 0A50 50 0 0 1 100 0'/>"));
  workspace.settings.within_ends = true;
  click({0, 3});
  EXPECT_TRUE(workspace.selection.empty());
  for (const SegmentId id : {1U, 9U})
    EXPECT_TRUE(
        pick_line(workspace.document(), lerp({50, 0}, line(id).a, 1.02), workspace.pick_options()));
}

TEST_F(CurveEditing, ACircleHasHandlesForItsCentreAndItsRadius) {
  open(curved(ring));
  click({60, 80});
  EXPECT_THAT(handle_places(), ElementsAre(Point{0, 0}, Point{100, 0}));
  drag({100, 0}, {24, 32});
  EXPECT_EQ(arc_in(drawing()), Arc::of_circle({}, 40));
  EXPECT_EQ(workspace.selection.size(), drawing().size());
  drag({0, 0}, {7, 9});
  EXPECT_EQ(arc_in(drawing()), Arc::of_circle({7, 9}, 40));
  choose("undo");
  choose("undo");
  EXPECT_TRUE(same_drawing(drawing(), curved(ring)));
  EXPECT_EQ(workspace.selection.size(), drawing().size());
}

TEST_F(CurveEditing, AnArcHasHandlesForItsEndsAndMiddleAndItsPathStaysWhole) {
  open(curved(arch));
  click({20, -40});
  EXPECT_THAT(handle_places(),
              ElementsAre(is_at(50, 0), is_at(50, -50), Point{0, 0}, Point{100, 0}));
  drag({50, -50}, {50, -10});
  EXPECT_THAT(arc_in(drawing(), 1).centre(), is_at(50, 120));
  drag({100, 0}, {200, 0});
  EXPECT_THAT(arc_in(drawing(), 1).centre(), is_at(100, 240));
  EXPECT_EQ(lines_of(drawing()).at(2).segment.a, (Point{200, 0}));
  EXPECT_EQ(outlines_of(drawing()).size(), 1);
}

TEST_F(CurveEditing, ABezierCurveHasHandlesForItsControlPoints) {
  open(curved("<path d='M0 0C0 80 100 80 100 0'/>"));
  click({50, 60});
  drag({100, 80}, {100, -80});
  drag({0, 0}, {-20, 0});
  EXPECT_THAT(handle_places(),
              ElementsAre(Point{-20, 80}, Point{100, -80}, Point{-20, 0}, Point{100, 0}));
}

TEST_F(CurveEditing, FollowsAStraightNeighbourThatIsDragged) {
  open(curved(arch));
  drag({100, 60}, {140, 60});
  EXPECT_EQ(outlines_of(drawing()).size(), 1);
  EXPECT_THAT(arc_in(drawing(), 1).centre(), is_at(70, 0));
  EXPECT_NEAR(arc_in(drawing(), 1).radii().x, 70, 1e-9);
  EXPECT_EQ(workspace.selection.summary().lines, 1);
}

TEST_F(CurveEditing, IsNotPulledOutOfShapeByALineThatEndsOnIt) {
  open(curved(std::string(ring) + "<path d='M100 0H200M0 100V200'/>"));
  workspace.settings.keep_joints = true;
  drag({170, 0}, {170, 30});
  drag({0, 170}, {30, 170});
  EXPECT_EQ(arc_in(drawing()), Arc::of_circle({}, 100));
}

TEST_F(CurveEditing, OffersItsCentreQuadrantsTangentsAndCrossingsToSnapTo) {
  open(curved("<circle cx='1' cy='2' r='100' transform='rotate(1 1 2)'/><path d='M-200 62H-20'/>"));
  tap('l');
  expect_snap({4, 4}, SnapKind::centre, {1, 2});
  expect_snap({3, -96}, SnapKind::quadrant, {1, -98});
  expect_snap({-77, 64}, SnapKind::crossing, {-79, 62});
  expect_snap({1 + 63, 2 - 84}, SnapKind::line, {61, -78});
  click({126, 2});
  expect_snap({84, 60}, SnapKind::tangent, {81, 62});
  workspace.settings.snap_to_tangents = false;
  hover({84, 60});
  EXPECT_EQ(workspace.feedback.preview().snap->kind, SnapKind::line);
}

TEST_F(CurveEditing, ACircleIsDraggedOntoAnothersCentreExactly) {
  open(curved("<circle cx='.1' cy='.7' r='150'/><circle cx='33.3' cy='77.7' r='20'/>"));
  drag({33.3, 97.7}, {2, 22});
  EXPECT_EQ(arc_in(drawing(), 1).centre(), (Point{0.1, 0.7}));
}

TEST_F(CurveEditing, ACircleThatIsTrimmedIsOneArcWhereverItBegan) {
  for (const double side : {1, -1}) {
    open(curved(std::string(ring) + "<path d='M60 -200V200'/>"));
    editor.use_tool("trim-tool");
    click({100 * side, 1});
    ASSERT_EQ(count_lines(drawing()), 2);
    const Line left = lines_of(drawing())[0];
    EXPECT_EQ(left.curve->arc()->frame, Arc::of_circle({}, 100).frame);
    EXPECT_THAT(left.at(0), is_at(60, 80 * side));
    EXPECT_THAT(left.at(0.5), is_at(-100 * side, 0));
  }
}

TEST_F(CurveEditing, ALineIsTrimmedToTheTrueCurve) {
  open(curved(std::string(ring) + "<path d='M0 60H200'/>"));
  tap('x');
  click({150, 60});
  EXPECT_THAT(lines_of(drawing()).at(1).segment.b, is_at(80, 60, 1e-12));
}

TEST_F(CurveEditing, IsSplitIntoCurvesOfItsKind) {
  open(curved(std::string(ring) + "<path d='M0 0C0 80 50 80 50 0'/>"));
  const double before = true_length(drawing());
  tap('k');
  click({-60, 80});
  EXPECT_EQ(count_lines(drawing()), 2);
  click({60, -80});
  click({25, 61});
  EXPECT_EQ(outlines_of(drawing()).size(), 4);
  EXPECT_EQ(drawing().curves()->curve_count(), 4);
  EXPECT_NEAR(true_length(drawing()), before, 1e-5);
  EXPECT_NEAR(arc_in(drawing(), 1).sweep_degrees, 180, 1e-9);
}

}  // namespace
}  // namespace linepick::test

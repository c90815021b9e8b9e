// Tests that the canvas follows edits, gestures and the camera, and repaints no more than it must.
#include <linepick/editor/actions/workspace_edits.hpp>

#include "render/canvas_fixture.hpp"
#include "support/curves.hpp"

namespace linepick::test {
namespace {

TEST_F(Canvas, PaintingIncrementallyEndsInTheSamePictureAsAFullRedraw) {
  Dice dice(10);
  open(random_drawing(dice, 300, 200));
  workspace.camera.centre = {100, 100};
  for (int round = 0; round < 12; ++round) {
    for (int step = 0; step < 4; ++step) {
      const Point from = dice.point(200);
      press(from);
      hover(from + dice.step(30));
      one_slice();
      dice.one_in(4) ? tap(Key::escape) : one_slice();
      release(from + dice.step(30));
      if (dice.one_in(3)) tap(dice.one_in(2) ? Key::del : key_for(']'));
      if (dice.one_in(6)) workspace.camera.zoom_at({150, 100}, dice.between(0.8, 1.25));
      one_slice();
    }
    const Image pieced = finished(renderer);
    CanvasRenderer fresh;
    ASSERT_TRUE(pieced.pixels == finished(fresh).pixels) << "round " << round;
  }
}

TEST_F(Canvas, CloseUpACurveLeavesNothingBehindWhereItBulgedPastItsChord) {
  open(curved("<circle r='100' stroke-width='.0005'/>"));
  const Point on_curve = span_of(drawing(), 3).at(0.5);
  workspace.camera.centre = on_curve;
  workspace.camera.zoom = 1e4;
  EXPECT_EQ(color_at(finished(renderer), on_curve), Color{});
  click(on_curve);
  tap(Key::del);
  EXPECT_EQ(color_at(finished(renderer), on_curve).alpha, 0);
}

TEST_F(Canvas, ACurveThatIsBeingReshapedShowsLive) {
  open(curved("<circle r='80' stroke-width='6'/>"));
  click({0, 80});
  press({80, 0});
  hover({40, 0});
  const Image image = finished(renderer);
  EXPECT_EQ(color_at(image, {0, 80}).alpha, 0);
  EXPECT_EQ(color_at(image, {0, 40}), Color{});
}

TEST_F(Canvas, ChangingOneLineRepaintsOnlyAroundIt) {
  open(drawing_of({{{0, 0}, {10, 0}}, {{-100, 50}, {100, 50}}}));
  click({5, 0});
  finished(renderer);
  tap(']');
  finished(renderer);
  EXPECT_LT(renderer.drawing_texture().repainted_pixels(), 300);
}

TEST_F(Canvas, ADragAndASliderShowLive) {
  open(drawing_of({{{-50, 0}, {50, 0}, {6}}}));
  press({0, 0});
  hover({0, 40});
  const Image dragging = finished(renderer);
  EXPECT_EQ(color_at(dragging, {0, 0}).alpha, 0);
  EXPECT_EQ(color_at(dragging, {0, 40}), Color{});

  release({0, 40});
  preview_style(workspace, {.width = 30});
  EXPECT_EQ(color_at(finished(renderer), {0, 52}), Color{});
}

TEST_F(Canvas, ASliderCanRestyleADrawingThatHasNeverBeenInView) {
  open(drawing_of({{{1000, 0}, {1100, 0}}}));
  workspace.camera.centre = {0, 0};
  finished(renderer);
  workspace.selection.set_all();
  preview_style(workspace, {.width = 30});
  finished(renderer);
  workspace.camera.centre = {1050, 0};
  EXPECT_EQ(color_at(finished(renderer), {1050, 10}), Color{});
}

TEST_F(Canvas, HoverAndSelectionHighlightALineWithoutCoveringIt) {
  open(drawing_of({{{-50, 0}, {50, 0}, {10, Cap::round, selection_color}}}));
  hover({0, 0});
  EXPECT_EQ(color_at(finished(renderer), {0, 6.5}), hover_color);
  click({0, 0});
  const Image image = finished(renderer);
  EXPECT_EQ(color_at(image, {0, 6.5}), selection_color);
  EXPECT_GT(color_at(image, {0, 5.5}).red, 200);
  EXPECT_EQ(color_at(image, {0, 3.5}), selection_color);
}

TEST_F(Canvas, WhileABigDrawingIsRepaintedTheLastPictureIsShownMoved) {
  DrawingBuilder builder;
  builder.style.width = 4;
  for (int i = 0; i < 30'000; ++i) builder.polyline({{-50, 0}, {-49, 0}});
  open(std::move(builder).finish());
  finished(renderer);
  workspace.camera.pan({70, 20});
  one_slice();
  ASSERT_FALSE(renderer.up_to_date());
  EXPECT_EQ(color_at(shown(renderer), {-50, 0}), Color{});
}

TEST_F(Canvas, SmallStrokesPaintTheSamePixelsAsPointsAndAsQuads) {
  // Only a long run of small strokes is drawn as points. Some of these cross the target's edges.
  Dice dice(3);
  const RenderOptions options{workspace.camera};
  const PrimitiveBuilder builder(options, options.size().box(), PixelMapping(options.camera));
  std::vector<StrokeInstance> strokes;
  while (strokes.size() < 3000) {
    const Point start = dice.point(320) - Point{160, 160};
    const Segment line{start, start + dice.step(6), dice.style(4)};
    if (const auto stroke = builder.build(line, line.style.color, true)) strokes.push_back(*stroke);
  }

  const GpuRasterizer rasterizer;
  GpuLayers layers;
  const auto draw = [&](std::vector<StrokeInstance> some, gl::Target& target) {
    rasterizer.draw({std::move(some)}, options, options.size().box(), target, layers);
  };
  gl::Target together(options.size());
  draw(strokes, together);
  gl::Target singly(options.size());
  for (const StrokeInstance& stroke : strokes) draw({stroke}, singly);

  const Image image = read_pixels(together);
  EXPECT_GT(std::ranges::count_if(image.pixels, &Color::alpha), 10'000);
  EXPECT_TRUE(image.pixels == read_pixels(singly).pixels);
}

}  // namespace
}  // namespace linepick::test

// Tests what only large drawings use: the software rasteriser, the overview and the loading
// preview.
#include "render/canvas_fixture.hpp"

namespace linepick::test {
namespace {

using BigDrawing = Canvas;

// Returns rows of short lines a unit apart, which together ink a solid rectangle.
Drawing solid_square(int side, int rows) {
  DrawingBuilder builder;
  builder.style.width = 3;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < side; ++column)
      builder.polyline({{1.0 * column, 1.0 * row}, {column + 0.5, 1.0 * row}});
  }
  return std::move(builder).finish();
}

// Returns a mixture of simple strokes and clipped ones.
PrimitiveBatch random_batch(Dice& dice, const RenderOptions& options, const Box& region) {
  const PrimitiveBuilder builder(options, region, PixelMapping(options.camera));
  BatchBuilder batch(options, region);
  while (batch.batch().primitives.size() < 20) {
    const Point start = dice.point(320) - Point{160, 160};
    const Point along =
        dice.one_in(5) ? Point{dice.between(-90, 90), 0} : dice.step(dice.one_in(2) ? 3 : 400);
    Segment line{start, dice.one_in(9) ? start : start + along,
                 dice.style(dice.one_in(3) ? 30 : 2)};
    line.path = line.joined_a = dice.one_in(2);
    if (const auto stroke = builder.build(line, line.style.color, true)) batch.add(*stroke);
    if (!dice.one_in(3)) continue;
    const Point aside = perpendicular(along);
    const auto primitive =
        builder.build(dice.one_in(2) ? ConvexPiece::sector(start, start + along, start + aside)
                                     : ConvexPiece{{start, start + along, start + aside}, 0, 3},
                      line.style.color);
    if (primitive) batch.add(*primitive);
  }
  return batch.batch();
}

TEST_F(BigDrawing, TheSoftwareRasterizerPaintsAsTheShaderDoes) {
  Dice dice(18);
  const RenderOptions options{workspace.camera};
  const Box region{{7, 5}, {290, 191}};
  GpuLayers layers;
  const GpuRasterizer rasterizer;
  std::ptrdiff_t inked = 0;
  for (int scene = 0; scene < 60; ++scene) {
    const PrimitiveBatch batch = random_batch(dice, options, region);
    gl::Target shaded(options.size());
    rasterizer.draw(batch, options, region, shaded, layers);
    const gl::Target soft(options.size());
    SoftwareRasterizer software(region);
    software.draw(batch);
    software.copy_to(soft, region);

    const Image expected = read_pixels(shaded);
    const Image image = read_pixels(soft);
    const auto are_alike = [](Color one, Color other) {
      return std::max({std::abs(one.red - other.red), std::abs(one.green - other.green),
                       std::abs(one.blue - other.blue), std::abs(one.alpha - other.alpha)}) <= 2;
    };
    ASSERT_TRUE(std::ranges::equal(image.pixels, expected.pixels, are_alike)) << scene;
    inked += std::ranges::count_if(image.pixels, &Color::alpha);
  }
  EXPECT_GT(inked, 100'000);
}

TEST_F(BigDrawing, ATranslucentPathGoesOverWhatWasPaintedInSoftware) {
  DrawingBuilder builder;
  builder.style.width = 20;
  for (int i = 0; i < 2000; ++i) builder.polyline({{-50, 0}, {50, 0}});
  builder.style.color = {255, 0, 0, 128};
  builder.polyline({{0, -50}, {0, 0}, {0, 50}});
  open(std::move(builder).finish());
  const Image image = finished(renderer);
  EXPECT_EQ(color_at(image, {-40, 0}), Color{});
  EXPECT_EQ(color_at(image, {0, 0}), (Color{128, 0, 0}));
}

TEST_F(BigDrawing, ZoomingOutShowsNoBlankEdgesAndNoLinesThatHaveGone) {
  open(solid_square(200, 200));
  workspace.camera.centre = {100, 100};
  workspace.camera.zoom = 8;
  finished(renderer);
  std::vector<SegmentId> left_side = workspace.drawing().visible_ids();
  std::erase_if(left_side, [&](SegmentId id) { return workspace.drawing()[id].a.x > 30; });
  workspace.selection.set(left_side);
  choose("delete");
  finished(renderer);

  workspace.camera.zoom = 0.9;
  one_slice();
  ASSERT_FALSE(renderer.up_to_date());
  const Image image = shown(renderer);
  for (const Point place : {Point{100, 10}, {100, 190}, {50, 100}, {190, 100}, {100, 100}})
    EXPECT_EQ(color_at(image, place), Color{}) << place;
  EXPECT_EQ(color_at(image, {15, 100}).alpha, 0);
}

TEST_F(BigDrawing, ALoadingPreviewFillsInAndStaysUntilTheDrawingIsPainted) {
  const auto ink_after = [&](int rows) {
    const auto read = std::make_shared<const LoadingPreview>(
        LoadingPreview{solid_square(200, rows), {}, {{0, 0}, {200, 200}}});
    renderer.update_loading(read, workspace, Deadline::max());
    return std::ranges::count_if(shown(renderer).pixels, &Color::alpha);
  };
  const auto half = ink_after(100);
  EXPECT_GT(half, 5000);
  EXPECT_NEAR(ink_after(200), 2 * half, 0.1 * static_cast<double>(half));

  workspace.open(Document(solid_square(200, 200)));
  one_slice();
  ASSERT_FALSE(renderer.up_to_date());
  EXPECT_EQ(color_at(shown(renderer), {190, 190}), Color{});
}

TEST_F(BigDrawing, TheOldDrawingIsBackIfTheFileIsNotOpened) {
  open(drawing_of({{{-140, -90}, {-140, 90}, {6}}}));
  const Image before = finished(renderer);
  renderer.update_loading(std::make_shared<const LoadingPreview>(
                              LoadingPreview{solid_square(50, 50), {}, {{0, 0}, {50, 50}}}),
                          workspace, Deadline::max());
  EXPECT_FALSE(shown(renderer).pixels == before.pixels);
  EXPECT_TRUE(finished(renderer).pixels == before.pixels);
}

}  // namespace
}  // namespace linepick::test

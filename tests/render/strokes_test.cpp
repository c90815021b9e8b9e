// Tests how joins, tapers and dashes are painted, and the highlights round them.
#include "support/strokes.hpp"

#include <linepick/editor/actions/workspace_edits.hpp>

#include "render/canvas_fixture.hpp"
#include "render/colors.hpp"
#include "render/strokes/tessellator.hpp"
#include "support/curves.hpp"

namespace linepick::test {
namespace {

class PaintedStrokes : public Canvas {
 protected:
  static constexpr int side = 100;
  const Camera full_size{{50, 50}, 1, {side, side}};

  // Checks that a pixel is painted if a pick with no tolerance hits its centre, solid if picks hit
  // all round its centre, and clear if the ink is well away. Counts the hits in `inked`.
  static testing::AssertionResult is_painted_as_picked(const Drawing& drawing, const Camera& camera,
                                                       std::size_t& inked) {
    const Document document(drawing);
    const Image image = render(drawing, camera);
    const double pixel = camera.pixel();
    const auto hits = [&](Point place, double pixels = 0) {
      return pick_line(document, place, {pixels * pixel}).has_value();
    };
    for (int y = 0; y < side; ++y) {
      for (int x = y % 2; x < side; x += 2) {
        const Point place = camera.to_drawing({x + 0.5, y + 0.5});
        const int alpha = image.at(x, y).alpha;
        const bool is_hit = hits(place);
        bool is_deep = is_hit && alpha < 230;
        for (int degrees = 0; is_deep && degrees < 360; degrees += 15)
          is_deep = hits(place + direction_at(degrees) * (0.75 * pixel));
        inked += is_hit ? 1 : 0;
        if (is_deep || (is_hit && alpha == 0) || (alpha > 16 && !hits(place, 1.5)))
          return testing::AssertionFailure() << alpha << " at " << x << ", " << y;
      }
    }
    return testing::AssertionSuccess();
  }

  std::size_t count_primitives(const Drawing& drawing) const {
    PathContext paths(drawing);
    const RenderOptions options{full_size};
    std::vector<Primitive> primitives;
    for (const SegmentId id : drawing.paint_order())
      Tessellator(options, options.size().box(), PixelMapping(options.camera))
          .tessellate(paths.segment(id), paths, primitives);
    return primitives.size();
  }
};

TEST_F(PaintedStrokes, APickWithNoToleranceHitsWhereTheShaderPainted) {
  Dice dice(1);
  std::size_t inked = 0;
  for (int round = 0; round < 200; ++round) {
    const Drawing drawing = with_some_tapers(awkward_path(dice), dice, 24);
    Camera camera = full_size;
    camera.y_up = dice.one_in(2);
    if (dice.one_in(3)) {
      // Zoom far in on a corner of the ink.
      const Ink ink(drawing.view(), static_cast<SegmentId>(dice.below(drawing.size())));
      camera.centre = (ink.end() - 1)->farthest(direction_at(dice.between(0, 360)));
      camera.zoom = std::pow(10, dice.between(0.5, 3.5));
    }
    ASSERT_TRUE(is_painted_as_picked(drawing, camera, inked)) << round;
  }
  EXPECT_GT(inked, 100'000);
}

TEST_F(PaintedStrokes, APickHitsWhereTheShaderPaintedAWideCurve) {
  Dice dice(2);
  std::size_t inked = 0;
  for (int round = 0; round < 40; ++round) {
    const Style style{
        dice.between(4, 40), static_cast<Cap>(round % 3), {}, static_cast<Join>(dice.below(3))};
    const Drawing drawing = with_some_tapers(
        restyled(random_curves(dice, 1, 100), [&](FullStyle& full) { full.style = style; }), dice,
        40);
    Camera camera = full_size;
    camera.centre = drawing[0].a;
    ASSERT_TRUE(is_painted_as_picked(drawing, camera, inked)) << round;
  }
  EXPECT_GT(inked, 10'000);
}

TEST_F(PaintedStrokes, ATranslucentPathCoversEachPixelOnceAndHasNoSeams) {
  Dice dice(3);
  for (int round = 0; round < 60; ++round) {
    const Drawing opaque =
        with_some_dashes(with_some_tapers(awkward_path(dice), dice, 24), dice, 30);
    const Image solid = render(opaque, full_size);
    const Image glass =
        render(restyled(opaque, [](FullStyle& full) { full.style.color.alpha = 100; }), full_size);
    for (int y = 1; y + 1 < side; ++y) {
      for (int x = 1; x + 1 < side; ++x) {
        bool is_deep = true;
        for (int i = 0; i < 9; ++i)
          is_deep = is_deep && solid.at(x + i % 3 - 1, y + i / 3 - 1).alpha == 255;
        ASSERT_LE(glass.at(x, y).alpha, 100) << round;
        ASSERT_TRUE(!is_deep || glass.at(x, y).alpha >= 85) << round << " at " << x << ", " << y;
      }
    }
  }
}

TEST_F(PaintedStrokes, DashesRunOnRoundCorners) {
  const Image image = render(
      dashed(path_through({{10, 10}, {60, 10}, {60, 90}}, false, wall), {30, 10}), full_size);
  for (const auto& [x, y, alpha] : {std::tuple{39, 10, 255},
                                    {41, 10, 0},
                                    {51, 10, 255},
                                    {64, 5, 255},
                                    {60, 29, 255},
                                    {60, 31, 0}})
    EXPECT_EQ(image.at(x, y).alpha, alpha) << x << ", " << y;
}

TEST_F(PaintedStrokes, EveryDotShowsUpToTheLastWhateverItsCap) {
  for (const Cap cap : {Cap::butt, Cap::round, Cap::square}) {
    const Image image =
        render(dashed(drawing_of({{{10.5, 50}, {90.5, 50}, {8, cap}}}), {0, 20}), full_size);
    for (int x = 10; x <= 90; x += 10)
      EXPECT_EQ(image.at(x, 52).alpha, x % 20 == 10 ? 255 : 0) << x;
  }
}

TEST_F(PaintedStrokes, AWideGapShowsAmongFineDashes) {
  std::vector<double> lengths(25, 0.5);
  lengths.push_back(20);
  const Image image = render(dashed(drawing_of({{{0, 50}, {100, 50}, wall}}), lengths), full_size);
  EXPECT_GT(image.at(5, 50).alpha, 0);
  EXPECT_EQ(image.at(22, 50).alpha, 0);
}

TEST_F(PaintedStrokes, DashesTooFineToSeeAreOneStrokeOfTheirDensity) {
  const Drawing line = drawing_of({{{-1e6, 50}, {1e6, 50}, {6, Cap::butt}}});
  EXPECT_EQ(count_primitives(dashed(line, {1e-9, 1e-9})), 1);
  EXPECT_NEAR(render(dashed(line, {0.3, 0.1}), full_size).at(50, 50).alpha, 191, 1);
  // Dashes that are large enough to see become primitives only if they are in the window.
  EXPECT_LE(count_primitives(dashed(line, {5, 5})), 12);
}

TEST_F(PaintedStrokes, APreviewHasTheCornersThatTheEditWill) {
  open(dashed(path_through({{-100, -50}, {-20, -50}, {60, -50}, {60, 50}}, false, wall), {70, 10}));
  const auto looks_as_it_will = [&](const std::function<void()>& finish) {
    const Image during = finished(renderer);
    finish();
    const Image after = finished(renderer);
    std::size_t differing = 0;
    for (std::size_t i = 0; i < after.pixels.size(); ++i)
      differing += std::abs(during.pixels[i].alpha - after.pixels[i].alpha) > 80 ? 1 : 0;
    return differing;
  };
  click({60, 0});
  preview_style(workspace, {.width = 30});
  EXPECT_EQ(looks_as_it_will([&] {
              submit_style_preview(workspace);
              workspace.selection.clear();
            }),
            0);
  workspace.undo();
  click({60, 0});
  press({60, 50});
  hover({-30, 10}, ctrl);
  EXPECT_EQ(looks_as_it_will([&] { release({-30, 10}, ctrl); }), 0);
}

TEST_F(PaintedStrokes, ASliderShowsTheLinesWithNothingOverThem) {
  open(drawing_of({{{-100, 0}, {100, 0}, {2}}}));
  workspace.selection.set_all();
  EXPECT_GT(color_at(finished(renderer), {0, 2.5}).alpha, 0);
  preview_style(workspace, {.width = 2});
  EXPECT_EQ(color_at(finished(renderer), {0, 2.5}).alpha, 0);
}

TEST_F(PaintedStrokes, TheHighlightLeavesTheInsideOfAWideCurveAlone) {
  open(curved(R"(<path d="M60,0A60,60 0 0 1 0,60" stroke-width="40" stroke-linecap="butt"/>)"));
  workspace.selection.set_all();
  const Image image = finished(renderer);
  for (int degrees = 5; degrees < 85; ++degrees)
    ASSERT_EQ(color_at(image, direction_at(degrees) * 60), Color{}) << degrees;
}

TEST_F(PaintedStrokes, ASelectedLineShowsEvenInTheMidstOfOthers) {
  DrawingBuilder builder;
  for (double y = -30; y <= 30; y += 1) builder.polyline({{-100, y}, {100, y}});
  open(std::move(builder).finish());
  const Color plain = color_at(finished(renderer), {0, 0});
  workspace.selection.set_all();
  EXPECT_GT(color_at(finished(renderer), {0, 0}).blue, plain.blue + 40);
}

TEST_F(PaintedStrokes, OutlineViewShowsSolidHairlines) {
  open(dashed(drawing_of({{{-100, 0.5}, {100, 0.5}, {30, Cap::butt, {0, 0, 0, 30}}}}), {10, 10}));
  tap('o');
  const Image image = finished(renderer);
  EXPECT_EQ(color_at(image, {-85, 0.5}).alpha, 255);
  EXPECT_EQ(color_at(image, {-95, 3}).alpha, 0);
}

TEST(Paper, EveryThinLineStandsOutFromTheGrid) {
  Dice dice(4);
  for (int round = 0; round < 500; ++round) {
    const Paper paper = round % 2 == 0 ? Paper::light : Paper::dark;
    const PaperColors& colors = colors_of(paper);
    const auto contrast = [&](Color color) {
      const auto from_page = [&](std::uint8_t Color::* channel) {
        return color.*channel - colors.page.*channel;
      };
      return std::abs(0.3 * from_page(&Color::red) + 0.59 * from_page(&Color::green) +
                      0.11 * from_page(&Color::blue)) *
             color.alpha / 255;
    };
    const Color shown = LineColors(paper).of(
        dice.style(1).color, std::pow(10, dice.between(-4, 0.3)), dice.between(0, 1));
    ASSERT_GT(contrast(shown), 3 * contrast(colors.bold_grid));
  }
}

}  // namespace
}  // namespace linepick::test

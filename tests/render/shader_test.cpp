// Tests the pixels of simple strokes against picking, and their antialiasing and blending.
#include <set>

#include <linepick/geometry/projection.hpp>
#include <linepick/query/picking/true_lines.hpp>

#include "render/colors.hpp"
#include "render/export_image.hpp"
#include "render/offscreen.hpp"
#include "support/curves.hpp"

namespace linepick::test {
namespace {

class Shader : public testing::Test {
 protected:
  // Renders at one pixel to the unit, with the origin at the top left.
  static Image at_full_size(const Drawing& drawing) {
    return render(drawing, {{50, 50}, 1, {100, 100}});
  }

  static double ink_in_column(const Image& image, int x) {
    double sum = 0;
    for (int y = 0; y < image.size.height; ++y) sum += image.at(x, y).alpha / 255.0;
    return sum;
  }

  static Drawing level_path(int pieces, Style style) {
    DrawingBuilder builder;
    builder.style = style;
    builder.move_to({10, 50.5});
    for (int i = 1; i <= pieces; ++i) builder.line_to({10 + 80.0 * i / pieces, 50.5});
    return std::move(builder).finish();
  }

  OffscreenContext context;
};

TEST_F(Shader, PaintsACurveWherePickingFindsItAtAnyZoom) {
  Dice dice(9);
  std::size_t edges_seen = 0;
  for (int round = 0; round < 60; ++round) {
    const Drawing drawing = random_curves(dice, 1, 100);
    const Document document(drawing);
    const SegmentId id = dice.one_in(3) ? 0 : static_cast<SegmentId>(dice.below(drawing.size()));
    const CurveSpan span = span_of(drawing, id);
    if (span.chord.style.color.alpha < 64) continue;
    const double u = id == 0 ? 0 : dice.between(0, 1);
    const Point edge = span.at(u) + perpendicular(span.heading(u)) * (span.chord.style.width / 2);
    const Camera camera{edge, std::pow(10, dice.between(1.5, 7)), {60, 60}};
    const Image image = render(drawing, camera);

    const double pixel = camera.pixel();
    const auto is_near = [&](Point place, double pixels) {
      return pick_line(document, place, {pixels * pixel, pixel}).has_value();
    };
    std::set<bool> kinds;
    for (int y = 0; y < 60; y += 3) {
      for (int x = 0; x < 60; x += 3) {
        const Point place = camera.to_drawing({x + 0.5, y + 0.5});
        ASSERT_TRUE(!is_near(place, 0) || image.at(x, y).alpha > 0)
            << round << ": no paint at " << x << ", " << y;
        ASSERT_TRUE(is_near(place, 1) || image.at(x, y).alpha == 0)
            << round << ": paint at " << x << ", " << y;
        kinds.insert(is_near(place, 0));
      }
    }
    edges_seen += kinds.size() - 1;
  }
  EXPECT_GT(edges_seen, 30);
}

TEST_F(Shader, PaintsWhatPickingCallsInk) {
  Dice dice(8);
  const Camera camera{{50, 50}, 1.25, {120, 120}, 2, true};
  const double pixel = camera.pixel();
  std::size_t inked = 0;
  for (int round = 0; round < 12; ++round) {
    const Drawing drawing = random_drawing(dice, 5, 100);
    const Image image = render(drawing, camera);
    // Only every other pixel is checked, for speed.
    for (int y = 0; y < image.size.height; y += 2) {
      for (int x = 0; x < image.size.width; x += 2) {
        const Point place = camera.to_drawing(Point{x + 0.5, y + 0.5} / 2);
        double nearest = infinity;
        bool on_top_of_ink = false;
        for (const SegmentId id : drawing.paint_order()) {
          const double away = distance_to_ink_of(drawing.view(), id, place, pixel);
          nearest = std::min(nearest, away);
          on_top_of_ink |= away == 0 && drawing[id].style.width > 2 * pixel &&
                           drawing[id].style.color.alpha > 16;
        }
        inked += on_top_of_ink ? 1 : 0;
        ASSERT_TRUE(!on_top_of_ink || image.at(x, y).alpha > 0) << "no paint at " << place;
        ASSERT_TRUE(nearest < 1.5 * pixel || image.at(x, y).alpha == 0) << "paint at " << place;
      }
    }
  }
  EXPECT_GT(inked, 1000);
}

TEST_F(Shader, IsSolidInsideEveryCapAndClearOutside) {
  Dice dice(9);
  for (int round = 0; round < 30; ++round) {
    const Point a = Point{30, 30} + dice.point(40);
    const Segment line{a,
                       a + (round < 3 ? Point{} : dice.step(30)),
                       {dice.between(8, 30), static_cast<Cap>(round % 3)}};
    const Image image = at_full_size(drawing_of({line}));
    for (int y = 0; y < 100; ++y) {
      for (int x = 0; x < 100; ++x) {
        const auto inked = [&](Point nudge) {
          return distance_to_ink(line, Point{x + 0.5, y + 0.5} + nudge) == 0;
        };
        const bool deep = inked({1, 0}) && inked({-1, 0}) && inked({0, 1}) && inked({0, -1});
        const bool clear = distance_to_ink(line, {x + 0.5, y + 0.5}) > 0.75;
        ASSERT_TRUE(!deep || image.at(x, y).alpha == 255) << line << " at " << x << ',' << y;
        ASSERT_TRUE(!clear || image.at(x, y).alpha == 0) << line << " at " << x << ',' << y;
      }
    }
  }
}

TEST_F(Shader, ThinLinesArePalerInProportionDownToAFloor) {
  const auto ink = [](double width) {
    return ink_in_column(at_full_size(level_path(1, {width})), 50);
  };
  EXPECT_NEAR(ink(3), 3, 0.02);
  EXPECT_NEAR(ink(0.5), 0.5, 0.02);
  EXPECT_NEAR(ink(0.001), 0.2, 0.02);
  EXPECT_NEAR(ink(0), 1, 0.02);
}

TEST_F(Shader, AThinPathKeepsItsDarknessHoweverShortItsSegments) {
  EXPECT_NEAR(ink_in_column(at_full_size(level_path(400, {0.4})), 50), 0.4, 0.05);
}

TEST_F(Shader, ATranslucentPathCoversEachPixelOnce) {
  const Style glass{15, Cap::round, {0, 0, 0, 100}};
  const Image crossing =
      at_full_size(path_through({{10, 10}, {90, 90}, {90, 10}, {10, 90}}, false, glass));
  EXPECT_EQ(crossing.at(50, 50).alpha, 100);
  EXPECT_EQ(crossing.at(90, 90).alpha, 100);
  EXPECT_EQ(std::ranges::max(crossing.pixels, {}, &Color::alpha).alpha, 100);
  // This path has more segments than fit in a batch.
  EXPECT_NEAR(ink_in_column(at_full_size(level_path(5000, glass)), 50), 15 * 100 / 255.0, 0.02);
}

TEST_F(Shader, TranslucentPathsShowThroughEachOtherHoweverManyThereAre) {
  DrawingBuilder builder;
  builder.style = {4, Cap::round, {0, 0, 0, 128}};
  for (int i = 0; i < 33'000; ++i) builder.polyline({{5, 5}, {6, 5}, {6, 6}});
  for (int i = 0; i < 2; ++i) builder.polyline({{20, 50}, {50, 50}, {80, 50}});
  EXPECT_NEAR(at_full_size(std::move(builder).finish()).at(50, 50).alpha, 192, 1);
}

TEST_F(Shader, DrawsSteadilyFarFromTheOrigin) {
  const auto zoomed_in = [](Point origin) {
    return render(drawing_of({{origin, origin + Point{8, 6}, {0.015625}}}),
                  {origin + Point{4, 3}, 1000, {100, 100}});
  };
  EXPECT_EQ(zoomed_in({1e9, 1e9}).pixels, zoomed_in({0, 0}).pixels);
  EXPECT_EQ(zoomed_in({1e9, 1e9}).at(50, 50).alpha, 255);
}

TEST(Paper, WhiteAndBlackLinesStayVisible) {
  EXPECT_LE(LineColors(Paper::light).of({255, 255, 255}, 5, 1).green, 200);
  EXPECT_GE(LineColors(Paper::dark).of({0, 0, 0}, 5, 1).green, 80);
  EXPECT_EQ(LineColors(Paper::light).of({255, 0, 0}, 5, 1), (Color{255, 0, 0}));
  EXPECT_EQ(choose_paper(drawing_of({{{0, 0}, {9, 0}, {.color = {255, 255, 255}}}})), Paper::dark);
}

}  // namespace
}  // namespace linepick::test

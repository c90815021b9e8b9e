// Tests the painting of texts, pictures and annotations, in an image and on the canvas. The
// drawings are built by hand. text_and_pictures_test.cpp has those that are read from files.
#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/model/objects/frames.hpp>
#include <linepick/text/installed_fonts.hpp>

#include "render/canvas_fixture.hpp"
#include "render/images.hpp"
#include "support/maps.hpp"
#include "support/strokes.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

namespace ink {
constexpr Color none{0, 0, 0, 0};
constexpr Color black{};
constexpr Color white{255, 255, 255};
constexpr Color red{255, 0, 0};
constexpr Color green{0, 255, 0};
constexpr Color blue{0, 0, 255};
}  // namespace ink

// Returns the drawing with the shape on top, bounded by these corners.
Drawing with_shape(const Drawing& drawing, const Object& shape,
                   const std::array<Point, 4>& corners) {
  DrawingBuilder builder;
  builder.polygon({corners[0], corners[1], corners[2], corners[3]});
  const Drawing frame = std::move(builder).finish();
  PathEdit edit(drawing, "");
  edit.put_in(Membership{edit.add_object(shape), /*bounds_the_fill=*/true});
  Chain chain = chain_of(frame, frame.paint_order());
  for (Line& line : chain) line.id = no_segment;
  edit.put_on_top(0, std::move(chain));
  return edited(drawing, std::move(edit).finish());
}

Drawing with_shape(const Drawing& drawing, const Object& shape) {
  return with_shape(drawing, shape, shape.content->frame());
}

Drawing with_filled_box(const Drawing& drawing, const Box& box, Color color) {
  return with_shape(drawing, {.fill = Fill{color}, .has_boundary = true}, box.corners());
}

Drawing showing(const Content& content, Color color = ink::black,
                const Drawing& under = drawing_of({})) {
  return with_shape(under, shape_holding(content, color));
}

SharedOutline shared(Outline outline) {
  return std::make_shared<const Outline>(std::move(outline));
}

Content annotation_of(std::vector<PaintedOutline> outlines,
                      std::optional<Dimension> dimension = {}) {
  return {.annotation = std::make_shared<const Annotation>(
              Annotation{std::move(outlines), {}, std::move(dimension)})};
}

SharedOutline box_outline(const Box& box) {
  const auto [a, b, c, d] = box.corners();
  return shared(Outline::polygon({a, b, c, d}));
}

// Its baseline starts at the origin, and it has a full block from about (0, -30) to (24, 8).
Content block_text(std::u32string letters = U"\u2588", TextStyle style = {}) {
  style.fonts = {"Liberation Mono"};
  style.size = 40;
  return {.text = typeset({.spans = {{std::move(letters), style}}}, &installed_fonts())};
}
constexpr Point in_the_block{12, -12};

// It covers from (0, 0) to (80, 40), and is red with a green top right quarter.
Picture quartered_picture(PixelSize size = {80, 40}) {
  const Box place{{0, 0}, {80, 40}};
  return {.base64 = std::make_shared<const std::string>(to_base64(encode_png(quartered(size)))),
          .pixels = size.box().max,
          .is_opaque = true,
          .place = place,
          .window = place};
}

Content placed(const Picture& picture, const Transform& to_drawing = {}) {
  return {.picture = std::make_shared<const Picture>(picture), .to_drawing = to_drawing};
}

// It runs from red at x = 0 to blue at x = 100.
std::shared_ptr<const Gradient> red_to_blue() {
  return std::make_shared<const Gradient>(
      Gradient{.stops = {{0, ink::red}, {1, ink::blue}}, .to_frame = Transform::scaling(100, 100)});
}

const SharedOutline crossing_stroke =
    shared(Outline::polyline({{0, 0}, {60, 60}, {60, 0}, {0, 60}}));

class ContentInAnImage : public testing::Test {
 protected:
  static Color at(const Image& image, Point place) {
    return image.at(static_cast<int>(place.x + 100), static_cast<int>(place.y + 100));
  }

  const Camera camera{{0, 0}, 1, {200, 200}};
  OffscreenContext context;
};

TEST_F(ContentInAnImage, KeepsItsPlaceInThePaintOrderAndShowsNoFrame) {
  Drawing drawing = with_filled_box(drawing_of({}), {{-50, -50}, {90, 90}}, ink::blue);
  drawing =
      showing(placed(quartered_picture(), Transform::translation({0, -25})), ink::black, drawing);
  drawing = showing(block_text(U"\u2588  \u2588"), ink::white, drawing);
  const Image image = render(with_filled_box(drawing, {{-9, -9}, {9, 9}}, ink::black), camera);
  EXPECT_EQ(at(image, {4, -4}), ink::black);
  EXPECT_EQ(at(image, in_the_block), ink::white);
  EXPECT_EQ(at(image, {30, -12}), ink::red);
  EXPECT_EQ(at(image, {50, -12}), ink::green);
  for (double y = -45; y < -26; ++y) EXPECT_EQ(at(image, {50, y}), ink::blue);

  const RenderOptions lines{.camera = camera, .content = RenderOptions::Content::lines};
  EXPECT_EQ(
      std::ranges::count_if(render_with(drawing, lines, GpuRasterizer()).pixels, &Color::alpha), 0);
}

TEST_F(ContentInAnImage, ACurvedOutlineIsExactAtAnyZoom) {
  // This is the parabola y = x * x / 10, closed at y = 40.
  Outline bowl;
  bowl.move_to({-20, 40});
  bowl.quadratic_to({0, -40}, {20, 40});
  Content content = annotation_of({{shared(bowl)}});
  const Point far{4.5e6, 5.5e6};
  content.to_drawing = Transform::translation(far);
  for (const double zoom : {1.5, 30.0, 1e4, 1e6}) {
    const Camera close{far + Point{3, 0.9}, zoom, {48, 48}};
    const Image image = render(showing(content), close);
    for (int i = 0; i < 48 * 48; ++i) {
      const int column = i % 48;
      const int row = i / 48;
      const auto [x, y] = close.to_drawing({column + 0.5, row + 0.5}) - far;
      const double inside = (y - x * x / 10) / std::hypot(1, x / 5) * zoom;
      ASSERT_NEAR(image.at(column, row).alpha / 255.0, std::clamp(inside + 0.5, 0.0, 1.0),
                  std::abs(inside) > 1 ? 0 : 0.3)
          << zoom << " at " << column << ", " << row;
    }
  }
}

TEST_F(ContentInAnImage, TranslucentOutlinesAreNoDarkerWhereTheyOverlap) {
  const Color half = with_alpha(ink::blue, 128);
  const Image stroked =
      render(showing(annotation_of({{crossing_stroke, {}, {}, 8.0}}), half), camera);
  for (const Point place : {Point{15, 15}, {30, 30}, {60, 60}})
    EXPECT_EQ(at(stroked, place).alpha, 128);

  // The second box runs the other way round.
  const SharedOutline box = box_outline({{-10, 0}, {30, 30}});
  const Image filled =
      render(showing(annotation_of({{box}, {box, Transform::scaling(-1, 1)}}), half), camera);
  for (const double x : {-20, 0, 20}) EXPECT_EQ(at(filled, {x, 9}).alpha, 128);
}

TEST_F(ContentInAnImage, TakesTheShapesGradientUnlessItHasAColourOfItsOwn) {
  Object shape =
      shape_holding(annotation_of({{box_outline({{0, -30}, {90, -20}})},
                                   {crossing_stroke, {}, {}, 8.0},
                                   {box_outline({{0, -60}, {90, -50}}), {}, ink::green}}),
                    ink::red);
  shape.fill->gradient = red_to_blue();
  const Image image = render(with_shape(drawing_of({}), shape), camera);
  for (const Point place : {Point{10.5, -25}, {80.5, -25}, {10.5, 10}, {60.5, 30}})
    EXPECT_LE(largest_difference(at(image, place), red_to_blue()->color_at(place)), 2);
  EXPECT_EQ(at(image, {40, -55}), ink::green);
  EXPECT_EQ(at(image, {30, 5}), ink::none);
}

TEST_F(ContentInAnImage, HasItsShapesOpacityOnceAndItsClip) {
  const Drawing area = with_filled_box(drawing_of({}), {{5, -90}, {90, 90}}, ink::black);
  const auto clip = std::make_shared<const Clip>(Clip{{std::make_shared<const ClipArea>(
      std::vector<FilledShape>{{closed_edges_of(area, area.paint_order())}},
      std::vector<SharedCurve>{})}});
  const Content two_boxes =
      annotation_of({{box_outline({{0, -20}, {30, 20}}), {}, with_alpha(ink::blue, 128)},
                     {box_outline({{0, -20}, {30, 20}})}});
  for (const Content& content :
       {two_boxes, block_text(), placed(quartered_picture(), Transform::translation({0, -20}))}) {
    Object shape = shape_holding(content, with_alpha(ink::red, 128));
    shape.opacity = 0.5;
    shape.clip = clip;
    const Image image = render(with_shape(drawing_of({}), shape), camera);
    EXPECT_LE(largest_difference(at(image, in_the_block), {128, 0, 0, 128}), 1);
    EXPECT_EQ(at(image, {2, -12}), ink::none);
  }
}

TEST_F(ContentInAnImage, APictureShowsItsWindowUnderAnyTransform) {
  Picture picture = quartered_picture({640, 320});
  picture.window = {{10, 5}, {70, 35}};
  Dice dice(1);
  for (int round = 0; round < 8; ++round) {
    const Transform transform = Transform::rotation(dice.between(0, 360)) *
                                Transform{{dice.between(0.6, 1.4), 0},
                                          {dice.between(-0.7, 0.7), round % 2 == 0 ? 1.0 : -1.5},
                                          {-30, 0}};
    const Image image =
        render(showing(placed(picture, transform), with_alpha(ink::black, 200)), camera);
    const std::map<std::pair<double, double>, Color> expected{{{20, 12}, ink::red},
                                                              {{55, 12}, ink::green},
                                                              {{55, 28}, ink::red},
                                                              {{5, 12}, ink::none},
                                                              {{55, 38}, ink::none}};
    for (const auto& [place, color] : expected) {
      EXPECT_EQ(at(image, transform({place.first, place.second})),
                premultiplied(with_alpha(color, color.alpha == 0 ? 0 : 200)))
          << round;
    }
  }
}

TEST_F(ContentInAnImage, APictureThatCannotBeShownIsACrossedBoxWithAMessage) {
  Picture linked = quartered_picture();
  linked.base64.reset();
  linked.address = "beside.png";
  Picture cut_short = quartered_picture();
  cut_short.base64 = std::make_shared<const std::string>(cut_short.base64->substr(0, 90));
  for (const auto& [picture, cause] :
       {std::pair{linked, "another file"}, {cut_short, "PNG is damaged"}}) {
    std::vector<std::string> faults;
    const Image image =
        render_image(showing(placed(picture), ink::black, showing(placed(picture))),
                     {.camera = camera,
                      .report_fault = [&](const std::string& fault) { faults.push_back(fault); }});
    EXPECT_THAT(faults, testing::ElementsAre(testing::HasSubstr(cause)));
    EXPECT_THAT(at(image, {40, 5}).red, testing::AllOf(testing::Gt(200), testing::Lt(250)));
    for (const Point on_the_cross : {Point{20, 10}, {20, 29}})
      EXPECT_LT(at(image, on_the_cross).red, 180);
  }
}

TEST_F(ContentInAnImage, TheShadersPaintAsTheSoftwareRasterizerDoes) {
  Drawing drawing = showing(placed(quartered_picture({33, 17}), Transform::rotation(200)),
                            with_alpha(ink::black, 150));
  drawing =
      showing(annotation_of({{crossing_stroke, {}, {}, 8.0}}), with_alpha(ink::blue, 128), drawing);
  Content word = block_text(U"Sage", {.stroke = TextStroke{with_alpha(ink::green, 99), 3}});
  word.to_drawing = Transform::translation({-70, -9});
  drawing = showing(word, ink::red, drawing);
  const Image shaded =
      render_with(drawing, {camera}, GpuRasterizer(GpuRasterizer::Fallback::shaders));
  const Image soft = render(drawing, camera);
  // A sample that lies on an edge may fall either way.
  std::size_t unlike = 0;
  for (std::size_t place = 0; place < soft.pixels.size(); ++place)
    unlike += largest_difference(soft.pixels[place], shaded.pixels[place]) > 3 ? 1 : 0;
  EXPECT_LE(unlike, 3);
  EXPECT_GT(std::ranges::count_if(shaded.pixels, &Color::alpha), 4000);
}

TEST(Paper, IsChosenByTheLinesAndTheTextTogether) {
  const auto with_a_line = [](Color color, double length = 9) {
    return drawing_of({{{0, 0}, {length, 0}, {.color = color}}});
  };
  EXPECT_EQ(choose_paper(showing(block_text(), ink::black, with_a_line(ink::white))), Paper::light);
  EXPECT_EQ(choose_paper(showing(block_text(), ink::black, with_a_line(ink::white, 9000))),
            Paper::dark);
  EXPECT_EQ(choose_paper(showing(block_text(), ink::white, with_a_line(ink::black, 9000))),
            Paper::light);
  EXPECT_EQ(choose_paper(showing(block_text(), ink::white)), Paper::dark);
  EXPECT_EQ(choose_paper(showing(placed(quartered_picture()), ink::white, with_a_line(ink::white))),
            Paper::light);
}

class CanvasWithContent : public Canvas {
 protected:
  Color seen_at(Point place) { return color_at(finished(renderer), place); }
  bool is_picked_at(Point place) {
    workspace.selection.clear();
    click(place);
    const bool is_picked = !workspace.selection.empty();
    workspace.selection.clear();
    hover({-140, 90});
    return is_picked;
  }
};

TEST_F(CanvasWithContent, TextIsLegibleOnEitherPaperButKeepsItsColourOverAFillOrAPicture) {
  for (const auto& [paper, color] :
       {std::pair{Paper::light, ink::white}, {Paper::dark, ink::black}}) {
    workspace.settings.paper = paper;
    // The first text's frame is no fill for the second to lie on.
    open(showing(block_text(), color, showing(block_text(U"l"), color)));
    EXPECT_TRUE(are_in_contrast(seen_at(in_the_block), colors_of(paper).page));
    open(showing(block_text(), color,
                 with_filled_box(drawing_of({}), {{-50, -50}, {50, 50}}, ink::red)));
    EXPECT_EQ(seen_at(in_the_block), color);
    open(showing(block_text(), color,
                 showing(placed(quartered_picture(), Transform::translation({-9, -35})))));
    EXPECT_EQ(seen_at(in_the_block), color);
  }
}

TEST_F(CanvasWithContent, CanBeHiddenAndIsThenNeitherPickedNorInTheWay) {
  const Drawing line = drawing_of({{{0, 30}, {80, 30}, {.width = 4, .color = ink::blue}}});
  open(showing(block_text(), ink::red, showing(placed(quartered_picture()), ink::black, line)));
  EXPECT_EQ(seen_at({60, 30}), ink::red);
  EXPECT_TRUE(is_picked_at({60, 10}) && is_picked_at(in_the_block));
  choose("show-backdrop");
  EXPECT_EQ(seen_at({60, 10}), ink::none);
  EXPECT_EQ(seen_at(in_the_block), ink::none);
  EXPECT_EQ(seen_at({60, 30}), ink::blue);
  EXPECT_FALSE(is_picked_at({60, 10}) || is_picked_at(in_the_block));
  click({60, 30});
  EXPECT_THAT(selected(), testing::ElementsAre(0));
  drag({-60, -60}, {120, 80});
  EXPECT_THAT(selected(), testing::ElementsAre(0));
}

TEST_F(CanvasWithContent, DimmingFadesAllButTheLines) {
  const Drawing line = drawing_of({{{0, 60}, {80, 60}, {.width = 4, .color = ink::red}}});
  open(showing(block_text(), ink::red,
               showing(placed(quartered_picture()), ink::black,
                       with_filled_box(line, {{-60, 0}, {-20, 40}}, ink::red))));
  choose("dim-backdrop");
  for (const Point place : {in_the_block, {60, 30}, {-40, 20}})
    EXPECT_EQ(seen_at(place), (Color{255, 115, 115}));
  EXPECT_EQ(seen_at({40, 60}), ink::red);
}

TEST_F(CanvasWithContent, TheOutlineViewShowsAndPicksTextAndAPicturesFrame) {
  const Drawing picture = showing(placed(quartered_picture(), Transform::translation({0.5, 30.5})));
  open(showing(block_text(), ink::red, with_filled_box(picture, {{-60, -40}, {60, 0}}, ink::blue)));
  choose("outline-view");
  EXPECT_EQ(seen_at(in_the_block), ink::red);
  EXPECT_EQ(seen_at({-40, -20}), ink::none);
  EXPECT_EQ(seen_at({40, 50}), ink::none);
  EXPECT_EQ(seen_at({40.5, 30.5}), placeholder_line);
  EXPECT_TRUE(is_picked_at(in_the_block) && is_picked_at({40, 32}));
  EXPECT_FALSE(is_picked_at({-40, -20}) || is_picked_at({40, 50}));
}

TEST_F(CanvasWithContent, ADragShowsItMovingWithItsFrameHighlighted) {
  for (const Content& content :
       {block_text(), placed(quartered_picture(), Transform::translation({0, -30}))}) {
    open(showing(content, ink::red));
    workspace.settings.snap = false;
    press(in_the_block);
    hover(in_the_block + Point{-90, 40});
    EXPECT_EQ(seen_at(in_the_block + Point{-90, 40}), ink::red);
    EXPECT_EQ(seen_at(in_the_block), ink::none);
    const Point top = midpoint(content.frame()[0], content.frame()[1]);
    EXPECT_GT(seen_at(top + Point{-90, 38}).blue, 150);
    tap(Key::escape);
    release(in_the_block);
    EXPECT_EQ(seen_at(in_the_block), ink::red);
    EXPECT_EQ(seen_at(in_the_block + Point{-90, 40}), ink::none);
  }
}

TEST_F(CanvasWithContent, AStaleDimensionIsMarkedThereButNotInAnExport) {
  for (const bool is_stale : {false, true}) {
    open(showing(annotation_of({{box_outline({{-9, -9}, {9, 9}}), {}, ink::blue}},
                               Dimension{.kind = Dimension::Kind::other, .is_stale = is_stale})));
    EXPECT_EQ(seen_at({0, 0}), is_stale ? stale_color : ink::blue);
    EXPECT_EQ(render_image(drawing(), {workspace.camera}).at(150, 100), ink::blue);
  }
}

TEST_F(CanvasWithContent, APictureIsAPaleBoxAndThenCoarseUntilItsDetailIsDecoded) {
  Image stripes = Image::clear({2048, 16});
  for (std::size_t i = 0; i < stripes.pixels.size(); ++i)
    stripes.pixels[i] = i % 2 == 0 ? ink::black : ink::white;
  Picture picture = quartered_picture();
  picture.base64 = std::make_shared<const std::string>(to_base64(encode_png(stripes)));
  picture.is_smoothed = false;
  open(showing(placed(picture)));
  const auto first_seen_at = [&](Point place) {
    renderer.update(workspace, Deadline::max());
    return color_at(shown(renderer), place);
  };
  const Point on_a_stripe{1024.5 * 80 / 2048, 20};
  EXPECT_EQ(first_seen_at(on_a_stripe), premultiplied(placeholder_fill));
  EXPECT_NEAR(seen_at(on_a_stripe).red, 128, 1);
  workspace.camera.centre = on_a_stripe;
  workspace.camera.zoom = 200;
  EXPECT_NEAR(first_seen_at(on_a_stripe).red, 128, 1);
  EXPECT_EQ(seen_at(on_a_stripe), ink::black);
}

TEST(PictureLoader, ComesToRestWhenThePicturesInViewDoNotFitInItsCache) {
  PictureLoader loader(PictureLoader::Mode::works_in_background, PictureCache(1000));
  const std::array pictures{quartered_picture(), quartered_picture(), quartered_picture()};
  bool needs_painting = true;
  int repaints = 0;
  EXPECT_TRUE(eventually([&] {
    needs_painting = needs_painting || !loader.collect().empty();
    if (std::exchange(needs_painting, false)) {
      ++repaints;
      for (const Picture& picture : pictures) loader.find(picture, {}, picture.place);
    }
    loader.start_decoding({});
    return !loader.working();
  }));
  EXPECT_THAT(repaints, testing::AllOf(testing::Ge(2), testing::Le(4)));
}

}  // namespace
}  // namespace linepick::test

// Tests fills on the canvas: in its views, after edits, and during gestures.
#include "render/canvas_fixture.hpp"
#include "render/images.hpp"
#include "support/saving_in_place.hpp"
#include "support/svg_text.hpp"

namespace linepick::test {
namespace {

constexpr Color red_fill{255, 0, 0};
constexpr Color blue_fill{0, 0, 255};

class CanvasWithFills : public Canvas {
 protected:
  void open_shapes(const std::string& content) {
    workspace.open(Document(source_of(svg_file("<g stroke='none'>" + content + "</g>"))->drawing));
    workspace.camera.centre = {0, 0};
    workspace.camera.zoom = 1;
  }

  void select_shape_of(SegmentId id) {
    const auto run = run_of(drawing(), id);
    workspace.selection.set({run.begin(), run.end()});
  }

  Color seen_at(Point place) { return color_at(finished(renderer), place); }

  // Whatever the preview shows must be just what it gives when it is submitted.
  void expect_preview_to_match_result(const Preview& preview) {
    finished(renderer);
    workspace.feedback.show(preview);
    finished(renderer);
    const Image during = read_pixels(*renderer.drawing_texture().view()->target);
    ASSERT_TRUE(workspace.submit_preview("Change"));
    CanvasRenderer fresh;
    for (CanvasRenderer* canvas : {&renderer, &fresh}) {
      finished(*canvas);
      EXPECT_LE(largest_difference(during, read_pixels(*canvas->drawing_texture().view()->target)),
                1);
    }
  }

  const std::string square = "<rect x='-40' y='-40' width='40' height='40' fill='red'/>";
  const std::string disc_above = "<circle cx='50' cy='0' r='20' fill='blue'/>";
};

TEST_F(CanvasWithFills, TheOutlineViewHasEdgesButNoFillsOrBackground) {
  const SharedSource source =
      source_of(svg_file("<g stroke='none'><rect width='90' height='90' fill='blue'/>"
                         "<rect x='10.5' y='10' width='40' height='40' fill='red'/></g>",
                         "width='90' height='90'"));
  workspace.open(Document(source->drawing));
  workspace.camera.centre = {0, 0};
  workspace.camera.zoom = 1;
  EXPECT_EQ(seen_at({30, 30}), red_fill);
  EXPECT_EQ(seen_at({70, 30}), blue_fill);
  EXPECT_NEAR(seen_at({10.5, 30}).red, 128, 1);  // the edge is antialiased, and not stroked
  workspace.settings.outline_view = true;
  EXPECT_EQ(seen_at({10.5, 30}), red_fill);
  for (const Point place : {Point{30, 30}, {70, 30}, {0.2, 30}}) EXPECT_EQ(seen_at(place).alpha, 0);
}

TEST_F(CanvasWithFills, AFillShowsWhenAllItsEdgesAreOutOfSight) {
  open_shapes(disc_above);
  workspace.camera.centre = {50, 0};
  workspace.camera.zoom = 1e5;
  EXPECT_THAT(finished(renderer).pixels, testing::Each(blue_fill));
}

TEST_F(CanvasWithFills, AWhiteLineIsDarkenedOnPaperButNotOverAFill) {
  open_shapes(
      square +
      "<g stroke='white' stroke-width='4'><path d='M-30 -20h20'/><path d='M20 20h90'/></g>");
  EXPECT_EQ(renderer.paper(workspace), Paper::light);
  EXPECT_EQ(seen_at({-20, -20}), (Color{255, 255, 255}));
  EXPECT_LT(seen_at({30, 20}).red, 200);
}

TEST_F(CanvasWithFills, ADraggedShapeStaysUnderWhatIsAboveItWhateverItsSize) {
  // The second square has so many segments that it floats.
  std::string many_sides = "<path fill='red' d='M-40 0V-40H0V0";
  for (int i = 0; i < 5000; ++i) many_sides += "h-.004";
  for (const std::string& dragged : {square, many_sides + "Z'/>"}) {
    open_shapes(dragged + "<circle cx='50' cy='-30' r='8' fill='blue'/>");
    select_shape_of(0);
    finished(renderer);
    for (const double x : {30, 70}) {
      workspace.feedback.show({UniformChange{.offset = {x, -5}}});
      one_slice();
    }
    EXPECT_EQ(seen_at({50, -30}), blue_fill);
    EXPECT_EQ(seen_at({50, -15}), red_fill);
    EXPECT_EQ(seen_at({-20, -20}).alpha, 0);
    EXPECT_EQ(seen_at({10, -20}).alpha, 0);
    workspace.feedback.drop_preview();
    EXPECT_EQ(seen_at({-20, -20}), red_fill);
    EXPECT_EQ(seen_at({50, -15}).alpha, 0);

    workspace.feedback.show({UniformChange{.color = Color{0, 255, 0}}});
    EXPECT_EQ(seen_at({-20, -20}), (Color{0, 255, 0}));
    workspace.feedback.show({UniformChange{.fill_color = Color{0, 99, 0}}});
    EXPECT_EQ(seen_at({-20, -20}), (Color{0, 99, 0}));
  }
}

TEST_F(CanvasWithFills, GradientsAndMarkersFollowADragAndAReshape) {
  open_shapes(
      "<linearGradient id='g'><stop stop-color='red'/><stop offset='1'/></linearGradient>"
      "<marker id='m'><circle cx='1.5' cy='1.5' r='1.5' fill='lime'/></marker>"
      "<path d='M-60 -40H0V20H-60Z' fill='url(#g)' stroke='black' stroke-width='4' "
      "marker-mid='url(#m)'/>" +
      disc_above);
  select_shape_of(0);
  expect_preview_to_match_result({UniformChange{.offset = {21, 7}}});

  const Motion corner = Motion::of_point(drawing()[1].b, {90, 10});
  const std::array<SegmentEnd, 2> ends{{{1, End::b}, {2, End::a}}};
  expect_preview_to_match_result({.reshaped = with_ends_moved(drawing(), ends, corner)});
  EXPECT_EQ(seen_at({50, 0}), blue_fill);
  EXPECT_GT(seen_at({25, -10}).alpha, 0);
}

}  // namespace
}  // namespace linepick::test

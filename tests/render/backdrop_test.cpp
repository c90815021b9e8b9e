// Tests the backdrop (a file's text and pictures) on the canvas and in a PNG.
#include <linepick/backdrop/svg_with_backdrop.hpp>
#include <linepick/editor/actions/workspace_edits.hpp>
#include <linepick/io/text/text.hpp>

#include "render/canvas_fixture.hpp"
#include "render/images.hpp"
#include "support/dxf_text.hpp"
#include "support/saving_in_place.hpp"
#include "support/svg_text.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

constexpr Color nothing{0, 0, 0, 0};
constexpr Color pure_red{255, 0, 0};

const std::string red_square_svg =
    "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><rect width='9' height='9' "
    "fill='red'/></svg>";
const std::string red_picture = "<image width='40' height='40' xlink:href='data:image/svg+xml," +
                                percent_encoded(red_square_svg) + "'/>";

class CanvasWithBackdrop : public Canvas {
 protected:
  void open_text(std::string bytes) {
    const SharedSource source = source_of(std::move(bytes));
    workspace.open(Document(source->drawing), source);
    workspace.camera.centre = {0, 0};
    workspace.camera.zoom = 1;
    editor.update();
  }

  Color seen_at(Point place) { return color_at(finished(renderer), place); }

  std::size_t inked_in(const Box& box) {
    const Image image = finished(renderer);
    std::size_t count = 0;
    for (double y = box.min.y; y < box.max.y; ++y) {
      for (double x = box.min.x; x < box.max.x; ++x)
        count += color_at(image, {x, y}).alpha > 0 ? 1 : 0;
    }
    return count;
  }

  const std::string square = "<rect x='10' y='10' width='30' height='30' fill='red'/>";
};

TEST_F(CanvasWithBackdrop, AFillMovesWithItsOutlineAndLeavesNoStrokeBehind) {
  open_text(svg_file(square));
  EXPECT_EQ(seen_at({25, 25}), pure_red);
  choose("select-all");
  transform_selection(workspace, Transform::translation({-60, 0}), "Move");
  EXPECT_EQ(seen_at({-35, 25}), pure_red);
  EXPECT_EQ(inked_in({{5, 5}, {45, 45}}), 0);
  choose("undo");
  EXPECT_EQ(seen_at({25, 25}), pure_red);
  EXPECT_EQ(seen_at({-35, 25}), nothing);
}

TEST_F(CanvasWithBackdrop, CanBeDimmedOrHiddenAndIsNeverPicked) {
  open_text(svg_file(red_picture));
  click({25, 25});
  EXPECT_THAT(selected(), testing::IsEmpty());
  EXPECT_EQ(seen_at({25, 25}), pure_red);
  choose("dim-backdrop");
  EXPECT_NEAR(seen_at({25, 25}).alpha, 140, 2);
  choose("show-backdrop");
  EXPECT_EQ(seen_at({25, 25}), nothing);
}

TEST_F(CanvasWithBackdrop, APictureKeepsItsPlaceAmongShapesAndIsNotHiddenByThePage) {
  constexpr Color blue{0, 0, 255};
  const std::string page = "<rect width='90' height='90' fill='lime' stroke='none'/>";
  const std::string patch = "<rect x='20' y='20' width='30' height='30' fill='blue'/>";
  const std::string elsewhere = "<rect x='60' y='60' width='9' height='9' fill='blue'/>";
  const std::string size = "width='90' height='90'";
  open_text(svg_file(page + red_picture + patch, size));
  EXPECT_EQ(seen_at({10, 10}), pure_red);
  EXPECT_EQ(seen_at({30, 30}), blue);
  EXPECT_EQ(seen_at({80, 10}), (Color{0, 255, 0}));
  choose("show-backdrop");
  EXPECT_EQ(seen_at({10, 10}), (Color{0, 255, 0}));
  choose("show-backdrop");

  open_text(svg_file(page + patch + red_picture + elsewhere, size));
  EXPECT_EQ(seen_at({30, 30}), pure_red);
  EXPECT_EQ(seen_at({45, 45}), blue);
}

TEST_F(CanvasWithBackdrop, TextShowsOverFillsAndTheBackdropRepeatsNoShape) {
  open_text(
      svg_file("<defs><rect id='r' width='90' height='60' fill='red'/></defs>"
               "<use xlink:href='#r'/><rect x='-50' width='9' height='9' fill='red'/>"
               "<text y='50' font-size='50' fill='blue' stroke='none'>HH</text>"));
  EXPECT_GT(std::ranges::count(finished(renderer).pixels, Color{0, 0, 255}), 200);
  const Image backdrop = read_pixels(*renderer.backdrop().over()->target);
  EXPECT_EQ(std::ranges::count_if(backdrop.pixels, &Color::red), 0);
}

TEST(SvgWithBackdrop, HasPicturesUnderTheShapesThatOverlapThemAndTextOver) {
  const SharedSource source = source_of(
      svg_file("<text>Caption</text>" + red_picture + "<circle r='9' cx='9' cy='9' fill='blue'/>"));
  std::string text;
  Output out([&](std::string_view block) { text += block; }, {});
  write_svg_with_backdrop(source->drawing, source.get(), out);
  out.flush();
  ASSERT_THAT(text, testing::HasSubstr("Caption"));
  EXPECT_LT(text.rfind("<image"), text.find("<circle"));
  EXPECT_LT(text.rfind("<circle"), text.find("Caption"));
}

TEST_F(CanvasWithBackdrop, FollowsItsLayersEyeInBothFormats) {
  const std::string text =
      "<text x='-90' y='-20' font-size='40' fill='blue' stroke='none'>HH</text>";
  for (const std::string& file :
       {svg_file(svg_layer("A", text + "<path d='M0 70H9'/>")),
        svg_file(text + "<path d='M0 70H9'/>"),
        dxf_file("0 TEXT 8 A 10 -90 20 -50 40 30 1 HH 0 LINE 8 A 20 70 11 9 21 70")}) {
    open_text(file);
    const Box label{{-95, -55}, {-20, -15}};
    EXPECT_GT(inked_in(label), 200) << file;
    choose("hide-layer");
    EXPECT_EQ(inked_in(label), 0) << file;
  }
}

TEST_F(CanvasWithBackdrop, GoesAlongWithANewUnitAndComesBackFromVeryCloseUp) {
  for (const std::string& file :
       {svg_file("<text font-size='40' fill='blue'>HH</text><path d='M0 70H9'/>"),
        dxf_file("0 TEXT 20 -30 40 30 1 HH 0 LINE 20 70 11 9 21 70")}) {
    open_text(file);
    const std::size_t before = inked_in({{0, -40}, {70, 5}});
    ASSERT_GT(before, 200);
    workspace.camera.zoom = 1e7;
    finished(renderer);
    workspace.camera.zoom = 1;
    EXPECT_EQ(inked_in({{0, -40}, {70, 5}}), before);
  }
  open_text(svg_file(square + "<text>a</text>"));
  change_unit_and_page(workspace, scaling_for_unit(drawing(), Unit::pt, 0.75));
  workspace.camera.centre = {0, 0};
  workspace.camera.zoom = 1;
  EXPECT_EQ(seen_at({9, 9}), pure_red);
  EXPECT_EQ(seen_at({35, 35}), nothing);
}

TEST_F(CanvasWithBackdrop, ShowsAnEmbeddedImageButOpensNoOtherFile) {
  const Scratch folder;
  const auto image = [](const std::string& address) {
    return svg_file(fmt::format("<image width='40' height='40' xlink:href='{}'/>", address));
  };
  open_text(image("data:image/svg+xml," + percent_encoded(red_square_svg)));
  EXPECT_EQ(seen_at({20, 20}), pure_red);
  open_text(image("file://" + folder.write("beside.svg", red_square_svg).string()));
  EXPECT_EQ(seen_at({20, 20}), nothing);
}

TEST(PngExport, ShowsFillsAndPicturesOnWhiteUnlessOnlyLinesAreAskedFor) {
  constexpr Color white{255, 255, 255};
  const Scratch folder;
  folder.write("a.svg",
               svg_file(red_picture + "<rect x='30' y='30' width='40' height='40' fill='blue'/>",
                        "viewBox='0 0 100 100'"));
  const auto png_with = [&](std::string_view option) {
    EXPECT_EQ(
        shell(folder, fmt::format("linepick convert a.svg a.png --size 100 {}", option)).status, 0);
    return read_png(folder / "a.png");
  };
  const Image all = png_with("");
  EXPECT_EQ(all.at(10, 10), pure_red);
  EXPECT_EQ(all.at(35, 35), (Color{0, 0, 255}));
  EXPECT_EQ(all.at(90, 90), white);
  const Image lines = png_with("--lines-only");
  EXPECT_EQ(lines.at(10, 10), white);
  EXPECT_EQ(lines.at(35, 35), white);
  EXPECT_NE(lines.at(30, 50), white);
  EXPECT_EQ(shell(folder, "linepick convert a.svg b.dxf --backdrop").status, 2);
}

}  // namespace
}  // namespace linepick::test

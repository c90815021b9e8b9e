// Tests the backdrop (a file's text, fills and pictures) on the canvas and in a PNG.
#include <stb_image.h>

#include <linepick/editor/actions/workspace_edits.hpp>
#include <linepick/io/text/text.hpp>

#include "render/canvas_fixture.hpp"
#include "support/dxf_text.hpp"
#include "support/saving_in_place.hpp"
#include "support/svg_text.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

constexpr Color nothing{0, 0, 0, 0};
constexpr Color pure_red{255, 0, 0};

class CanvasWithBackdrop : public Canvas {
 protected:
  void open_text(std::string bytes) {
    const SharedSource source = source_of(std::move(bytes));
    workspace.open(Document(source->drawing), source);
    workspace.settings.dim_backdrop = false;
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
  open_text(svg_file(square));
  click({25, 25});
  EXPECT_THAT(selected(), testing::IsEmpty());
  choose("dim-backdrop");
  EXPECT_NEAR(seen_at({25, 25}).alpha, 140, 2);
  choose("show-backdrop");
  EXPECT_EQ(seen_at({25, 25}), nothing);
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
  const std::string picture =
      "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><rect width='9' height='9' "
      "fill='red'/></svg>";
  const auto image = [](const std::string& address) {
    return svg_file(fmt::format("<image width='40' height='40' xlink:href='{}'/>", address));
  };
  open_text(image("data:image/svg+xml," + percent_encoded(picture)));
  EXPECT_EQ(seen_at({20, 20}), pure_red);
  open_text(image("file://" + folder.write("beside.svg", picture).string()));
  EXPECT_EQ(seen_at({20, 20}), nothing);
}

TEST(PngWithBackdrop, IsOnlyMadeOnRequest) {
  const Scratch folder;
  folder.write("a.svg", svg_file("<rect x='2' y='2' width='6' height='6' fill='red'/>",
                                 "viewBox='0 0 10 10'"));
  for (const auto& [option, middle] :
       {std::pair{"", Color{255, 255, 255}}, {"--backdrop", pure_red}}) {
    ASSERT_EQ(
        shell(folder, fmt::format("linepick convert a.svg a.png --size 21 {}", option)).status, 0);
    int width = 0;
    int height = 0;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load((folder / "a.png").c_str(), &width, &height, nullptr, 4), stbi_image_free);
    EXPECT_EQ(reinterpret_cast<const Color*>(pixels.get())[width * height / 2], middle);
  }
  EXPECT_EQ(shell(folder, "linepick convert a.svg b.dxf --backdrop").status, 2);
}

}  // namespace
}  // namespace linepick::test

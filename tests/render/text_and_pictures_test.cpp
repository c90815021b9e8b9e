// Tests the painting of texts and pictures that are read from files: against librsvg with the same
// fonts, on the canvas, and in a PNG.
#include <linepick/editor/actions/workspace_edits.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/model/objects/frames.hpp>
#include <linepick/text/installed_fonts.hpp>

#include "render/canvas_fixture.hpp"
#include "render/images.hpp"
#include "support/dxf_text.hpp"
#include "support/maps.hpp"
#include "support/svg_text.hpp"

namespace linepick::test {
namespace {

// A difference of more than this many levels is not put down to antialiasing.
constexpr int judged_levels = 64;

std::string lettered_page(std::string_view content) {
  return fmt::format(
      "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
      "width='200' height='200' font-family='Noto Sans' font-size='24'>{}</svg>",
      content);
}

std::string image_element(std::string_view attributes,
                          const std::string& file = encode_png(quartered({64, 32}))) {
  const std::string base64 = to_base64(file);
  return fmt::format("<image {} xlink:href='data:{};base64,{}'/>", attributes,
                     Picture::media_type_of(base64), base64);
}

ReadWithSource read_with_fonts(const fs::path& file) {
  return read_source(file, {.shaper = &installed_fonts()});
}

class TextAndPictures : public testing::Test {
 protected:
  // Counts the pixels of our picture of one file, and of librsvg's of the other, that have no match
  // within two pixels.
  std::size_t mismatches_between(const fs::path& ours, const fs::path& theirs, double side) const {
    const Drawing drawing = read_with_fonts(ours).drawing;
    const Image image = render(drawing, page_camera(drawing, side));
    return count_mismatches(image, render_with_librsvg(folder, theirs, image.size), judged_levels);
  }

  std::size_t mismatches_between(const std::string& ours, const std::string& theirs) const {
    return mismatches_between(folder.write("ours.svg", lettered_page(ours)),
                              folder.write("theirs.svg", lettered_page(theirs)), 400);
  }

  OffscreenContext context;
  Scratch folder;
};

TEST_F(TextAndPictures, ArePaintedAsLibrsvgPaintsThem) {
  // NOLINTBEGIN(bugprone-suspicious-missing-comma)
  const std::vector<std::string> scenes{
      "<text x='10' y='50'>Office AV fjord</text>",
      "<text x='100' y='50' text-anchor='middle' font-family='Liberation Serif'>Hall "
      "<tspan font-weight='bold' fill='red'>12</tspan> <tspan font-style='italic' "
      "dy='9'>east</tspan></text>",
      "<text transform='translate(60 20) rotate(50) scale(1 -1.5)' letter-spacing='4'>Plate</text>",
      "<text x='190' y='60' text-anchor='end' font-family='Noto Sans Arabic'>مرحبا بالعالم</text>",
      "<text x='10' y='120' font-size='90' fill='gold' stroke='navy' stroke-width='3' "
      "stroke-linejoin='round' stroke-opacity='.5'>Og</text>",
      "<linearGradient id='g' gradientUnits='userSpaceOnUse' x2='200'><stop stop-color='red'/>"
      "<stop offset='1' stop-color='blue'/></linearGradient>"
      "<text x='10' y='120' font-size='70' fill='url(#g)'>Wide</text>",
      "<g opacity='.5'><rect x='5' y='50' width='90' height='90' fill='lime'/>"
      "<text x='10' y='120' font-size='70' fill='red'>W<tspan fill='blue'>id</tspan>e</text></g>",
      "<clipPath id='c'><circle cx='90' cy='90' r='50'/></clipPath><g clip-path='url(#c)'>" +
          image_element("width='200' height='100'") +
          "<text x='10' y='130' font-size='70'>Wide</text></g>",
      "<text x='10' y='70' font-size='70'>Under</text>" +
          image_element("x='40' y='20' width='90' height='90' opacity='.7'") +
          "<circle cx='90' cy='90' r='20' fill='blue'/>",
      image_element("width='90' height='90' preserveAspectRatio='xMaxYMid slice' "
                    "transform='translate(90 10) rotate(40) skewX(15)'",
                    encode_jpeg(quartered({640, 320}))),
  };
  // NOLINTEND(bugprone-suspicious-missing-comma)
  for (const std::string& scene : scenes)
    EXPECT_EQ(mismatches_between(scene, scene), 0) << scene.substr(0, 300);
}

TEST_F(TextAndPictures, TheComparisonFailsForAWordThatIsMissingMovedOrChanged) {
  const auto label = [](std::string_view attributes, std::string_view word) {
    return fmt::format("<text x='10' y='50' font-size='8'>Room <tspan {}>{}</tspan></text>",
                       attributes, word);
  };
  const std::string right = label("", "east");
  EXPECT_EQ(mismatches_between(right, right), 0);
  // One unit is two pixels.
  for (const std::string& wrong : {label("", ""), label("dx='2'", "east"), label("dy='2'", "east"),
                                   label("fill='red'", "east"), label("", "west")})
    EXPECT_GT(mismatches_between(wrong, right), 0) << wrong;
  EXPECT_GT(mismatches_between(image_element("x='2' width='64' height='32'"),
                               image_element("width='64' height='32'")),
            0);
}

TEST_F(TextAndPictures, NearlyEveryCorpusFileWithThemIsPaintedAsLibrsvgPaintsIt) {
  if (corpus("svg-objects", ".svg").empty()) GTEST_SKIP() << "LINEPICK_CORPUS is not set";
  std::size_t compared = 0;
  std::vector<std::string> unlike;
  for (const char* place : {"svg-objects", "mixed"}) {
    for (const fs::path& file : corpus(place, ".svg")) {
      // The file's own text decides, so that one whose text we fail to read is compared too.
      const std::string bytes = read_bytes(file);
      if (bytes.find("<text") == std::string::npos && bytes.find("<image") == std::string::npos)
        continue;
      ++compared;
      if (const std::size_t count = mismatches_between(file, file, 800); count > 0)
        unlike.push_back(fmt::format("{}: {} pixels", file.filename().string(), count));
    }
  }
  EXPECT_GE(compared, 20);
  EXPECT_THAT(unlike, testing::SizeIs(testing::Le(compared / 20))) << "of " << compared;
}

class CanvasWithAFile : public Canvas {
 protected:
  void open_text(std::string_view name, const std::string& bytes) {
    const ReadWithSource read = read_with_fonts(folder.write(name, bytes));
    workspace.open(Document(read.drawing), read.source);
    editor.update();
  }
  void look_at_the_origin(double zoom = 1) {
    workspace.camera.centre = {0, 0};
    workspace.camera.zoom = zoom;
  }
  std::ptrdiff_t inked() { return std::ranges::count_if(finished(renderer).pixels, &Color::alpha); }

  const std::map<std::string, std::string> files{
      {"a.svg",
       svg_file(svg_layer("A", "<text font-size='40' fill='blue' stroke='none'>HH</text>"))},
      {"a.dxf", dxf_file("0 TEXT 8 A 20 -30 40 30 1 HH")}};
  Scratch folder;
};

TEST_F(CanvasWithAFile, TextIsFittedAndFollowsItsLayersEyeInBothFormats) {
  for (const auto& [name, bytes] : files) {
    open_text(name, bytes);
    const Box text = painted_bounds(drawing());
    EXPECT_EQ(workspace.camera.view().overlap(text), text) << name;
    EXPECT_GT(inked(), 200) << name;
    answer("current-layer", "A");
    choose("hide-layer");
    EXPECT_EQ(inked(), 0) << name;
  }
}

TEST_F(CanvasWithAFile, TextGoesAlongWithANewUnitAndComesBackFromVeryCloseUp) {
  for (const auto& [name, bytes] : files) {
    open_text(name, bytes);
    look_at_the_origin();
    const Image before = finished(renderer);
    look_at_the_origin(1e7);
    finished(renderer);
    change_unit_and_page(workspace, scaling_for_unit(drawing(), Unit::pt, 0.5));
    look_at_the_origin(2);
    EXPECT_GT(inked(), 200) << name;
    EXPECT_EQ(count_mismatches(finished(renderer), before, 32), 0) << name;
  }
}

TEST(PngExport, ShowsFillsAndPicturesOnWhiteUnlessOnlyLinesAreAskedFor) {
  constexpr Color white{255, 255, 255};
  const Scratch folder;
  folder.write("a.svg", svg_file(image_element("width='80' height='40'") +
                                     "<rect x='30' y='30' width='40' height='40' fill='blue'/>",
                                 "viewBox='0 0 100 100'"));
  const auto png_with = [&](std::string_view option) {
    EXPECT_EQ(
        shell(folder, fmt::format("linepick convert a.svg a.png --size 100 {}", option)).status, 0);
    return read_png(folder / "a.png");
  };
  const Image all = png_with("");
  EXPECT_EQ(all.at(10, 10), (Color{255, 0, 0}));
  EXPECT_EQ(all.at(35, 35), (Color{0, 0, 255}));
  EXPECT_EQ(all.at(90, 90), white);
  const Image lines = png_with("--lines-only");
  EXPECT_EQ(lines.at(10, 10), white);
  EXPECT_EQ(lines.at(35, 35), white);
  EXPECT_NE(lines.at(30, 50), white);
}

TEST(PngExport, OpensNoOtherFileAndSaysWhyAPictureIsAPlaceholder) {
  const Scratch folder;
  const std::string png = encode_png(quartered({64, 32}));
  const std::string linked = fmt::format("<image width='200' height='100' xlink:href='{}'/>",
                                         folder.write("beside.png", png).string());
  for (const auto& [element, cause] :
       {std::pair{linked, "another file"},
        {image_element("width='200' height='100'", png.substr(0, 70)), "PNG is damaged"}}) {
    folder.write("a.svg", lettered_page(element));
    const Outcome outcome = shell(folder, "linepick convert a.svg a.png --size 200");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.errors, testing::HasSubstr(cause));
    EXPECT_EQ(read_png(folder / "a.png").at(100, 80), (Color{235, 235, 235}));
  }
}

TEST(PngExport, FramesTextThatHasNoLinesRoundItAndSoDoesAMap) {
  const Scratch folder;
  folder.write("a.dxf", dxf_file("0 LINE 11 1 0 TEXT 62 1 10 9 20 9 40 3 1 HH"));
  ASSERT_EQ(
      shell(folder, "linepick convert a.dxf a.png --size 200 && linepick convert a.dxf a.dd2vtt")
          .status,
      0);
  for (const Image& image :
       {read_png(folder / "a.png"),
        decode_picture(*read_file(folder / "a.dd2vtt").drawing.setup().underlay)})
    EXPECT_GT(std::ranges::count(image.pixels, Color{255, 0, 0}), 200);
}

TEST(PngExport, LoadsNoFontForADrawingWithNoText) {
  const Scratch folder;
  // Fonts are found only through fontconfig, which echoes this variable when it starts.
  const auto starts_fontconfig = [&](const std::string& content) {
    folder.write("a.svg", lettered_page(content + "<circle r='9' stroke='red'/>"));
    const Outcome outcome =
        shell(folder, "export FC_DEBUG=1024; linepick convert a.svg a.png --size 20");
    EXPECT_EQ(outcome.status, 0);
    return (outcome.out + outcome.errors).find("FC_DEBUG") != std::string::npos;
  };
  EXPECT_FALSE(starts_fontconfig(image_element("width='9' height='9'")));
  EXPECT_TRUE(starts_fontconfig("<text y='20'>A</text>"));
}

}  // namespace
}  // namespace linepick::test

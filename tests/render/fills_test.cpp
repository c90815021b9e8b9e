// Tests the painting of shapes and groups against librsvg, against the model's own answers, and
// with the shaders against the software rasteriser.
#include <linepick/io/formats.hpp>
#include <linepick/query/picking/pick_object.hpp>

#include "render/images.hpp"
#include "render/offscreen.hpp"
#include "resources.hpp"
#include "support/drawings.hpp"
#include "support/random_edits.hpp"
#include "support/saving_in_place.hpp"

namespace linepick::test {
namespace {

std::string page_with(std::string_view content) {
  return fmt::format(
      "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
      "width='100' height='100'>{}</svg>",
      content);
}

const std::string two_stops =
    "<stop stop-color='red'/><stop offset='.5' stop-color='lime' stop-opacity='.4'/>"
    "<stop offset='1' stop-color='blue'/>";

std::string with_gradient(std::string_view kind, std::string_view attributes) {
  return fmt::format(
      "<{0}Gradient id='g' {1}>{2}</{0}Gradient>"
      "<rect x='5' y='10' width='90' height='70' fill='url(#g)'/>",
      kind, attributes, two_stops);
}

// NOLINTBEGIN(bugprone-suspicious-missing-comma)
const std::vector<std::string> painted_scenes{
    "<path d='M50 5L79 95L2 39H98L21 95Z' fill='teal'/>",
    "<path d='M50 5L79 95L2 39H98L21 95Z' fill='teal' fill-rule='evenodd' stroke='red' "
    "stroke-width='2'/>",
    "<path d='M10 10L90 90V10L10 90M20 2H80' fill='navy' fill-opacity='.5'/>",
    // A ring that is drawn twice, and neighbours that turn opposite ways, must show no edge.
    "<path d='M9.3 9.3H60.3V60.3Z M9.3 9.3H60.3V60.3Z M70 70H90V90Z' fill-rule='evenodd'/>",
    "<path d='M10 10H50.25V90H10Z M90 10H50.25V90H90Z'/>",
    "<path d='M0 50H100' stroke='red' stroke-width='9'/><circle cx='50' cy='50' r='30' "
    "fill='gold'/>"
    "<path d='M50 0V80H75V30H0' fill='none' stroke='blue' stroke-opacity='.5' "
    "stroke-width='9'/>",
    with_gradient("linear", "x2='.3' y2='.2' spreadMethod='reflect'"),
    with_gradient("linear", "x1='.2' x2='.5' spreadMethod='repeat' gradientTransform='rotate(20)'"),
    with_gradient("radial", "fx='.3' fy='.4'"),
    with_gradient("radial", "r='.25' fx='.4' spreadMethod='reflect'"),
    "<linearGradient id='g'>" + two_stops +
        "</linearGradient>"
        "<circle cx='50' cy='50' r='30' fill='gray' stroke='url(#g)' stroke-width='20'/>",
    "<rect x='20' y='20' width='60' height='60' fill='red' stroke='blue' stroke-width='20' "
    "opacity='.3'/>",
    "<rect x='20' y='20' width='60' height='60' fill='red' stroke='blue' stroke-width='20' "
    "paint-order='stroke' stroke-linejoin='round'/>",
    "<g opacity='.6'><circle cx='40' cy='40' r='30' fill='red'/><g opacity='.5'>"
    "<circle cx='60' cy='60' r='30' fill='blue'/><path d='M0 0L99 99L99 60L0 70' fill='none' "
    "stroke='lime' stroke-opacity='.7' stroke-width='8'/></g></g>",
    "<g opacity='.5' stroke='red' stroke-width='12'><path d='M0 50H99'/><path d='M50 0V99'/></g>",
    // librsvg clips a fill and its stroke separately, so the fill shows a little along the clip's
    // edge. Here and in the last scene, their colours are close so that this does not count.
    "<clipPath id='c'><circle cx='40' cy='50' r='30'/><rect x='50' y='40' width='45' "
    "height='30'/></clipPath>"
    "<g clip-path='url(#c)'><rect x='20' y='5' width='60' height='60' fill='#0000d7' stroke='blue' "
    "stroke-width='4' stroke-linecap='square'/><circle cx='60' cy='60' r='20' fill='lime'/></g>",
    "<marker id='n' refX='1.5' refY='1.5'><circle cx='1.5' cy='1.5' r='1' fill='lime'/></marker>"
    "<marker id='m' overflow='visible'><path d='M-3 0L3 -3V3Z' fill='red' "
    "marker-mid='url(#n)'/></marker>"
    "<path d='M20 20L70 70' stroke='black' stroke-width='4' marker-end='url(#m)'/>",
    "<mask id='m'><rect width='99' height='99' fill='white'/><circle cx='50' cy='50' "
    "r='20'/></mask>"
    "<rect x='10' y='10' width='70' height='70' fill='red' mask='url(#m)'/>",
    "<marker id='m' orient='auto' refX='1' refY='1.5'><path d='M0 0L3 1.5L0 3Z' fill='#0000d7' "
    "stroke='blue' stroke-width='.5'/></marker><path d='M20 20L70 30Q90 60 40 80' fill='gold' "
    "stroke='black' stroke-width='6' opacity='.7' marker-start='url(#m)' marker-mid='url(#m)' "
    "marker-end='url(#m)' transform='matrix(-1 0 0 1 100 0)'/>",
};

// NOLINTEND(bugprone-suspicious-missing-comma)

// Returns self-crossing shapes with curves, each in an opaque colour of its own.
std::string random_shapes(Dice& dice, int count) {
  std::string content;
  for (int index = 0; index < count; ++index) {
    const auto point = [&] {
      return fmt::format("{:.2f} {:.2f} ", dice.between(-20, 120), dice.between(-20, 120));
    };
    std::string data = "M" + point();
    for (int edge = 0; edge < 4; ++edge) {
      data += dice.one_in(3) ? "Q" : (dice.one_in(6) ? "M" : "L");
      if (data.back() == 'Q') data += point();
      data += point();
    }
    const auto paint = [&](int blue) {
      return dice.one_in(3) ? "none" : fmt::format("rgb({},0,{})", 20 * index, blue);
    };
    content += fmt::format("<path d='{}' fill-rule='{}' stroke-width='4' ", data,
                           dice.one_in(2) ? "evenodd" : "nonzero");
    content += fmt::format("fill='{}' ", paint(0));
    content += fmt::format("stroke='{}'/>", paint(200));
  }
  return page_with(content);
}

// Whether the pixel has the same colour as all its neighbours, and so is not near any edge.
bool is_flat_at(const Image& image, int x, int y) {
  for (int i = 0; i < 9; ++i) {
    if (image.at(x + i % 3 - 1, y + i / 3 - 1) != image.at(x, y)) return false;
  }
  return true;
}

class Fills : public testing::Test {
 protected:
  static Drawing drawing_with(std::string_view content) {
    return source_of(page_with(content))->drawing;
  }

  // Returns a square from (10, 10) to (90, 90), with a hole from (40, 40) to (60, 60).
  static Drawing hatched_frame(std::vector<PatternLines> families) {
    Drawing drawing =
        drawing_with("<path d='M10 10H90V90H10Z M40 40H60V60H40Z' fill-rule='evenodd'/>");
    Object shape = object_of(drawing, 0);
    shape.fill->pattern =
        std::make_shared<const HatchPattern>(HatchPattern{"", std::move(families)});
    Edit edit;
    edit.objects.push_back({membership_of(drawing, 0).object, shape});
    drawing.exchange(edit);
    return drawing;
  }

  std::size_t mismatches_with_librsvg(const fs::path& file, double side, int levels) const {
    const Drawing drawing = read_source(file).drawing;
    const Image ours = render_shapes(drawing, page_camera(drawing, side));
    const Image theirs = render_shapes_with_librsvg(folder, file, ours.size);
    return count_mismatches(ours, theirs, levels);
  }

  void expect_edits_to_be_saved_as_painted(const Source& source, const std::string& name,
                                           unsigned rounds) {
    for (unsigned seed = 0; seed < rounds; ++seed) {
      Document document(source.drawing);
      RandomEditor editor(document, seed + static_cast<unsigned>(source.bytes.size()));
      std::string edits;
      for (int count = 0; count < 3; ++count) edits += ' ' + editor.edit_an_object();
      const Drawing& drawing = document.drawing();
      const LossReport losses = save_in_place(folder / "edited.svg", source, drawing);
      // A hairline is a pixel wide here, and 0.1 mm in the file. A notice tells of clipped strokes
      // whose ends the file no longer trims.
      const auto is_a_hairline = [&](SegmentId id) {
        return is_stroked(drawing, id) && drawing[id].style.width == 0;
      };
      if (std::ranges::any_of(drawing.paint_order(), is_a_hairline) || !losses.notices().empty())
        continue;

      const Image ours = render_shapes(drawing, page_camera(drawing, 400));
      const Image theirs = render_shapes_with_librsvg(folder, folder / "edited.svg", ours.size);
      // The two may blend one pixel differently where several edges meet in it.
      EXPECT_LE(count_mismatches(ours, theirs, 64), 1) << name << ", seed " << seed << ':' << edits;
      ++compared;
    }
  }

  int compared = 0;
  OffscreenContext context;
  const GpuRasterizer shaders{GpuRasterizer::Fallback::shaders};
  Scratch folder;
};

TEST_F(Fills, ArePaintedAsLibrsvgPaintsThem) {
  for (const std::string& scene : painted_scenes) {
    EXPECT_EQ(mismatches_with_librsvg(folder.write("scene.svg", page_with(scene)), 200, 12), 0)
        << scene;
  }
}

TEST_F(Fills, EveryCorpusFileWithShapesIsPaintedAsLibrsvgPaintsIt) {
  if (corpus("svg-objects", ".svg").empty()) GTEST_SKIP() << "LINEPICK_CORPUS is not set";
  for (const char* place : {"svg", "svg-objects", "mixed"}) {
    for (const fs::path& file : corpus(place, ".svg")) {
      // Lines that are thinner than a pixel are widened, and so are darker than librsvg's where
      // they crowd. librsvg_test.cpp compares the files that have nothing else.
      if (place != std::string("svg-objects") && count_fills(read_source(file).drawing) == 0)
        continue;
      // An open path with only a fill is read with a closing edge, which gets one more marker.
      if (file.filename() == "marker__nested.svg") continue;
      EXPECT_EQ(mismatches_with_librsvg(file, 800, place == std::string("svg-objects") ? 16 : 64),
                0)
          << file;
    }
  }
}

TEST_F(Fills, AfterEditsTheSavedFileLooksAsTheDrawingDoes) {
  for (std::size_t scene = 0; scene < painted_scenes.size(); ++scene)
    expect_edits_to_be_saved_as_painted(*source_of(page_with(painted_scenes[scene])),
                                        fmt::format("scene {}", scene), 6);
  for (const char* place : {"svg", "svg-objects", "mixed"}) {
    for (const fs::path& file : corpus(place, ".svg")) {
      const SharedSource source = read_source(file).source;
      if (count_fills(source->drawing) > 0 && source->drawing.size() < 20'000)
        expect_edits_to_be_saved_as_painted(*source, file.filename().string(), 3);
    }
  }
  EXPECT_GT(compared, 60);
}

TEST_F(Fills, TheShadersPaintAsTheSoftwareRasterizerDoes) {
  std::vector<Drawing> drawings{hatched_frame({{.direction = direction_at(30), .step = {0, 5}}})};
  for (const std::string& scene : painted_scenes) drawings.push_back(drawing_with(scene));
  Dice dice(4);
  for (int round = 0; round < 5; ++round)
    drawings.push_back(source_of(random_shapes(dice, 9))->drawing);
  for (std::size_t i = 0; i < drawings.size(); ++i) {
    const Camera camera = page_camera(drawings[i], 171);
    // A sample that lies on an edge may fall either way, which is a sixteenth of a pixel.
    const Image shaded = render_with(drawings[i], {camera}, shaders);
    const Image soft = render(drawings[i], camera);
    std::size_t unlike = 0;
    for (std::size_t place = 0; place < soft.pixels.size(); ++place)
      unlike += largest_difference(soft.pixels[place], shaded.pixels[place]) > 3 ? 1 : 0;
    EXPECT_LE(unlike, 3) << i;
    EXPECT_GT(std::ranges::count_if(shaded.pixels, &Color::alpha), 500) << i;
  }
}

TEST_F(Fills, EveryShaderCompilesAsOpenGlEs3) {
  const auto expect_to_compile = [](GLenum kind, const std::string& defines,
                                    const std::string& source) {
    const std::string text =
        "#version 300 es\nprecision highp float;\nprecision highp int;\n" + defines + source;
    const char* const start = text.c_str();
    const GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, &start, nullptr);
    glCompileShader(shader);
    GLint is_compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &is_compiled);
    std::array<char, 1000> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    EXPECT_EQ(is_compiled, GL_TRUE) << defines << log.data();
    glDeleteShader(shader);
  };
  using namespace resources;
  const std::string shared = fmt::format("{}{}{}{}", data_texture(), resources::stroke_flags(),
                                         stroke_shading(), fill_shading());
  for (const char* const mode : {"COLOR", "COLOR_ONCE", "DISTANCE_FIELD"}) {
    const std::string defines = fmt::format("#define CLIPPED\n#define FILLS\n#define {}\n", mode);
    expect_to_compile(GL_VERTEX_SHADER, defines, shared + std::string(stroke_vertex_shader()));
    expect_to_compile(GL_FRAGMENT_SHADER, defines, shared + std::string(stroke_fragment_shader()));
  }
  for (const char* const defines : {"#define HIGHLIGHT\n", "#define COVERED\n"}) {
    expect_to_compile(GL_VERTEX_SHADER, defines, std::string(composite_vertex_shader()));
    expect_to_compile(GL_FRAGMENT_SHADER, defines, std::string(composite_fragment_shader()));
  }
  expect_to_compile(GL_FRAGMENT_SHADER, "", std::string(layer_fragment_shader()));
}

TEST_F(Fills, GradientsHaveTheModelsColours) {
  for (const auto& [kind, attributes] :
       {std::pair{"linear", "x1='.3' x2='.6' y2='.1'"},
        {"radial", "fx='0' fy='.5'"},
        {"radial", "r='.2' fx='.9' fr='.05' spreadMethod='reflect'"},
        {"radial", "fr='.3'"}}) {
    const Drawing drawing = drawing_with(with_gradient(kind, attributes));
    const Gradient& gradient = *object_of(drawing, 0).fill->gradient;
    const Image image = render(drawing, page_camera(drawing, 100));
    for (int i = 0; i < 90 * 70; ++i) {
      const int x = 5 + i % 90;
      const int y = 10 + i / 90;
      ASSERT_LE(
          largest_difference(image.at(x, y), premultiplied(gradient.color_at({x + 0.5, y + 0.5}))),
          2)
          << attributes << " at " << x << ", " << y;
    }
  }
}

TEST_F(Fills, ACurveStaysExactAtAnyZoomFarFromTheOrigin) {
  const Point centre{4.5e6, 5.5e6};
  const Drawing drawing = drawing_with("<circle cx='4.5e6' cy='5.5e6' r='30' fill='red'/>");
  for (const double zoom : {0.7, 30.0, 1e4, 1e6}) {
    const Camera camera{centre + direction_at(37) * 30, zoom, {64, 64}};
    const Image image = render(drawing, camera);
    for (int i = 0; i < 64 * 64; ++i) {
      const int x = i % 64;
      const int y = i / 64;
      const double inside = (30 - distance(camera.to_drawing({x + 0.5, y + 0.5}), centre)) * zoom;
      ASSERT_NEAR(image.at(x, y).alpha / 255.0, std::clamp(inside + 0.5, 0.0, 1.0),
                  std::abs(inside) > 1 ? 0 : 0.3)
          << zoom << " at " << x << ", " << y;
    }
  }
}

TEST_F(Fills, AHatchPatternIsHairlinesInsideTheFillAndATintFromAfar) {
  const Drawing drawing = hatched_frame({{.base = {0, 0.5}, .step = {5, 10}, .dashes = {6, -4}}});
  const Image image = render(drawing, page_camera(drawing, 100));
  // The fifth line is at y = 50.5, and its dashes start at x = 25, 35 and so on.
  for (int x = 0; x < 100; ++x) {
    const bool is_inside = (x >= 10 && x < 40) || (x >= 60 && x < 90);
    EXPECT_EQ(image.at(x, 50).alpha, is_inside && (x + 5) % 10 < 6 ? 255 : 0) << x;
    EXPECT_EQ(image.at(x, 53).alpha, 0) << x;
  }
  const Image close = render(drawing, {{28, 50.5 - 0.5e-7}, 1e7, {20, 20}});
  EXPECT_EQ(std::ranges::count_if(close.pixels, [](Color color) { return color.alpha > 200; }), 20);

  for (const double spacing : {0.5, 1e-9, 0.0}) {
    const Image dense = render(hatched_frame({{.step = {0, spacing}}}), page_camera(drawing, 100));
    EXPECT_EQ(dense.at(20, 20).alpha, 153) << spacing;
    EXPECT_EQ(dense.at(50, 50).alpha, 0) << spacing;
  }
}

TEST_F(Fills, APickWithNoToleranceNamesTheObjectWhoseColourIsOnTheScreen) {
  Dice dice(7);
  std::size_t fills_hit = 0;
  for (int round = 0; round < 20; ++round) {
    const Document document(source_of(random_shapes(dice, 8))->drawing);
    const Drawing& drawing = document.drawing();
    const Camera camera{dice.point(100), dice.between(2, 9), {200, 200}};
    const Image image = render(drawing, camera);
    for (int trial = 0; trial < 150; ++trial) {
      const auto x = static_cast<int>(dice.between(1, 199));
      const auto y = static_cast<int>(dice.between(1, 199));
      if (!is_flat_at(image, x, y)) continue;
      const auto hit =
          pick_object(document, camera.to_drawing({x + 0.5, y + 0.5}), {.tolerance = 0});
      Color expected{0, 0, 0, 0};
      if (hit)
        expected =
            hit->is_fill ? object_of(drawing, hit->id).fill->color : drawing[hit->id].style.color;
      ASSERT_EQ(image.at(x, y), expected) << round << " at " << x << ", " << y;
      fills_hit += hit && hit->is_fill ? 1 : 0;
    }
  }
  EXPECT_GT(fills_hit, 200);
}

}  // namespace
}  // namespace linepick::test

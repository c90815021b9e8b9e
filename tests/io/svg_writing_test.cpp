// Tests the SVG writer, by reading its output back and by inspecting the text.
#include <linepick/io/formats.hpp>
#include <linepick/io/svg/svg.hpp>

#include "support/drawings.hpp"

namespace linepick::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

std::string svg_of(const Drawing& drawing) {
  return write_text(drawing, write_svg);
}

// As another program would see it.
Drawing without_our_attributes(std::string svg) {
  svg.replace(svg.find("urn:linepick:svg"), 3, "not");
  return read_svg(svg).drawing;
}

TEST(SvgWriting, SaveThenOpenChangesNothing) {
  Dice dice(6);
  for (int round = 0; round < 64; ++round) {
    const double size = std::pow(10, dice.between(-6, 14));
    Properties properties{all_units[dice.below(all_units.size())], dice.one_in(2)};
    if (dice.one_in(2)) properties.page = Page{dice.step(size), dice.point(size)};
    if (dice.one_in(2))
      properties.token = Token{dice.point(size), dice.between(0, size), dice.point(size)};
    properties.layers = {{"first", dice.one_in(2), dice.one_in(2)}};
    const Drawing drawing = random_drawing(dice, dice.below(40), size, properties);

    const ReadResult back = read_svg(svg_of(drawing));
    ASSERT_TRUE(same_drawing(back.drawing, drawing)) << svg_of(drawing);
    ASSERT_THAT(back.losses.sentences(Unit::none), testing::IsEmpty());
  }
}

TEST(SvgWriting, AClosedPathIsOneClosedPathWithItsStartAndDirection) {
  EXPECT_THAT(svg_of(path_through({{5, 5}, {5, 9}, {9, 9}}, true)),
              HasSubstr(R"(<path d="M5,5L5,9L9,9Z"/>)"));

  DrawingBuilder ring;
  ring.move_to({50, 0});
  for (int i = 1; i < 100; ++i) ring.line_to(direction_at(-3.6 * i) * 50);
  ring.close();
  const Drawing drawing = std::move(ring).finish();
  const Drawing seen = without_our_attributes(svg_of(drawing));
  EXPECT_EQ(outlines_of(seen), outlines_of(drawing));
  EXPECT_TRUE(seen[0].joined_a);
}

TEST(SvgWriting, LayersAreTopLevelInkscapeLayersInOrder) {
  const std::string svg = svg_of(Drawing({.layers = {{"2 red"}, {"1 black"}}}));
  EXPECT_THAT(svg, ContainsRegex(R"(linepick:page="none">
<g id="layer1" inkscape:groupmode="layer" inkscape:label="2 red"[^>]*>
</g>
<g id="layer2" inkscape:groupmode="layer" inkscape:label="1 black"[^>]*>
</g>
</svg>)"));
}

TEST(SvgWriting, AnyLayerNameSurvives) {
  const Drawing drawing({.layers = {{"<a href=\"x\">&amp;'"},
                                    {" two\nlines\t"},
                                    {"Κοπή 切る"},
                                    {"bell\a 100%"},
                                    {"\xFF"},
                                    {""}}});
  EXPECT_EQ(read_svg(svg_of(drawing)).drawing.properties().layers, drawing.properties().layers);
}

TEST(SvgWriting, OtherProgramsSeeTheTrueSizeWhateverTheWidthAndUnit) {
  for (const auto& [unit, side] :
       {std::pair{Unit::mm, 100.0}, {Unit::m, 0.1}, {Unit::ft, 100 / 304.8}}) {
    const Drawing seen =
        without_our_attributes(svg_of(drawing_of({{{0, 0}, {side, side}, {side / 3}}}, {unit})));
    EXPECT_NEAR(convert(centre_line_bounds(seen).size().x, seen.properties().unit, Unit::mm), 100,
                1e-9);
  }
}

TEST(SvgWriting, AYUpDrawingIsNotMirrored) {
  const Drawing seen =
      without_our_attributes(svg_of(drawing_of({{{0, 0}, {0, 10}}}, {.y_up = true})));
  EXPECT_THAT(seen[0].b, is_at(0, -10));
}

TEST(SvgWriting, AHairlineGetsASmallRealWidthUntilAnotherProgramChangesIt) {
  std::string svg = svg_of(drawing_of({{{0, 0}, {100, 100}, {0}}}, {Unit::mm}));
  EXPECT_DOUBLE_EQ(without_our_attributes(svg)[0].style.width, 0.1);
  svg.replace(svg.find("<path"), 5, R"(<path stroke-width="3")");
  EXPECT_EQ(read_svg(svg).drawing[0].style.width, 3);
}

// Every later release must go on reading this text as it is.
TEST(SvgWriting, FormatVersionOneOpensWhole) {
  const Drawing drawing =
      read_svg(R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:linepick="urn:linepick:svg"
      xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" width="400cm" height="300cm" viewBox="0 -3 4 3"
      linepick:version="1" linepick:unit="m" linepick:y="up" linepick:page="0 0 4 3" linepick:token="1 1 0.25" linepick:goal="3 2">
    <g inkscape:groupmode="layer" inkscape:label="a?" linepick:name="a%07" fill="none" stroke="#ff0000" stroke-linejoin="round">
      <g linepick:path="closed" linepick:cap="square">
        <path d="M0,0L4,0L4,-3" stroke-width="0.1"/><path d="M4,-3L0,0" stroke-width="0.001" linepick:hairline="0.001"/>
      </g></g></svg>)")
          .drawing;

  DrawingBuilder expected;
  expected.properties = {
      Unit::m, true, Page{{0, 0}, {4, 3}}, Token{{1, 1}, 0.25, Point{3, 2}}, {{"a\a"}}};
  expected.style = {0.1, Cap::square, {255, 0, 0}};
  expected.polyline({{0, 0}, {4, 0}, {4, 3}});
  expected.style.width = 0;
  expected.close();
  EXPECT_TRUE(same_drawing(drawing, std::move(expected).finish()));
}

}  // namespace
}  // namespace linepick::test

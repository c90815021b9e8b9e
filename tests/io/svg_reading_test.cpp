// Tests the SVG reader on small files that are written out here: units, transforms, path data, CSS,
// structure, layers, losses and limits. render/librsvg_test.cpp compares it with librsvg.
#include <linepick/geometry/projection.hpp>
#include <linepick/io/svg/svg.hpp>

#include "support/drawings.hpp"
#include "support/svg_text.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

using testing::ElementsAre;

const auto read_body = [](std::string_view body, std::string_view root = "",
                          const ReadOptions& options = {}) {
  return read_svg(svg_file(body, root), options);
};

Outlines outlines(std::string_view body, std::string_view root = "") {
  return outlines_of(read_body(body, root).drawing);
}
Outlines path(std::string_view data) {
  return outlines(fmt::format(R"(<path d="{}"/>)", data));
}
Style style_of(std::string_view body) {
  return segments_of(read_body(body).drawing).at(0).style;
}
std::vector<Layer> layers_of(std::string_view body) {
  return read_body(body).drawing.properties().layers;
}

constexpr Color blue{0, 0, 255};

TEST(SvgUnits, CoordinatesAreInTheUnitOfTheWidth) {
  const Drawing drawing =
      read_body(R"(<line x2="2000"/>)", R"(width="100mm" height="50mm" viewBox="0 0 4000 2000")")
          .drawing;
  EXPECT_EQ(drawing.properties().unit, Unit::mm);
  EXPECT_EQ(length(drawing[0]), 50);
  EXPECT_EQ(drawing[0].style.width, 0.025);
}

TEST(SvgUnits, WithNoViewBoxUserUnitsArePixels) {
  const Drawing drawing =
      read_body(R"(<line x2="96"/><line x2="1in"/>)", R"(width="10cm")").drawing;
  EXPECT_EQ(drawing.properties().unit, Unit::cm);
  EXPECT_DOUBLE_EQ(length(drawing[0]), 2.54);
  EXPECT_DOUBLE_EQ(length(drawing[1]), 2.54);
}

TEST(SvgUnits, AViewBoxWithNoSizeIsInPixelsAndThePageCarriesItsOffset) {
  const Drawing drawing =
      read_body(R"(<line x1="120" x2="50%"/>)", R"(viewBox="100 -20 300 200")").drawing;
  EXPECT_EQ(drawing.properties().unit, Unit::px);
  EXPECT_EQ(drawing.properties().page, (Page{{100, -20}, {300, 200}}));
  EXPECT_EQ(outlines_of(drawing), (Outlines{{{120, 0}, {150, 0}}}));
}

TEST(SvgUnits, TheAspectRatioIsKeptUnlessTheFileSaysNot) {
  const std::string root = R"(width="200" height="100" viewBox="0 0 10 10" preserveAspectRatio=)";
  const char* diagonal = R"(<line x2="10" y2="10"/>)";
  EXPECT_EQ(read_body(diagonal, root + "''").drawing.properties().page,
            (Page{{-50, 0}, {200, 100}}));
  EXPECT_EQ(outlines(diagonal, root + "'none'")[0][1], (Point{200, 100}));
  EXPECT_EQ(read_body(diagonal, root + "'xMinYMax slice'").drawing.properties().page,
            (Page{{0, 100}, {200, 100}}));
}

TEST(SvgUnits, TheUserCanSayWhatTheNumbersReallyAre) {
  const Drawing drawing = read_body(R"(<line x2="30"/>)", "", {.unit = Unit::mm}).drawing;
  EXPECT_EQ(drawing.properties().unit, Unit::mm);
  EXPECT_EQ(length(drawing[0]), 30);
}

TEST(SvgTransforms, NestAndScaleTheWidth) {
  const Drawing drawing =
      read_body(
          R"x(<g transform="translate(10,0)"><g transform="scale(2)"><line x2="5"/></g></g>)x")
          .drawing;
  EXPECT_EQ(outlines_of(drawing), (Outlines{{{10, 0}, {20, 0}}}));
  EXPECT_EQ(drawing[0].style.width, 2);
}

TEST(SvgTransforms, AStretchedLineHasItsTrueWidth) {
  EXPECT_DOUBLE_EQ(style_of(R"x(<line x2="5" transform="scale(2 8)"/>)x").width, 8);
}

TEST(SvgTransforms, EveryKindIsRead) {
  const auto moved = [](std::string_view attributes) {
    return outlines(fmt::format(R"(<line x2="1" y2="2" {}/>)", attributes))[0][1];
  };
  EXPECT_EQ(moved("transform='rotate(90 1 0)'"), (Point{-1, 0}));
  EXPECT_EQ(moved("transform='matrix(1 2 3 4 5 6)'"), (Point{12, 16}));
  EXPECT_THAT(moved("transform='translate(1) , skewX(45)skewY(45)'"), is_at(5, 3));
  EXPECT_EQ(moved("style='transform: translate(1in, 0) rotate(0.5turn)'"), (Point{95, -2}));
  EXPECT_EQ(moved("transform='scale(2)' transform-origin='1 1'"), (Point{1, 3}));
}

TEST(SvgPaths, TheGrammarsShortCutsAreRead) {
  EXPECT_EQ(path("M1-2.5.5 1e1h+2v-1H0V0"),
            (Outlines{{{1, -2.5}, {0.5, 10}, {2.5, 10}, {2.5, 9}, {0, 9}, {0, 0}}}));
  EXPECT_EQ(path("m1 1 2 0 0 2z l5 0"),
            (Outlines{{{1, 1}, {3, 1}, {3, 3}, {1, 1}}, {{1, 1}, {6, 1}}}));
  EXPECT_THAT(path("M0 0a5 5 0 1110 0")[0].back(), is_at(10, 0));
  EXPECT_EQ(path("M0 0A0 5 0 1 1 9 0"), (Outlines{{{0, 0}, {9, 0}}}));
  EXPECT_EQ(path("M3 3z M9 9"), (Outlines{{{3, 3}, {3, 3}}}));
}

TEST(SvgPaths, RelativeStepsThatReturnToTheStartLeaveNoStub) {
  EXPECT_EQ(path("m0.1 0.1 l0.2 0 l0 0.7 l-0.2 -0.7z")[0].size(), 4);
}

TEST(SvgPaths, AreDrawnUpToAnErrorWhichIsReported) {
  const ReadResult result =
      read_body(R"(<path d="M0 0 L5 0 L7 x 9 9"/><polyline points="0 0 1 1 2"/>)");
  EXPECT_EQ(outlines_of(result.drawing), (Outlines{{{0, 0}, {5, 0}}, {{0, 0}, {1, 1}}}));
  EXPECT_EQ(result.losses.count(Loss::malformed), 2);
}

TEST(SvgPaths, NotANumberIsAnErrorLikeAnyOther) {
  const ReadResult result =
      read_body(R"x(<path d="M0 0L5 0LNaN NaN"/><polyline points="0 1 5 1 -Infinity 2"/>
      <line y1="2" x2="5" y2="2" stroke-width="NaN" stroke-miterlimit="nan" transform="rotate(NaN)"/>)x");
  EXPECT_EQ(outlines_of(result.drawing),
            (Outlines{{{0, 0}, {5, 0}}, {{0, 1}, {5, 1}}, {{0, 2}, {5, 2}}}));
  EXPECT_EQ(result.losses.count(Loss::malformed), 2);
  EXPECT_EQ(result.losses.count(Loss::unread_styles), 3);
}

TEST(SvgPaths, ArcFlagsChooseAmongTheFourArcs) {
  const auto bounds = [](const char* flags) {
    return centre_line_bounds(
        read_body(fmt::format(R"(<path d="M0 0A5 5 0 {} 8 0"/>)", flags), "", {.flatten = 1e-4})
            .drawing);
  };
  EXPECT_NEAR(bounds("0 1").min.y, -2, 1e-3);
  EXPECT_NEAR(bounds("1 1").min.y, -8, 1e-3);
  EXPECT_NEAR(bounds("0 0").max.y, 2, 1e-3);
  EXPECT_NEAR(bounds("1 0").max.y, 8, 1e-3);
}

TEST(SvgCurves, StayWithinTheStatedDistanceAfterTheirTransform) {
  const ReadResult circle =
      read_body(R"x(<circle r="1" transform="scale(100)"/>)x", R"(width="1mm" viewBox="0 0 1 1")");
  for (const Segment& chord : segments_of(circle.drawing)) {
    ASSERT_NEAR(length(chord.a), 100, 1e-9);
    ASSERT_GE(distance_to_segment(chord, {0, 0}), 100 - 0.01);
  }
  EXPECT_EQ(centre_line_bounds(circle.drawing), (Box{{-100, -100}, {100, 100}}));
  EXPECT_TRUE(circle.losses.empty());

  // This one is the parabola y = x * x / 100.
  for (const Segment& chord :
       segments_of(read_body(R"(<path d="M0 0Q50 0 100 100"/>)", "", {.flatten = 0.5}).drawing)) {
    const double x = midpoint(chord.a, chord.b).x;
    ASSERT_LE(distance_to_segment(chord, {x, x * x / 100}), 0.5);
  }
}

TEST(SvgStyles, GroupedClassRulesAddUp) {
  const Style style = style_of(
      R"(<line class="a" x2="1"/><style>.a,.b{fill:none} .a{stroke:blue;stroke-width:3}</style>)");
  EXPECT_EQ(style.color, blue);
  EXPECT_EQ(style.width, 3);
}

TEST(SvgStyles, TheCascadeIsCss) {
  const auto width = [](const char* css, const char* style = "") {
    return style_of(
               fmt::format(
                   R"(<style>{}</style><g id="g" class="x y"><g><line id="l" class="c" stroke-width="9" style="{}" x2="1"/></g></g>)",
                   css, style))
        .width;
  };
  EXPECT_EQ(width("*{stroke-width:2}"), 2);
  EXPECT_EQ(width("#l{stroke-width:2} line.c{stroke-width:3}"), 2);
  EXPECT_EQ(width(".c{stroke-width:2} /* later wins */ .c{stroke-width:3}"), 3);
  EXPECT_EQ(width("g.y.x line{stroke-width:2} #g > line{stroke-width:3}"), 2);
  EXPECT_EQ(width("#l{stroke-width:2}", "STROKE-WIDTH : 4"), 4);
  EXPECT_EQ(width("line{stroke-width:2 !important}", "stroke-width:4"), 2);
  EXPECT_EQ(width("g{stroke-width:5}", "stroke-width:inherit"), 5);
  EXPECT_EQ(width("", "stroke-width:wide"), 9);
}

TEST(SvgStyles, ARuleIsFoundByAnyOfItsNamesAndCountsWhereItLastStands) {
  const auto color_under = [](std::string_view css) {
    return style_of(fmt::format("<style>{}</style><g class='a b'><g id='c' class='a'>"
                                "<line x2='1' class='d'/></g></g>",
                                css))
        .color;
  };
  for (const char* rule : {".b line", ".a .a line", "#c > *", ".b .d", ".a.b #c .d"})
    EXPECT_EQ(color_under(fmt::format(".e .d, #e .d {{stroke:red}} {}{{stroke:blue}}", rule)),
              blue);
  EXPECT_EQ(color_under(".b > line, .d line, #c .a {stroke:blue}"), Color{});
  EXPECT_EQ(color_under(".d{stroke:blue} .d{stroke:red} .d{stroke:blue}"), blue);
}

TEST(SvgStyles, InheritInitialAndUnsetWorkOnEveryProperty) {
  EXPECT_EQ(read_body("<line x2='1' display='none' style='display:inherit'/>")
                .drawing.visible_ids()
                .size(),
            1);
  EXPECT_EQ(style_of("<line x2='1' opacity='.5' style='opacity:unset'/>").color.alpha, 255);
  EXPECT_EQ(style_of("<g opacity='.5'><line x2='1' opacity='inherit'/></g>").color.alpha, 64);
  EXPECT_EQ(style_of("<g stroke-miterlimit='9'><line x2='1' stroke-miterlimit='initial'/></g>")
                .miter_limit,
            4);
}

TEST(SvgStyles, ASheetMayBeWrappedInCommentDelimiters) {
  EXPECT_EQ(
      style_of("<style><![CDATA[<!-- line{stroke-width:4} -->]]></style><line x2='1'/>").width, 4);
}

TEST(SvgStyles, EmsFollowTheFontHoweverItIsGiven) {
  for (const char* font :
       {"font:24px serif", "font:italic 700 18pt/1.2 Sans", "font-size:x-large", "font:150% serif"})
    EXPECT_EQ(outlines(fmt::format("<g style='{}'><line x2='2em'/></g>", font))[0][1].x, 48)
        << font;
}

TEST(SvgStyles, VariablesAreInheritedAndHaveFallbacks) {
  const Style style = style_of(R"x(<style>:root{--pen:var(--Ink);--Ink:blue;--w:9}</style>
      <g style="--w:3;--Ink:red"><line x2="1" stroke="var(--pen)" style="stroke-width:var(--no, var(--w))"/></g>)x");
  EXPECT_EQ(style.color, blue);
  EXPECT_EQ(style.width, 3);
  EXPECT_EQ(read_body("<line x2='1' style='--a:var(--a) var(--a);stroke:var(--a)'/>")
                .losses.count(Loss::unread_styles),
            1);
}

TEST(SvgStyles, AFillBehindTheWholePageIsThePaperAndNoCut) {
  const auto visible = [](const std::string& body) {
    return read_body(body, "viewBox='0 0 90 60'").drawing.visible_ids().size();
  };
  const std::string paper = " stroke='none' fill='white'/>";
  const std::string line = "<g><line x2='1'/></g>";
  EXPECT_EQ(visible("<rect width='100%' height='100%'" + paper + line), 1);
  EXPECT_EQ(visible("<g><path d='M-5-5H95V65H-5'" + paper + "</g>" + line), 1);
  EXPECT_EQ(visible("<rect width='90' height='60'" + paper), 4) << "alone, it is the part";
  EXPECT_EQ(visible("<rect width='80' height='60'" + paper + line), 5);
  EXPECT_EQ(visible("<path d='M0 0H90V60'" + paper + line), 4);
  EXPECT_EQ(visible("<rect width='90' height='60' fill='white'/>" + line), 5) << "it has a stroke";
  EXPECT_EQ(read_body("<rect width='9' height='9'" + paper + line, "viewBox='0 0 9 9'")
                .losses.count(Loss::fills),
            1);
}

TEST(SvgStyles, ColoursComeInEverySpelling) {
  for (const char* spelling : {"#00f", "#0000FF", "Blue", "rgb(0,0,100%)", "rgb(0 0 255 / 1)",
                               "hsl(240,100%,50%)", "currentColor"}) {
    EXPECT_EQ(style_of(fmt::format(R"(<line color="blue" stroke="{}" x2="1"/>)", spelling)).color,
              blue)
        << spelling;
  }
  EXPECT_EQ(
      style_of(
          R"x(<g opacity=".5"><line stroke="rgba(0,0,0,.8)" stroke-opacity="50%" x2="1"/></g>)x")
          .color.alpha,
      51);
}

TEST(SvgStyles, WhatIsHiddenGoesToAHiddenLayer) {
  const Drawing drawing =
      read_body(R"(<style>.h{display:none}</style><line x2="1"/><line class="h" x2="2"/>
      <g visibility="hidden"><line x2="3"/><line visibility="visible" x2="4"/></g>)")
          .drawing;
  std::vector<double> visible;
  for (const SegmentId id : drawing.visible_ids()) visible.push_back(drawing[id].b.x);
  EXPECT_THAT(visible, ElementsAre(1, 4));
  EXPECT_EQ(drawing.size(), 4);
}

TEST(SvgStyles, AFilledShapeOpensAsItsOutlineAndSaysSo) {
  const ReadResult result = read_body(R"(<path d="M0 0H9V9" stroke-width="0" fill="blue"/>)");
  EXPECT_EQ(outlines_of(result.drawing), (Outlines{{{0, 0}, {9, 0}, {9, 9}, {0, 0}}}));
  EXPECT_EQ(result.drawing[0].style.width, 0);
  EXPECT_EQ(result.drawing[0].style.color, blue);
  EXPECT_EQ(result.losses.count(Loss::outlines), 1);
}

TEST(SvgStructure, UseAndSymbolPlaceTheirTargets) {
  EXPECT_EQ(
      outlines(R"x(<use href="#l" x="5" transform="scale(2)"/><defs><line id="l" x2="1"/></defs>
      <symbol id="s" viewBox="0 0 1 1"><use xlink:href="#l"/></symbol><use href="#s" y="7" width="4" height="4"/>)x"),
      (Outlines{{{10, 0}, {12, 0}}, {{0, 7}, {4, 7}}}));
}

TEST(SvgStructure, ANestedSvgIsAViewport) {
  const ReadResult result = read_body(
      R"(<svg x="10" width="20" height="20" viewBox="0 0 2 2"><line x2="100%"/><line y2="9"/></svg>)");
  EXPECT_EQ(outlines_of(result.drawing), (Outlines{{{10, 0}, {30, 0}}, {{10, 0}, {10, 20}}}));
}

TEST(SvgStructure, ASwitchTakesItsFirstFittingChild) {
  EXPECT_EQ(
      outlines(R"(<switch><foreignObject requiredExtensions="x"/><line systemLanguage="tlh" x2="1"/>
      <line x2="2"/><line x2="3"/></switch>)"),
      (Outlines{{{0, 0}, {2, 0}}}));
}

TEST(SvgStructure, NamespacesAndEntitiesAreFollowed) {
  const Drawing drawing = read_svg(R"(
<?xml version="1.0"?><!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg"><!ENTITY pen "stroke:blue">]>
<s:svg xmlns:s="&ns;" xmlns="urn:other"><s:line style="&pen;" x2="1"/><line stroke="red" x2="2"/></s:svg>)")
                              .drawing;
  ASSERT_EQ(drawing.size(), 1);
  EXPECT_EQ(drawing[0].style.color, blue);
}

TEST(SvgStructure, ADeclaredCodePageIsUsed) {
  const Drawing drawing = read_svg(
                              "<?xml version='1.0' encoding='windows-1251'?><svg><g "
                              "id='\xF0\xE5\xE7'><rect width='1' height='1'/></g></svg>")
                              .drawing;
  EXPECT_EQ(drawing.layer(0).name, "рез");
}

TEST(SvgStructure, SoIsAnyOtherEncodingThatIconvKnows) {
  for (const auto& [encoding, bytes] :
       {std::pair{"utf8", "壁"}, {"Shift_JIS", "\x95\xC7"}, {"GBK", "\xB1\xDA"}}) {
    const std::string text = fmt::format("<?xml version='1.0' encoding='{}'?>", encoding) +
                             svg_file(fmt::format("<g id='{}'><line x2='1'/></g>", bytes));
    EXPECT_EQ(read_svg(text).drawing.layer_of(0).name, "壁") << encoding;
  }
}

TEST(SvgStructure, NoOtherFileIsEverOpened) {
  const Scratch folder;
  const std::string other = folder.write("other.svg", R"(<line id="l" stroke="red" x2="1"/>)");
  const ReadResult result = read_svg(fmt::format(
      R"(<!DOCTYPE svg [<!ENTITY e SYSTEM "{0}">]><svg>&e;<use href="{0}#l"/></svg>)", other));
  EXPECT_EQ(result.drawing.size(), 0);
  EXPECT_EQ(result.losses.count(Loss::references), 2);
}

TEST(SvgLayers, InkscapesAreKeptWithTheirFlags) {
  EXPECT_THAT(
      layers_of(
          R"(<g inkscape:groupmode="layer" inkscape:label="1 pen" sodipodi:insensitive="true"/>
      <g inkscape:groupmode="layer" id="off" style="display:none"><line x2="1"/></g>)"),
      ElementsAre(Layer{"1 pen", true, true}, Layer{"off", false}));
}

TEST(SvgLayers, AFewTopLevelGroupsAreLayersButManyAreNot) {
  const std::string group = R"(<g><line x2="1"/></g>)";
  EXPECT_THAT(layers_of(R"(<g id="red"><line x2="1"/></g><g id="empty"/>)" + group),
              ElementsAre(Layer{"red"}, Layer{"Layer 2"}));
  std::string many;
  for (int i = 0; i < 100; ++i) many += group;
  EXPECT_EQ(layers_of(many).size(), 1);
}

TEST(SvgLayers, AreFoundInsideNamelessWrappers) {
  const std::string pens = "<g id='red'><line x2='1'/></g><g id='blue'><line x2='2'/></g>";
  EXPECT_THAT(layers_of("<g><g id='g12' transform='scale(2)'>" + pens + "</g></g>"),
              ElementsAre(Layer{"red"}, Layer{"blue"}));
  EXPECT_THAT(layers_of("<g id='part'>" + pens + "</g>"), ElementsAre(Layer{"part"}));
  EXPECT_EQ(layers_of("<g><g><line x2='1'/></g><g><line x2='2'/></g></g>").size(), 1);
}

TEST(SvgLayers, NeverDisturbThePaintOrder) {
  EXPECT_EQ(outlines(R"(<line x2="1"/><g><line x2="2"/></g><line x2="3"/>)"),
            (Outlines{{{0, 0}, {1, 0}}, {{0, 0}, {2, 0}}, {{0, 0}, {3, 0}}}));
}

TEST(SvgLosses, EachKindIsCounted) {
  const LossReport losses =
      read_body(R"x(<text>a</text><image href="a.png"/><rect width="1" height="1" fill="red"/>
      <line x2="1" stroke-dasharray="2 1" pathLength="9" marker-end="url(#m)" clip-path="url(#c)" filter="url(#f)"
            stroke="url(#g)" transform="scale(1 3)"><animate/></line><line stroke="none"/><mesh/>
      <style>line:hover{stroke:red}</style>)x")
          .losses;
  using enum Loss;
  for (const Loss kind : {text, images, fills, markers, clips, filters, gradients, stretched_widths,
                          animations, unpainted, unknown, unread_styles}) {
    EXPECT_EQ(losses.count(kind), 1) << name_of(kind);
  }
  EXPECT_TRUE(read_body(R"(<path d="M0 0 1 1M2 2 3 3" fill="black"/>)").losses.empty());
}

TEST(SvgRefusals, NameThePlaceAndTheCause) {
  EXPECT_THAT([] { read_svg(" \n"); }, refuses("empty"));
  EXPECT_THAT([] { read_svg("<html/>"); }, refuses("line 1", "not SVG"));
  EXPECT_THAT([] { read_svg("<svg>\n<g>"); }, refuses("line 2", "ends before"));
  EXPECT_THAT([] { read_body("\n\n<line x2='2e15'/>"); }, refuses("line 3", "1e15"));
  EXPECT_THAT([] { read_body("<line x2='1e999'/>"); }, refuses("not finite"));
  EXPECT_THAT([] { read_svg("<?xml version='1.0' encoding='morse'?><svg/>"); },
              refuses("line 1", "morse"));
  EXPECT_THAT([] { read_body("", "xmlns:linepick='urn:linepick:svg' linepick:version='4'"); },
              refuses("newer", "version \"4\""));
}

TEST(SvgLimits, NestingGoesTo256AndNoFarther) {
  const auto nested = [](int depth) {
    std::string body = "<line x2='1'/>";
    for (int i = 0; i < depth; ++i) body = fmt::format("<g>{}</g>", body);
    return read_body(body).drawing.size();
  };
  EXPECT_EQ(nested(256), 1);
  EXPECT_THAT([&] { nested(257); }, refuses("256"));
}

TEST(SvgLimits, ReferencesAreCountedBeforeTheyAreExpanded) {
  const auto doubling = [](const char* seed, int times) {
    std::string body = fmt::format("<defs><g id='g0'>{}</g>", seed);
    for (int i = 0; i < times; ++i)
      body += fmt::format("<g id='g{1}'><use href='#g{0}'/><use href='#g{0}'/></g>", i, i + 1);
    return read_body(body + fmt::format("</defs><use href='#g{}'/>", times)).drawing.size();
  };
  EXPECT_EQ(doubling("<line x2='1'/>", 10), 1024);
  EXPECT_THAT([&] { doubling("<line x2='1'/>", 25); }, refuses("20 million"));
  EXPECT_THAT([&] { doubling("", 60); }, refuses("20 million"));
  EXPECT_THAT([] { read_body("<g id='a'><use href='#a'/></g>"); }, refuses("itself"));
  EXPECT_THAT([] { read_body("<circle r='1e6'/>", "", {.flatten = 1e-12}); },
              refuses("20 million"));
}

TEST(SvgFromDesignTools, AnEscapedIdNamesItsLayerAndAVariableStrokeIsKept) {
  const ReadResult read = read_svg(
      R"x(<svg><g id="_x31__x20_cut_x_"><line x2="5" style="stroke:var(--pen)"/></g></svg>)x");
  ASSERT_EQ(read.drawing.size(), 1);
  EXPECT_EQ(read.drawing.layer_of(0).name, "1 cut_x_");
  EXPECT_EQ(read.losses.count(Loss::unread_styles), 1);
}

}  // namespace
}  // namespace linepick::test

// Tests the SVG that is built to show a DXF's text, fills and annotations. Small DXF files are
// converted, and the resulting elements are parsed and measured.
#include <linepick/backdrop/dxf/dxf_backdrop.hpp>

#include <sstream>

#include <linepick/io/text/text.hpp>

#include "support/drawings.hpp"
#include "support/dxf_text.hpp"
#include "support/system.hpp"

namespace linepick::test::dxf_backdrops {
namespace {

using testing::AllOf;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

// An element, which is one line of the SVG's text, in the drawing's coordinates.
struct Element {
  std::string markup;
  Outlines outlines{};
  std::string text{};
  Transform frame{};  // in cap heights, with y up

  std::string attribute(const std::string& name) const {
    const std::size_t found = markup.find(' ' + name + "=\"");
    if (found == std::string::npos) return "";
    const std::size_t start = found + name.size() + 3;
    return markup.substr(start, markup.find('"', start) - start);
  }

  Box bounds() const {
    Box box;
    for (const Points& outline : outlines) {
      for (const Point point : outline) box.include(point);
    }
    return box;
  }
};

Outlines outlines_in(const std::string& path_data, const Transform& to_drawing) {
  Outlines outlines;
  std::istringstream data(path_data);
  Point point;
  for (char command = 0; data >> command;) {
    if (command == 'M') outlines.emplace_back();
    if (command != 'Z' && data >> point.x >> point.y) outlines.back().push_back(to_drawing(point));
  }
  return outlines;
}

// With floats, as librsvg reads it.
Transform transform_in(std::string text) {
  std::erase_if(text, [](char c) { return c == '(' || c == ')'; });
  std::istringstream words(text.substr(std::string_view("translate").size()));
  std::array<float, 8> n{};
  words >> n[0] >> n[1];
  words.ignore(99, 'x') >> n[2] >> n[3] >> n[4] >> n[5] >> n[6] >> n[7];
  return Transform::translation({n[0], n[1]}) * Transform{{n[2], n[3]}, {n[4], n[5]}, {n[6], n[7]}};
}

std::vector<Element> elements_of(const Backdrop& backdrop) {
  std::vector<Element> elements;
  std::istringstream lines(backdrop.svg);
  for (std::string line; std::getline(lines, line);) {
    Element element{line};
    if (line.starts_with("<path")) {
      element.outlines = outlines_in(element.attribute("d"), backdrop.to_drawing);
    } else if (line.starts_with("<text")) {
      element.frame = backdrop.to_drawing * transform_in(element.attribute("transform")) *
                      Transform::scaling(720, -720);
      for (std::string_view rest = line; !rest.empty();) {
        element.text += take_until(rest, '<');
        take_until(rest, '>');
      }
    } else {
      continue;
    }
    elements.push_back(std::move(element));
  }
  return elements;
}

// An underscore stands for a space within a value.
template <class... Parts>
Backdrop backdrop_of(const Parts&... parts) {
  std::string file = dxf_file(parts...);
  for (std::size_t i = 0; i < file.size(); ++i) {
    if (file[i] == '_' && file.compare(i, 6, "_TABLE") != 0) file[i] = ' ';
  }
  return dxf_backdrop(file, [](Color color, Painted) { return color; });
}

template <class... Parts>
std::vector<Element> shown(const Parts&... parts) {
  return elements_of(backdrop_of(parts...));
}

template <class... Parts>
std::vector<std::string> texts(const Parts&... parts) {
  std::vector<std::string> found;
  for (const Element& element : shown(parts...)) found.push_back(element.text);
  return found;
}

std::string block(const std::string& name, const std::string& entities) {
  return " 0 BLOCK 2 " + name + " " + entities + " 0 ENDBLK ";
}

auto is_about(double x, double y) {
  return is_at(x, y, 1e-3);
}

auto is_line(double x, double y, double to_x, double to_y) {
  return ElementsAre(is_about(x, y), is_about(to_x, to_y));
}

const std::string square_loop = " 92 2 72 0 73 1 93 4 10 0 20 0 10 10 20 0 10 10 20 10 10 0 20 10 ";
const std::string huge_array = " 0 INSERT 2 B 70 30000 71 30000 44 1 45 1 ";

TEST(DxfBackdrop, IsEmptyForLinesAlone) {
  EXPECT_EQ(backdrop_of("0 LINE 11 5 0 INSERT 2 B", block("B", "0 CIRCLE 40 1")).svg, "");
}

TEST(DxfBackdrop, TextIsTurnedStretchedSlantedAndMirrored) {
  const Transform frame = shown("0 TEXT 10 3 20 4 40 2 50 90 41 0.5 51 45 1 A").at(0).frame;
  EXPECT_THAT(frame.origin, is_about(3, 4));
  EXPECT_THAT(frame.x_axis, is_about(0, 1));
  EXPECT_THAT(frame.y_axis, is_about(-2, 2));
  EXPECT_THAT(shown("0 TEXT 40 2 71 2 1 A").at(0).frame.x_axis, is_about(-2, 0));
  EXPECT_THAT(shown("0 TEXT 40 2 71 4 1 A").at(0).frame.y_axis, is_about(0, -2));
  EXPECT_THAT(shown("0 TEXT 10 3 40 2 230 -1 1 A").at(0).frame({1, 1}), is_about(-5, 2));
}

TEST(DxfBackdrop, AlignedTextIsPlacedByItsSecondPoint) {
  const std::string text = "0 TEXT 10 0 20 0 11 10 21 0 40 2 1 HHH ";
  const Element top_right = shown(text + "72 2 73 3").at(0);
  EXPECT_THAT(top_right.frame.origin, is_about(10, -2));
  EXPECT_EQ(top_right.attribute("text-anchor"), "end");
  EXPECT_THAT(shown(text + "72 4").at(0).frame.origin, is_about(10, -1));

  const Transform aligned = shown(text + "72 3").at(0).frame;
  EXPECT_THAT(aligned.origin, is_about(5, 0));
  EXPECT_THAT(aligned.y_axis, is_at(0, 3.2, 0.1));
  const Element fit = shown(text + "72 5").at(0);
  EXPECT_THAT(fit.frame.y_axis, is_about(0, 2));
  EXPECT_EQ(fit.attribute("text-anchor"), "") << "librsvg would misplace stretched text";
  EXPECT_THAT(fit.frame({std::stod(fit.attribute("x")) / 720, 0}), is_about(0, 0));
}

TEST(DxfBackdrop, TextStaysText) {
  EXPECT_THAT(texts("0 TEXT 40 1 1 _<a>__&\x01\\U+FFFF{\\P}"),
              ElementsAre(" &lt;a&gt;  &amp;{\\P}"));
  EXPECT_THAT(texts("0 TEXT 40 1 1 %%c5%%D%%p%%065%%%\\U+03A9^_m^2%%"),
              ElementsAre("Ø5°±A%Ω^m^2%%"));
  EXPECT_THAT(texts("0 TEXT 40 1 1 K\xFC"
                    "che",
                    "", "", "9 $ACADVER 1 AC1009"),
              ElementsAre("Küche"));
  EXPECT_THAT(backdrop_of("0 TEXT 40 1 1 a%%ub%%uc").svg,
              AllOf(HasSubstr(R"(>a<tspan text-decoration="underline">b</tspan>c<)"),
                    HasSubstr(R"(xml:space="preserve")")));
}

TEST(DxfBackdrop, TextSaysHowLargeItIs) {
  const Backdrop backdrop = backdrop_of("0 DIMENSION 2 D 0 TEXT 10 9 20 9 40 72 1 A",
                                        block("D", "0 SOLID 11 1000 12 0 22 500"));
  EXPECT_EQ(elements_of(backdrop).at(1).attribute("class"), "em7") << "100 px";
}

TEST(DxfBackdrop, MtextLosesItsCodes) {
  EXPECT_THAT(texts("0 MTEXT 40 1 3 \\A1;{\\fArial|b1;K\xC3 1 \xBC"
                    "che}\\P\\P1\\S1#2;\\{\\\\\\}m\\S2^_;"),
              ElementsAre("Küche", "1\u00A01/2{\\}m2"));
  EXPECT_THAT(backdrop_of("0 MTEXT 40 2 1 a{\\H0.5x;\\C1;b}c").svg,
              HasSubstr(R"(>a<tspan fill="#ff0000" font-size="500">b</tspan>c<)"));
}

TEST(DxfBackdrop, MtextIsWrappedAndAlignedToItsAttachmentPoint) {
  const auto lines = shown("0 MTEXT 10 5 20 5 40 3 41 25 71 9 44 2 1 one_two_three");
  ASSERT_THAT(lines, SizeIs(2));
  EXPECT_EQ(lines[0].text, "one two");
  EXPECT_THAT(lines[0].frame.origin, is_about(5, 15));
  EXPECT_THAT(lines[1].frame.origin, is_about(5, 5));
  EXPECT_EQ(lines[1].attribute("text-anchor"), "end");
  EXPECT_THAT(texts("0 MTEXT 40 3 41 1 1 unbroken"), ElementsAre("unbroken"));
  EXPECT_THAT(shown("0 MTEXT 40 1 41 20 1 \\pxqc;a").at(0).frame.origin, is_about(10, -1));
}

TEST(DxfBackdrop, MtextFollowsItsDirectionAndItsStyle) {
  EXPECT_THAT(shown("0 MTEXT 40 1 50 90 1 a").at(0).frame.origin, is_about(1, 0));
  EXPECT_THAT(
      shown("0 MTEXT 40 1 11 0 21 -7 7 thin 1 a", "", "0 STYLE 2 Thin 41 0.5").at(0).frame.x_axis,
      is_about(0, -0.5));
}

TEST(DxfBackdrop, AttributesStandInForTheirDefinitions) {
  const std::string definitions =
      block("B", "0 ATTDEF 40 1 2 T 1 default 0 ATTDEF 40 1 2 T 70 2 1 constant");
  EXPECT_THAT(texts("0 INSERT 2 B 66 1 0 ATTRIB 40 1 1 value 0 ATTRIB 40 1 70 1 1 secret 0 SEQEND "
                    "0 ATTDEF 40 1 2 TAG 1 default",
                    definitions),
              ElementsAre("constant", "value", "TAG"));
  const Element multiline =
      shown("0 INSERT 2 B 0 ATTRIB 40 1 1 a 100 AcDbAttribute 71 2", block("B", "")).at(0);
  EXPECT_THAT(multiline.frame.x_axis, is_about(1, 0)) << "that 71 does not mirror";
}

TEST(DxfBackdrop, BlocksAreNestedMirroredAndRepeated) {
  const auto copies = shown(
      "0 INSERT 2 A 10 100 41 -2 70 2 44 30 62 1",
      block("A", "0 LINE 11 1 0 INSERT 2 B 10 5 62 0") + block("B", "10 1 0 TEXT 40 1 62 0 1 a"));
  ASSERT_THAT(copies, SizeIs(2));
  EXPECT_THAT(copies[0].frame.origin, is_about(92, 0));
  EXPECT_THAT(copies[1].frame({1, 1}), is_about(120, 1));
  EXPECT_EQ(copies[1].attribute("fill"), "#ff0000");
}

TEST(DxfBackdrop, LeavesOutWhatIsHidden) {
  const std::string layers = "0 LAYER 2 off 62 -1 0 LAYER 2 frozen 62 1 70 1";
  const std::string both = block("B", "0 TEXT 40 1 1 inherits 0 TEXT 8 on 40 1 1 own");
  for (const std::string hidden : {"8 off", "8 frozen", "60 1", "67 1"}) {
    EXPECT_THAT(texts("0 TEXT 40 1 1 a " + hidden, both, layers), IsEmpty());
    EXPECT_THAT(texts("0 DIMENSION 2 B " + hidden, both, layers), IsEmpty());
    EXPECT_EQ(texts("0 INSERT 2 B " + hidden + " 0 ATTRIB 40 1 1 a", both, layers),
              hidden == "8 off" ? std::vector<std::string>{"own"} : std::vector<std::string>{});
  }
}

TEST(DxfBackdrop, ColoursAreMadeLegibleAndKeepTheirOpacity) {
  const auto swap = [](Color color, Painted) { return Color{color.blue, color.green, color.red}; };
  EXPECT_THAT(dxf_backdrop(dxf_file("0 TEXT 40 1 1 a 62 1 440 33554483"), swap).svg,
              HasSubstr(R"(fill="#0000ff" fill-opacity="0.2")"));
}

TEST(DxfBackdrop, ShowsOnlyTheFillsThatTheDrawingDoesNotHold) {
  const std::string fills = "0 SOLID 11 4 12 0 22 2 13 4 23 2 0 HATCH" + square_loop + "53 0 46 1";
  EXPECT_THAT(shown(fills + " 0 INSERT 2 B", block("B", fills)), IsEmpty());
  const auto of_dimension = shown("0 DIMENSION 2 B", block("B", fills));
  ASSERT_THAT(of_dimension, SizeIs(2));
  EXPECT_THAT(of_dimension[0].outlines, ElementsAre(ElementsAre(is_about(0, 0), is_about(4, 0),
                                                                is_about(4, 2), is_about(0, 2))));
  EXPECT_EQ(of_dimension[1].attribute("fill-opacity"), "0.2");
}

TEST(DxfBackdrop, ADimensionShowsAllOfItsBlockButThePoints) {
  const auto parts = shown("0 DIMENSION 2 *D1 10 50 20 50",
                           block("*D1",
                                 "0 LINE 11 8 0 POINT 8 Defpoints 10 99 0 ARC 40 2 50 0 51 90 "
                                 "0 INSERT 2 Tick 10 8 0 MTEXT 40 1 1 8") +
                               block("Tick", "0 LWPOLYLINE 43 0.5 10 0 20 0 10 1 20 1"));
  ASSERT_THAT(parts, SizeIs(4));
  EXPECT_THAT(parts[0].outlines, ElementsAre(is_line(0, 0, 8, 0)));
  EXPECT_THAT(parts[1].bounds().max, is_about(2, 2));
  EXPECT_EQ(parts[1].attribute("class"), "thin");
  EXPECT_THAT(parts[2].outlines, ElementsAre(is_line(8, 0, 9, 1)));
  EXPECT_NE(parts[2].attribute("stroke-width"), "");
  EXPECT_EQ(parts[3].text, "8");
}

TEST(DxfBackdrop, ATableIsItsBlockInItsPlace) {
  EXPECT_THAT(
      shown("0 ACAD_TABLE 2 *T1 10 5 20 5 11 0 21 1", block("*T1", "0 LINE 11 8")).at(0).outlines,
      ElementsAre(is_line(5, 5, 5, 13)));
}

TEST(DxfBackdrop, ALeadersArrowheadHasTheSizeOfItsStyle) {
  const std::string leader = "0 LEADER 3 S 10 0 20 0 10 20 20 0 ";
  const std::string style = "0 DIMSTYLE 2 S 40 2 41 3";
  const auto parts = shown(leader, "", style);
  EXPECT_THAT(parts.at(0).outlines, ElementsAre(is_line(0, 0, 20, 0)));
  EXPECT_THAT(parts.at(1).bounds().max, is_about(6, 1));
  const std::string halved = "1001 ACAD 1000 DSTYLE 1002 { 1070 40 1040 1 1002 }";
  EXPECT_THAT(shown(leader + halved, "", style).at(1).bounds().max, is_about(3, 0.5));
  EXPECT_THAT(shown(leader + "71 0", "", style), SizeIs(1));
}

TEST(DxfBackdrop, AMultileaderHasLinesAndText) {
  const auto parts = shown(
      "0 MULTILEADER 300 CONTEXT{ 10 9 20 9 41 2 140 1 304 note 12 14 22 6 171 1 302 LEADER{ "
      "10 10 20 5 11 1 21 0 40 3 304 LINE{ 10 0 20 0 305 } 303 } 301 } 170 1 10 1 20 1");
  ASSERT_THAT(parts, SizeIs(3));
  EXPECT_THAT(parts[0].outlines.at(0),
              ElementsAre(is_about(0, 0), is_about(10, 5), is_about(13, 5)));
  EXPECT_EQ(parts[2].text, "note");
  EXPECT_THAT(parts[2].frame.origin, is_about(14, 4));
}

TEST(DxfBackdrop, KeepsItsPrecisionAtAnySizeAndPlace) {
  const auto far = shown(
      "0 TEXT 40 1 1 stray 0 TEXT 10 500000.3 20 2700000.3 40 0.1 1 a 0 TEXT 20 6e6 40 1 1 stray");
  EXPECT_THAT(far.at(1).frame.origin, is_about(500000.3, 2700000.3));
  const Backdrop tiny = backdrop_of("0 DIMENSION 2 D", block("D", "0 SOLID 11 4e-9 12 0 22 1e-9"));
  EXPECT_THAT(tiny.size, is_at(1000, 250, 1));
  EXPECT_THAT(elements_of(tiny).at(0).bounds().max, is_at(4e-9, 1e-9, 1e-14));
  EXPECT_THAT(shown("0 TEXT 10 2 40 1 1 a", "", "", "9 $INSUNITS 70 10").at(0).frame.origin,
              is_about(6, 0))
      << "yards become feet";
}

TEST(DxfBackdrop, SkipsAFaultyEntity) {
  for (const std::string faulty :
       {"0 TEXT 40 nan 1 a", "0 TEXT 10 1e300 40 1 1 a", "0 TEXT 1 a", "0 TEXT 40 1",
        "0 TEXT 40 1 1 a 62 red", "0 TEXT 40 1 1 a 210 1 230 0", "0 MTEXT 40 1e308 1 \\H9x;a",
        "0 MTEXT 40 1 1 }}{\\S", "0 LEADER 10 1", "0 MULTILEADER 300 { 302 { 304 {",
        "0 DIMENSION 2 missing", "0 INSERT 2 B 41 wide"}) {
    EXPECT_THAT(texts(faulty + " 0 TEXT 40 1 1 sound", block("B", "0 TEXT 40 1 1 a")),
                ElementsAre("sound"))
        << faulty;
  }
}

TEST(DxfBackdrop, ABlockIsNotShownWithinItself) {
  EXPECT_THAT(texts("0 INSERT 2 B", block("B", "0 TEXT 40 1 1 a 0 DIMENSION 2 B 0 INSERT 2 B")),
              ElementsAre("a"));
}

TEST(DxfBackdrop, AnArrayOfLinesCostsNothing) {
  EXPECT_THAT(texts(huge_array + "0 TEXT 40 1 1 after", block("B", "0 LINE 11 1")),
              ElementsAre("after"));
}

TEST(DxfBackdrop, StopsAtItsLimits) {
  const std::string svg = backdrop_of(huge_array, block("B", "0 TEXT 40 1 1 a")).svg;
  EXPECT_EQ(std::ranges::count(svg, '\n'), 100'000 + 2);
  EXPECT_EQ(backdrop_of(huge_array, block("B", "0 TEXT 60 1 1 " + std::string(999, 'a'))).svg, "");
  EXPECT_THAT(texts("0 TEXT 40 1 1 " + std::string(999, 'a')), ElementsAre(SizeIs(500)));
}

TEST(DxfBackdrop, CanBeCancelledWithinABlock) {
  int calls = 0;
  const auto cancel = [&](double /*fraction*/) {
    if (++calls == 5) throw Error("cancelled");
  };
  const std::string file = dxf_file(huge_array, block("B", "0 TEXT 40 1 1 a"));
  EXPECT_THAT([&] { dxf_backdrop(file, {}, cancel); }, refuses("cancelled"));
}

TEST(DxfBackdrop, OfEachCorpusFileLiesWithinItsSize) {
  const auto files = corpus("dxf", ".dxf");
  if (files.empty()) GTEST_SKIP() << "LINEPICK_CORPUS is not set";
  for (const fs::path& file : files) {
    SCOPED_TRACE(file);
    Backdrop backdrop = dxf_backdrop(read_bytes(file), {});
    backdrop.to_drawing = {};
    const Box page = Box{{}, backdrop.size}.grown(0.01);
    for (const Element& element : elements_of(backdrop)) {
      EXPECT_THAT(element.outlines,
                  Each(Each(testing::Truly([&](Point p) { return page.contains(p); }))));
      EXPECT_TRUE(page.contains(element.frame.origin)) << element.text;
    }
    if (file.filename() == "sky_floorplan.dxf") {
      EXPECT_THAT(backdrop.svg, AllOf(HasSubstr(">GREAT ROOM<"), HasSubstr(">58'-0\"<")));
    }
  }
}

}  // namespace
}  // namespace linepick::test::dxf_backdrops

// Tests the reading and writing of joins, tapers and dashes in SVG, CSV and DXF.
#include "support/strokes.hpp"

#include "support/curves.hpp"
#include "support/dxf_text.hpp"
#include "support/saving_in_place.hpp"

namespace linepick::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::Pair;

std::string svg_of(std::string_view shapes) {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" fill="none" stroke="red">{}</svg>)",
      shapes);
}

std::vector<double> dashes_in(const Drawing& drawing, std::size_t place = 0) {
  const auto& dashes = detail_of(drawing, drawing.paint_order()[place]).dashes;
  return dashes ? dashes->lengths() : std::vector<double>();
}

std::vector<double> dashes_of_line(std::string_view attributes) {
  return dashes_in(
      read_memory(svg_of(fmt::format(R"(<line x2="90" {}/>)", attributes)), "svg").drawing);
}

TEST(SvgStrokes, DashesAreReadHoweverTheyAreWritten) {
  for (const char* attributes :
       {R"(stroke-dasharray="4 2")", R"(stroke-dasharray=" 4 , 2 ")",
        R"(style="stroke-dasharray:4px,2px")", R"(stroke-dasharray="1em .5em" font-size="4")",
        R"x(stroke-dasharray="2,1" transform="scale(2)")x",
        R"x(stroke-dasharray="4 2" transform="scale(3)" vector-effect="non-scaling-stroke")x",
        R"(stroke-dasharray="4 2" style="stroke-dasharray:3 -1")"})
    EXPECT_THAT(dashes_of_line(attributes), ElementsAre(4, 2)) << attributes;
  for (const char* solid : {"none", "0", "0 0", "4 0", "-4 2", "wavy"})
    EXPECT_THAT(dashes_of_line(fmt::format(R"(stroke-dasharray="{}")", solid)), IsEmpty()) << solid;
}

TEST(SvgStrokes, DashesAreMeasuredByThePathLength) {
  const std::string text = svg_of(R"(<path d="M0,0H90" pathLength="1" stroke-dasharray="1"/>)");
  const auto [drawing, losses] = read_memory(text, "svg");
  EXPECT_THAT(dashes_in(drawing), ElementsAre(90, 90));
  EXPECT_EQ(losses.count(Loss::dashes), 0);
  EXPECT_THAT(saved_in_place(text, {"move=1,1"}).bytes,
              HasSubstr(R"(pathLength="1" stroke-dasharray="1")"));
  EXPECT_THAT(saved_in_place(text, {"dashes=3,1"}).bytes,
              HasSubstr(R"(H90" stroke-dasharray="3 1")"));
}

TEST(SvgStrokes, EveryTaperDashAndLimitComesBackToTheBit) {
  Dice dice(1);
  for (int round = 0; round < 30; ++round) {
    const Properties properties{Unit::mm, round % 3 == 0};
    const Drawing plain = round % 2 == 0 ? random_drawing(dice, 12, 100, properties)
                                         : random_curves(dice, 4, 100, properties);
    const Drawing drawing = with_some_dashes(with_some_tapers(plain, dice, 5), dice, 9);
    const auto [back, losses] = read_memory(write_memory(drawing, "svg").bytes, "svg");
    ASSERT_TRUE(same_drawing(back, drawing)) << round;
    ASSERT_THAT(losses.counts(), IsEmpty()) << round;
  }
}

TEST(SvgStrokes, OnlyAFileWithATaperIsOfTheSecondVersion) {
  const Drawing even = dashed(drawing_of({{{0, 0}, {100, 0}, wall}}), {4, 2});
  const std::string first = write_memory(even, "svg").bytes;
  EXPECT_THAT(first, HasSubstr(R"(linepick:version="1")"));
  const std::string second = saved_in_place(first, {"dashes=solid", "taper=2,8"}).bytes;
  EXPECT_THAT(second, HasSubstr(R"(linepick:version="2")"));
  EXPECT_THAT(second, HasSubstr(R"(d="M0,-1L100,-4L100,4L0,1Z")"));
  EXPECT_THAT(write_memory(tapered(even, 2, 8), "svg").bytes, HasSubstr(R"(linepick:version="2")"));

  const std::string again = saved_in_place(second, {"thickness=3"}).bytes;
  EXPECT_THAT(again, HasSubstr(R"(linepick:version="1")"));
  EXPECT_THAT(again, Not(HasSubstr("linepick:taper")));
  EXPECT_THAT(read_memory(again, "svg").losses.counts(), IsEmpty());
}

TEST(SvgStrokes, ATaperThatAnotherProgramHasReshapedIsTheShapeThatItShows) {
  std::string text =
      write_memory(tapered(drawing_of({{{0, 0}, {100, 0}, wall}}), 2, 8), "svg").bytes;
  const std::string moved =
      std::string(text).insert(text.find(" linepick:taper"), R"x( transform="scale(2)")x");
  EXPECT_THAT(widths_in(read_memory(moved, "svg").drawing), ElementsAre(Pair(4, 16)));
  text.replace(text.find("L100,-4"), 7, "L100,-9");
  EXPECT_EQ(outlines_of(read_memory(text, "svg").drawing),
            (Outlines{{{0, -1}, {100, -9}, {100, 4}, {0, 1}, {0, -1}}}));
}

TEST(SvgStrokes, ATaperedShapeKeepsItsIdAndItsFill) {
  const std::string text =
      saved_in_place(svg_of(R"(<rect id="lid" x="9" y="9" width="40" height="20" fill="blue"/>)"),
                     {"taper=1,4"})
          .bytes;
  EXPECT_THAT(
      text,
      HasSubstr(
          R"(<rect id="lid" x="9" y="9" width="40" height="20" fill="blue" stroke="none"/>)"));
  EXPECT_THAT(widths_in(read_memory(text, "svg").drawing),
              ElementsAre(Pair(1, 2), Pair(2, 2.5), Pair(2.5, 3.5), Pair(3.5, 4)));
}

TEST(CsvStrokes, HaveAnEndWidthOnlyIfTheyNeedOne) {
  const Drawing even = drawing_of({{{0, 0}, {100, 0}, {3}}, {{0, 9}, {100, 9}, {3}}});
  EXPECT_THAT(write_memory(even, "csv").bytes, Not(HasSubstr("end_width")));
  const Drawing drawing = edited(even, taper(even, even.paint_order().first(1), {1.0 / 3, 7}));
  const auto [text, losses] = write_memory(drawing, "csv");
  EXPECT_THAT(
      text, HasSubstr("path,end_width\n0,0,100,0,0.3333333333333333,round,#000000,Layer 1,0,7\n"));
  EXPECT_THAT(losses.counts(), IsEmpty());
  EXPECT_TRUE(same_drawing(read_memory(text, "csv").drawing, drawing));
  EXPECT_EQ(write_memory(dashed(even, {4, 2}), "csv").losses.count(Loss::dashes), 2);
}

TEST(CsvStrokes, AreReadAsPeopleHeadThem) {
  for (const char* text :
       {"x1,y1,x2,y2,width,end_width\n0,0,9,0,2,5\n0,1,9,1,3,\n",
        "X1;Y1;X2;Y2;End Width;Start Width\n0;0;9;0;5,0;2\n0;1;9;1;;3\n",
        "x1 (mm),y1,x2,y2,width1 (cm),width2\n0,0,9,0,0.2,0.5\n0,1,9,1,0.3,0.3\n"})
    EXPECT_THAT(widths_in(read_memory(text, "csv").drawing), ElementsAre(Pair(2, 5), Pair(3, 3)))
        << text;
}

std::string tags(std::string words) {
  std::ranges::replace(words, ' ', '\n');
  return words;
}

std::string dxf_with_linetypes(const std::string& entities, const std::string& version = "AC1015") {
  return dxf_file(entities, "",
                  "0 TABLE 2 LTYPE 0 LTYPE 2 DASHDOT 73 4 49 3 49 -1 49 0 49 -1 "
                  "0 LTYPE 2 GAS 73 2 49 5 74 0 49 -2 74 2 9 GAS 0 ENDTAB "
                  "0 TABLE 2 LAYER 0 LAYER 2 AXES 6 DashDot 0 ENDTAB",
                  "9 $ACADVER 1 " + version + " 9 $INSUNITS 70 4 9 $LTSCALE 40 2");
}

TEST(DxfStrokes, LinetypesAreDashesAtTheFilesScaleAndTheEntitys) {
  const auto [drawing, losses] = read_memory(
      dxf_with_linetypes(
          "0 LINE 8 AXES 11 90 0 LINE 8 AXES 48 0.5 11 90 0 LINE 8 AXES 6 CONTINUOUS 11 90 "
          "0 LINE 8 AXES 6 GAS 11 90 0 LINE 8 AXES 6 HIDDEN 11 90 0 LINE 6 FENCE 11 90"),
      "dxf");
  EXPECT_THAT(dashes_in(drawing, 0), ElementsAre(6, 2, 0, 2));
  EXPECT_THAT(dashes_in(drawing, 1), ElementsAre(3, 1, 0, 1));
  EXPECT_THAT(dashes_in(drawing, 2), IsEmpty());
  EXPECT_THAT(dashes_in(drawing, 3), ElementsAre(10, 4));
  EXPECT_THAT(dashes_in(drawing, 4), ElementsAre(12.7, 6.35))
      << "the standard pattern of that name";
  EXPECT_THAT(dashes_in(drawing, 5), IsEmpty());
  EXPECT_EQ(losses.count(Loss::dashes), 2);
}

TEST(DxfStrokes, StartAndEndWidthsAreATaper) {
  const auto [drawing, losses] = read_memory(
      dxf_with_linetypes("0 LWPOLYLINE 90 3 10 0 20 0 10 50 20 0 40 6 41 0 10 60 20 0"), "dxf");
  EXPECT_THAT(widths_in(drawing), ElementsAre(Pair(0, 0), Pair(6, 0)));
  EXPECT_EQ(losses.count(Loss::stretched_widths), 0);
  EXPECT_THAT(write_memory(drawing, "dxf").bytes, HasSubstr(tags("10 50 20 0 40 6 41 0")));
}

TEST(DxfStrokes, WidthsAndDashesComeBackFromAFreshFile) {
  Dice dice(2);
  for (int round = 0; round < 30; ++round) {
    const Properties properties{Unit::mm, true};
    const Drawing plain = restyled(round % 2 == 0 ? random_drawing(dice, 12, 100, properties)
                                                  : random_curves(dice, 4, 100, properties),
                                   [](FullStyle& look) { look.style.color = {}; });
    const Drawing drawing = with_some_dashes(with_some_tapers(plain, dice, 5), dice, 9);
    const auto [back, losses] = read_memory(write_memory(drawing, "dxf").bytes, "dxf");
    ASSERT_EQ(widths_in(back), widths_in(drawing)) << round;
    const Chain lines = lines_of(drawing);
    const Chain read = lines_of(back);
    for (std::size_t i = 0; i < lines.size(); ++i) {
      ASSERT_TRUE(same_dashes(read[i].stroke.dashes, lines[i].stroke.dashes)) << round;
      ASSERT_TRUE(lines[i].segment.style.width == 0 ||
                  read[i].stroke.miter_remainder == lines[i].stroke.miter_remainder);
    }
    ASSERT_THAT(losses.counts(), IsEmpty()) << round;
  }
}

TEST(DxfStrokes, AreSavedInPlaceInTheLinetypeThatTheyHadIfPossible) {
  const std::string text = dxf_with_linetypes("0 LINE 8 AXES 10 0 20 0 11 90 21 0");
  EXPECT_THAT(saved_in_place(text, {"dashes=3,1,0,1"}).bytes,
              HasSubstr(tags("8 AXES 48 0.5 10 0")));
  EXPECT_THAT(saved_in_place(text, {"dashes=solid"}).bytes,
              HasSubstr(tags("8 AXES 6 Continuous 10 0")));
  EXPECT_THAT(saved_in_place(text, {"convert-unit=cm"}).bytes,
              HasSubstr(tags("9 $LTSCALE 40 0.2")));
  for (const char* version : {"AC1009", "AC1015"}) {
    const std::string bytes =
        saved_in_place(dxf_with_linetypes("0 LINE 8 AXES 11 90", version), {"dashes=8,2"}).bytes;
    EXPECT_THAT(bytes, HasSubstr(tags("6 LINEPICK_1")));
    EXPECT_THAT(dashes_in(read_memory(bytes, "dxf").drawing), ElementsAre(8, 2));
    EXPECT_THAT(saved_in_place(bytes, {"dashes=8,3"}).bytes, HasSubstr(tags("6 LINEPICK_2")));
  }
}

}  // namespace
}  // namespace linepick::test

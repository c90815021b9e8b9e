// Tests that attributes which only the source file holds, such as classes and fills, survive
// cutting, copying, joining and Fix, or else that their loss is reported.
#include <gmock/gmock.h>

#include "support/patched_text.hpp"

namespace linepick::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

std::vector<std::string> notices_after(std::string_view body,
                                       const std::vector<std::string>& steps) {
  return saved_in_place(svg_file(body), steps).losses.notices();
}

const std::string fill_with_lines = R"(<g linepick:group="filled" linepick:boundary="yes">)";

std::string fill_alone(std::string_view shape) {
  return fmt::format(R"(<g linepick:group="filled">{} stroke="none"/></g>)", shape);
}

TEST(Inheriting, APartKeepsItsLinesAttributesEvenOnceThatIsGone) {
  const std::vector<std::string> trim{"select=1,0", "split-at-crossings", "select=1,0", "delete"};
  EXPECT_EQ(svg_after("<line id='a' class='k' x2='8'/><path d='M4-4V4'/>", trim),
            "<line id='a' class='k' x2='8' x1=\"4\"/><path d='M4-4V4'/>");
  const std::string crossing = " 0 LINE 5 B 8 0 10 4 20 -4 11 4 21 4";
  expect_entities("0 LINE 5 A 8 0 6 FENCE 10 0 20 0 11 8 21 0 1001 CAM 1040 80" + crossing, trim,
                  "0 LINE 5 A 8 0 6 FENCE 10 4.0 20 0 11 8 21 0 1001 CAM 1040 80" + crossing);
}

TEST(Inheriting, APartOfACurveIsWrittenThoughTheFileHasNoneOfItsChords) {
  const std::string crossing = " 0 LINE 5 B 8 0 10 0 20 1 11 0 21 9";
  expect_entities("0 ARC 5 A 8 0 6 FENCE 10 0 20 0 40 5 50 0 51 180" + crossing,
                  {"select=5,0", "split-at-crossings", "select=5,0", "delete"},
                  "0 ARC 5 A 8 0 6 FENCE 10 0 20 0 40 5 50 90.0 51 180" + crossing);
}

TEST(Inheriting, ADuplicateIsOfTheWholeElementAndLeavesTheOriginalAlone) {
  const std::string rect = "<rect id='a' class='k' fill='red' width='8' height='4' rx='1'/>";
  EXPECT_EQ(svg_after(rect, {"duplicate", "move=10,0", "duplicate", "move=10,0"}),
            rect + "<rect class='k' fill='red' width='8' height='4' rx='1' x=\"10\"/>" +
                "<rect class='k' fill='red' width='8' height='4' rx='1' x=\"20\"/>");
  const std::string clone = "<defs><path id='p' d='M0 0H8'/></defs><use href='#p'/>";
  EXPECT_EQ(svg_after(clone, {"duplicate", "move=0,3"}), clone + "<use href='#p' y=\"3\"/>");
  EXPECT_THAT(svg_after(clone, {"duplicate", "thickness=3"}),
              StartsWith(clone + "<g linepick:group=\"object\"><path "));

  const std::string line = "0 LINE 5 A 8 0 6 DASHED 10 0 20 0 30 5 11 8 21 0 31 5";
  EXPECT_THAT(dxf_after(dxf_file(line, "", "", of_2004), {"duplicate", "move=0,2"}),
              HasSubstr(line + " 0 LINE 5 105 8 0 6 DASHED 10 0 20 2.0 30 5 11 8 21 2.0 31 5"));
  const std::string insert = "0 INSERT 5 A 8 0 2 D 10 0 20 0";
  const std::string block = "0 BLOCK 2 D 0 LINE 10 0 20 0 11 8 21 0 0 TEXT 1 door 0 ENDBLK";
  EXPECT_THAT(dxf_after(dxf_file(insert, block, "", of_2004), {"duplicate", "move=0,2"}),
              HasSubstr(insert + " 0 INSERT 5 119 8 0 2 D 10 0 20 2.0"));
}

TEST(Inheriting, ACopyDoesNotRepeatALineweightThatIsNotOnTheList) {
  EXPECT_THAT(dxf_after(dxf_file("0 LINE 370 17 11 8", "", "", of_2004), {"duplicate"}),
              HasSubstr("0 LINE 370 17 11 8 0 LINE 370 18 11 8 999 LINEPICK 1040 0.17"));
}

TEST(Inheriting, AFillFollowsAnOutlineThatHasOnlyBeenSplit) {
  const std::string rect = "<rect fill='red' width='8' height='4'/>";
  EXPECT_THAT(svg_after(rect, {"break-into-lines", "move=1,0"}),
              StartsWith(fill_with_lines + "<rect fill='red' width='8' height='4' "
                                           "x=\"1\" stroke=\"none\"/><path fill='none'"));
  EXPECT_THAT(notices_after(rect, {"break-into-lines"}), IsEmpty());
}

TEST(Inheriting, AFillStaysAsItWasOnceItsOutlineHasComeApart) {
  const std::string ring = "<path id='a' fill='red' d='M0 0H9V9H0ZM3 3V6H6V3Z'";
  const std::vector<std::string> steps{"add-layer", "select-path=3,4", "move-to-current-layer"};
  EXPECT_THAT(svg_after(ring + "/>", steps),
              StartsWith(fill_with_lines + ring + " stroke=\"none\"/>"));
  EXPECT_THAT(svg_after("<path fill='red' d='M0 0H2V2ZM5 0H7V2Z'/>",
                        {"add-layer", "select-path=6,0", "move-to-current-layer"}),
              AllOf(HasSubstr("<path fill='red' d='M0 0H2V2Z'/>"),
                    HasSubstr("<path fill='red' d='M5 0H7V2Z'/>")));
}

TEST(Inheriting, FixLeavesEveryFillAsItWas) {
  const std::string red = "<rect fill='red' width='4' height='4'";
  const std::string blue = "<rect fill='blue' x='4' width='4' height='4'";
  EXPECT_THAT(svg_after(red + "/>" + blue + "/>", {"fix"}),
              testing::AllOf(StartsWith(fill_with_lines + red + " stroke=\"none\"/>"),
                             testing::EndsWith("</g>" + blue + "/>")));

  const std::string outline = "<rect fill='none' width='4' height='4'/>";
  const std::string fixed = saved_in_place(svg_file(outline + red + "/>"), {"fix"}).bytes;
  EXPECT_EQ(count_lines(source_of(fixed)->drawing), 4);
  EXPECT_EQ(svg_after(outline + red + "/>", {"fix"}), red + "/>");
  const std::string wider = "<rect fill='none' width='4' height='4' stroke-width='2'/>";
  EXPECT_EQ(svg_after(red + "/>" + wider, {"fix"}), fill_alone(red) + wider);
  EXPECT_EQ(svg_after(red + "/>" + blue + "/>", {"fix", "select-all", "delete"}), "");
}

TEST(Inheriting, FixKeepsDashedLinesAndArrowsApartFromOthers) {
  for (const std::string_view other :
       {"d='M4 0H8' stroke-dasharray='1'", "d='M0 0H4' stroke-dasharray='1'",
        "d='M4 0H8' marker-end='url(#m)'"}) {
    const std::string body = fmt::format("<path d='M0 0H4'/><path {}/>", other);
    EXPECT_EQ(svg_after(body, {"fix"}), body);
  }
  const std::string lines = "0 LINE 10 0 20 0 11 4 21 0 0 LINE 6 DASHED 10 4 20 0 11 4 21 4";
  expect_entities(lines, {"fix"}, lines);
}

TEST(Inheriting, JoinSaysWhatItCouldNotKeep) {
  const LossReport losses =
      saved_in_place(dxf_file("0 LINE 10 0 20 0 11 4 21 0 "
                              "0 LINE 6 FENCE 10 4 20 0 30 2 11 4 21 4 31 2 1001 CAM 1040 80",
                              "", "", of_2004),
                     {"join"})
          .losses;
  EXPECT_THAT(losses.notices(), ElementsAre(HasSubstr("dashes")));
  EXPECT_EQ(losses.count(Loss::heights), 1);
  EXPECT_EQ(losses.count(Loss::extended_data), 1);
}

TEST(Inheriting, ALineThatLeavesItsGroupsMaskStillShows) {
  const std::string body =
      "<mask id='m'><rect width='20' height='20' fill='white'/></mask>"
      "<g mask='url(#m)'><path d='M1 1H4'/><path d='M19 19H20'/></g>";
  EXPECT_THAT(notices_after(body, {"select=2,1", "move=10,10"}), IsEmpty());
  EXPECT_EQ(
      outlines_of(
          source_of(saved_in_place(svg_file(body), {"select=2,1", "move=18,0"}).bytes)->drawing)
          .at(0),
      (Points{{19, 1}, {22, 1}}));
}

TEST(Inheriting, InkscapeIsNotLeftARecipeForTheOldShape) {
  const std::string start =
      "<path xmlns:s='http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd' d='M0 0H8V8Z'";
  const std::string star = start + " s:type='star'";
  EXPECT_EQ(svg_after(star + "/>", {"move=1,2"}), star + " transform=\"translate(1,2)\"/>");
  EXPECT_THAT(svg_after(star + "/>", {"select=4,0", "move=0,1"}), Not(HasSubstr("star")));
  EXPECT_THAT(notices_after(star + "/>", {"select=4,0", "move=0,1"}),
              ElementsAre(HasSubstr("plain paths")));
}

TEST(Inheriting, TextKeepsThePathThatItIsSetOn) {
  const std::string text = "<text><textPath href='#p'>a</textPath></text>";
  EXPECT_EQ(svg_after("<path id='p' d='M0 0H80'/>" + text, {"select=79,0", "delete"}),
            text + "<defs><path id='p' d='M0 0H80'/></defs>");
}

TEST(Inheriting, ALineOnAnotherLayerKeepsTheDashesOfItsOwn) {
  EXPECT_THAT(dxf_after(dxf_file("0 LINE 8 A 10 0 20 0 11 4 21 0", "",
                                 "0 LAYER 2 A 6 DASHED 0 LAYER 2 B", of_2004),
                        {"move-to-layer=B"}),
              HasSubstr("0 LINE 8 B 6 DASHED 10"));
}

TEST(Inheriting, AHatchDropsItsReferenceToABoundaryThatHasBeenSplit) {
  const std::string file = dxf_file(
      "0 LWPOLYLINE 5 A 8 0 90 3 70 1 10 0 20 0 10 8 20 0 10 8 20 8 "
      "0 HATCH 5 B 8 0 71 1 91 1 92 2 93 0 97 1 330 A 75 0",
      "", "", of_2004);
  EXPECT_THAT(dxf_after(file, {"select=4,0", "color=blue"}),
              HasSubstr("71 0 91 1 92 2 93 0 97 0 75"));
  EXPECT_THAT(dxf_after(file, {"duplicate"}), HasSubstr("71 1 91 1 92 2 93 0 97 1 330 A"));
}

}  // namespace
}  // namespace linepick::test

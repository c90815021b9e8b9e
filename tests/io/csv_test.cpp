// Tests reading CSV in the forms that spreadsheets and scripts write, and that written CSV reads
// back the same.
#include <linepick/io/csv/csv.hpp>

#include <linepick/io/formats.hpp>

#include "support/drawings.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

std::string csv_of(const Drawing& drawing) {
  return write_text(drawing, write_csv);
}

TEST(Csv, OnlyTheEndsAreRequired) {
  EXPECT_TRUE(same_drawing(read_csv("x1,y1,x2,y2\n0,0,1,0\n1,0,2,0").drawing,
                           drawing_of({{{0, 0}, {1, 0}}, {{1, 0}, {2, 0}}})));
}

TEST(Csv, RowsOfOnePathThatTouchAreJoined) {
  const Drawing drawing =
      read_csv("x1,y1,x2,y2,path\n0,0,1,0,a\n1,0,1,1,a\n1,1,0,0,a\n0,0,5,5,b\n6,6,7,7,b\n").drawing;
  EXPECT_EQ(outlines_of(drawing).size(), 3);
  EXPECT_TRUE(drawing[0].joined_a);
  EXPECT_TRUE(well_formed(drawing));
}

TEST(Csv, ALayerNameIsNeverTakenForTheHeaderOrTheSeparator) {
  for (const char* name : {"a\nb;x1;y1;c", "a\tx1\ty1\tx2\ty2\tb", "|1e999|2|3|4|"}) {
    const Drawing drawing = drawing_of({{{0, 0}, {1, 0}}}, {.layers = {{name}}});
    EXPECT_TRUE(same_drawing(read_csv(csv_of(drawing)).drawing, drawing)) << name;
  }
}

TEST(Csv, ASpreadsheetsErrorIsNotAComment) {
  EXPECT_EQ(read_csv("x1,y1,x2,y2\n#0,0,1,0\n# NOTE\n1,0,2,0").drawing.size(), 1);
  EXPECT_THAT([] { read_csv("x1,y1,x2,y2\n#DIV/0!,0,1,0\n1,0,2,0"); },
              refuses("line 2", "#DIV/0!"));
}

TEST(Csv, AFileAsPeopleSaveItGivesTheSameDrawing) {
  const Drawing clean = drawing_of({{{1.5, 2}, {1234.5, -4}, {0.25}}, {{5, 6}, {7, 8.125}, {2}}});
  for (const char* text : {
           "x1;y1;x2;y2;width\n1,5;2;1234,5;-4;0,25\n5;6;7;8,125;2\n",
           "x1\ty1\tx2\ty2\twidth\r\n1.5\t2\t1,234.5\t-4\t.25\r\n5\t6\t7\t8.125\t2",
           "\xEF\xBB\xBFThickness, Y 2 ,X_2,y1 (top),X1\r0.25,-4,1234.5,2,1.5\r2,8.125,7,6,5\r",
           "sep=;\nCutting "
           "list;2024;3\n\n;;;;\nx1;y1;x2;y2;width\n1,5;2;1.234,5;\u22124;0,25\n;;;;\n5;6;7;8,125;"
           "2;\n\n",
           "n,x1,y1,x2,y2,note,width\n1,\"1,5\",2,\"1 234,5\",-4,\"a, "
           "\"\"b\"\"\nc\",\"0,25\"\n2,5,6,7,\"8,125\",,2\n",
           "1.5,2,1.2345E+03,-4,0.25\n# a remark\n5,6,7,8.125,+2\n",
           "My lines\n1,5;2;1234,5;-4;0,25\n5;6;7;8,125;2\n",
           "x1,y1,x2,y2,width\n1.5,2,1234.5,-4,0.25\nX1,Y1,X2,Y2,Width\n5,6,7,8.125,2\n",
       }) {
    EXPECT_TRUE(same_drawing(read_csv(text).drawing, clean)) << text;
  }
}

TEST(Csv, RowsOneLongerThanTheHeaderBeginWithAName) {
  const Outlines lines{{{0, 0}, {9, 0}}, {{9, 0}, {9, 5}}};
  for (const char* text :
       {"\"x1\"\t\"y1\"\t\"x2\"\t\"y2\"\n\"1\"\t0\t0\t9\t0\n\"2\"\t9\t0\t9\t5\n",
        "\"x1\" \"y1\" \"x2\" \"y2\"\n\"1\" 0 0 9 0\n\"2\" 9 0 9 5\n",
        "x1,y1,x2,y2\nsill,0,0,9,0\njamb,9,0,9,5\n", "x1;y1;x2;y2\n3;0;0;9;0\n8;9;0;9;5\n",
        "x1;y1;x2;y2\n0;0;9;0;sill\n9;0;9;5;jamb\n", "  0  0  9  0\n  9  0  9  5\n"}) {
    EXPECT_EQ(outlines_of(read_csv(text).drawing), lines) << text;
  }
}

TEST(Csv, AFirstRowThatCountsFromZeroMayBeAHeader) {
  EXPECT_THAT(read_csv("0,1,2,3\n0,0,9,0").losses.notices(),
              testing::ElementsAre(testing::HasSubstr("may be a header")));
  EXPECT_THAT(read_csv("0,1,2,4\n0,1,2,3").losses.notices(), testing::IsEmpty());
}

TEST(Csv, WhatIsAmbiguousOrWrongIsNamed) {
  const auto reading = [](std::string_view text) { return [=] { read_csv(text); }; };
  EXPECT_THAT(reading("x1;y1;x2;y2\n0;0;1.234;5"), refuses("line 2", "1.234 or 1234"));
  EXPECT_THAT(reading("x1,y1,x2,y2\n0,5,0,1,5,2"), refuses("line 2", "decimal commas"));
  EXPECT_THAT(reading("x1,y1,x2,y2\n\n0,0,ten,0"), refuses("line 3", "x2", "\"ten\""));
  EXPECT_THAT(reading("0,0,ten,0\n0,0,1,0"), refuses("line 1", "x2"));
  EXPECT_THAT(reading("x1,y1,x2\n0,0,1"), refuses("line 1", "no column y2"));
  EXPECT_THAT(reading("ax,bx,ay,by\n0,0,1,1"), refuses("line 1", "must name"));
  EXPECT_THAT(reading("0,0,1,1,-2"), refuses("negative"));
  EXPECT_THAT(reading("0,0,1,1,2,pointy"), refuses("butt, round or square"));
  EXPECT_THAT(reading("0,0,1,inf"), refuses("not finite"));
  EXPECT_THAT(reading("0,0,1,1\n0,0,1,1,1,round,red,\"open\n0,0,2,2"), refuses("line 2", "quote"));
  EXPECT_THAT(reading(std::string_view("\xFF\xFEx\0001\0", 6)), refuses("UTF-8"));
}

TEST(Csv, ColumnsAndTitlesThatAreIgnoredAreReported) {
  const LossReport losses = read_csv("Title\nx1,y1,x2,y2,speed\n0,0,1,1,40").losses;
  EXPECT_EQ(losses.count(Loss::columns), 1);
  EXPECT_EQ(losses.count(Loss::notes), 1);
}

TEST(Csv, WhatIsWrittenReadsBackToTheSameText) {
  Dice dice(7);
  const std::string text = csv_of(random_drawing(dice, 200, 1e3));
  EXPECT_EQ(csv_of(read_csv(text).drawing), text);
}

TEST(Csv, ALayerNameIsNeverAFormulaAndComesBackWhole) {
  for (const char* name : {"=1+1", "+x", "-x", "@x", " =x", "'quoted'", "a,\"b\"\nc", " padded "}) {
    const Drawing drawing = drawing_of({{{0, 0}, {1, 1}}}, {.layers = {{name}}});
    EXPECT_THAT(csv_of(drawing), testing::Not(testing::ContainsRegex(",\"? *[=+@-]"))) << name;
    EXPECT_TRUE(same_drawing(read_csv(csv_of(drawing)).drawing, drawing)) << name;
  }
}

TEST(Csv, HiddenLayersAreLeftOutAndReported) {
  const Scratch folder;
  const Drawing drawing =
      drawing_of({{{0, 0}, {1, 1}}}, {.unit = Unit::mm, .layers = {{"off", false}}});
  const LossReport losses = write_file(folder / "a.CSV", drawing);
  EXPECT_EQ(losses.count(Loss::hidden_lines), 1);
  EXPECT_EQ(losses.count(Loss::unit), 1);
  EXPECT_EQ(read_file(folder / "a.CSV").drawing.size(), 0);
}

}  // namespace
}  // namespace linepick::test

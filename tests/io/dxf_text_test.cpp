// Tests reading a DXF's text and annotations, and saving changes to them in place.
#include "support/contents.hpp"
#include "support/curves.hpp"
#include "support/system.hpp"

namespace linepick::test::dxf_texts {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

// An underscore stands for a space within a value.
template <class... Parts>
std::string file_of(const Parts&... parts) {
  std::string file = dxf_file(parts...);
  for (std::size_t i = 0; i < file.size(); ++i) {
    if (file[i] == '_' && file.compare(i, 6, "_TABLE") != 0) file[i] = ' ';
  }
  return file;
}

template <class... Parts>
Content first(const Parts&... parts) {
  return contents_in(file_of(parts...)).at(0);
}

template <class... Parts>
std::vector<std::string> words(const Parts&... parts) {
  return words_in(file_of(parts...));
}

std::string block(const std::string& name, const std::string& entities) {
  return " 0 BLOCK 2 " + name + " " + entities + " 0 ENDBLK ";
}

TEST(DxfTexts, AreTurnedStretchedSlantedAndMirrored) {
  const Content text = first("0 TEXT 10 3 20 4 40 2 50 90 41 0.5 51 45 1 A");
  EXPECT_THAT(baselines_of(text), ElementsAre(is_at(3, 4)));
  EXPECT_THAT(text.to_drawing.x_axis, is_at(0, 1));
  EXPECT_EQ(text.text->cap_height(), 2);
  EXPECT_EQ(text.text->text.first_style().width_factor, 0.5);
  EXPECT_EQ(text.text->text.first_style().slant_degrees, 45);
  EXPECT_THAT(first("0 TEXT 40 2 71 2 1 A").to_drawing({1, -1}), is_at(-1, 1));
  EXPECT_THAT(first("0 TEXT 40 2 71 4 1 A").to_drawing({1, -1}), is_at(1, -1));
  EXPECT_THAT(first("0 TEXT 10 3 40 2 230 -1 1 A").to_drawing({1, -1}), is_at(-4, 1));
}

TEST(DxfTexts, AnAlignedOneIsPlacedByItsSecondPoint) {
  const auto ends = [](const std::string& alignment) {
    const Content text = first("0 TEXT 10 0 20 0 11 10 21 0 40 2 1 HHH " + alignment);
    const TextPiece& piece = text.text->pieces.at(0);
    const Transform placing = text.to_drawing * piece.placing;
    return Segment{placing.origin, placing({piece.box.max.x, 0})};
  };
  EXPECT_THAT(ends("72 2 73 3").b, is_at(10, -2));
  EXPECT_THAT(midpoint(ends("72 4").a, ends("72 4").b), is_at(10, -1));
  for (const char* fills_the_distance : {"72 3", "72 5"}) {
    EXPECT_THAT(ends(fills_the_distance).a, is_at(0, 0));
    EXPECT_THAT(ends(fills_the_distance).b, is_at(10, 0));
  }
}

TEST(DxfTexts, LoseTheirCodes) {
  EXPECT_THAT(words("0 TEXT 40 1 1 _<a>__&{\\P}"), ElementsAre(" <a>  &{\\P}"));
  EXPECT_THAT(words("0 TEXT 40 1 1 %%c5%%D%%p%%065%%%\\U+03A9^_m"), ElementsAre("Ø5°±A%Ω^m"));
  EXPECT_THAT(words("0 TEXT 40 1 1 K\xFC"
                    "che",
                    "", "", "9 $ACADVER 1 AC1009"),
              ElementsAre("Küche"));
  EXPECT_THAT(words("0 MTEXT 40 1 3 \\A1;{\\fArial|b1;K\xC3 1 \xBC"
                    "che}\\P\\P1\\S1#2;\\{\\\\\\}"),
              ElementsAre("Küche\n\n1\u00A01/2{\\}"));
  const std::vector spans = first("0 MTEXT 40 2 1 a{\\H0.5x;\\C1;\\Lb}c").text->text.spans;
  ASSERT_THAT(spans, SizeIs(3));
  EXPECT_EQ(spans[1].style.size, 1);
  EXPECT_EQ(spans[1].style.color, (Color{255, 0, 0}));
  EXPECT_TRUE(spans[1].style.is_underlined);
  EXPECT_EQ(spans[2].style, spans[0].style);
}

TEST(DxfTexts, ParagraphsAreWrappedAndAttached) {
  const Points lines =
      baselines_of(first("0 MTEXT 10 5 20 5 40 3 41 20 71 7 44 2 1 one_two_three"));
  EXPECT_THAT(lines, ElementsAre(is_at(5, 15), is_at(5, 5)));
  EXPECT_THAT(baselines_of(first("0 MTEXT 40 3 41 1 1 unbroken")), SizeIs(1));
  EXPECT_THAT(baselines_of(first("0 MTEXT 40 1 50 90 1 a")), ElementsAre(is_at(1, 0)));
}

TEST(DxfTexts, AttributesStandInForTheirDefinitions) {
  EXPECT_THAT(words("0 INSERT 2 B 66 1 0 ATTRIB 40 1 1 value 0 ATTRIB 40 1 70 1 1 secret 0 SEQEND "
                    "0 ATTDEF 40 1 2 TAG 1 default",
                    block("B", "0 ATTDEF 40 1 2 T 1 default 0 ATTDEF 40 1 2 T 70 2 1 constant")),
              ElementsAre("constant", "value", "TAG"));
}

TEST(DxfTexts, BlocksAreNestedMirroredAndRepeated) {
  const std::vector copies = contents_in(
      file_of("0 INSERT 2 A 10 100 41 -2 70 2 44 30",
              block("A", "0 LINE 11 1 0 INSERT 2 B 10 5") + block("B", "10 1 0 TEXT 40 1 1 a")));
  ASSERT_THAT(copies, SizeIs(2));
  EXPECT_THAT(copies[0].to_drawing.origin, is_at(92, 0));
  EXPECT_THAT(copies[1].to_drawing({1, -1}), is_at(120, 1));
}

TEST(DxfTexts, AFaultyOneIsSkippedAndKept) {
  for (const std::string faulty : {"0 TEXT 40 nan 1 a", "0 TEXT 10 1e300 40 1 1 a", "0 TEXT 40 1",
                                   "0 MTEXT 40 1e308 1 \\H9x;a", "0 LEADER 10 1",
                                   "0 MULTILEADER 300 { 302 { 304 {", "0 DIMENSION 2 missing"}) {
    const std::string file = file_of(faulty + " 0 TEXT 40 1 1 sound 0 LINE 20 9 11 9 21 9");
    EXPECT_THAT(words_in(file), ElementsAre("sound")) << faulty;
    EXPECT_THAT(dxf_after(file, {"select=4,9", "move=0,1"}), HasSubstr(faulty));
  }
}

TEST(DxfTexts, TooManyLettersAreRefused) {
  const std::string array = "0 INSERT 2 B 70 30 71 30 44 1 45 1";
  EXPECT_THAT([&] { words(array, block("B", "0 TEXT 40 1 1 " + std::string(9999, 'a'))); },
              refuses("5 million"));
  EXPECT_THAT([] { words("0 MTEXT 40 1 1 " + std::string(100'001, 'a')); }, refuses("100,000"));
}

TEST(DxfAnnotations, ADimensionShowsAllOfItsBlockButThePoints) {
  const Content dimension =
      first("0 DIMENSION 2 *D1 10 50 20 50",
            block("*D1", "0 LINE 11 8 0 POINT 10 99 0 INSERT 2 Tick 10 8 0 MTEXT 40 1 1 8") +
                block("Tick", "0 LWPOLYLINE 43 0.5 10 0 20 0 10 1 20 1"));
  ASSERT_THAT(dimension.annotation->outlines, SizeIs(2));
  EXPECT_EQ(dimension.annotation->outlines[1].stroke_width, 0.5);
  EXPECT_THAT(dimension.annotation->outlines[1].bounds().centre(), is_at(8.5, 0.5));
  EXPECT_EQ(words_of(dimension.annotation->labels.at(0).text), "8");
}

TEST(DxfAnnotations, ATableIsItsBlockInItsPlace) {
  const Content table =
      first("0 ACAD_TABLE 2 *T1 10 5 20 5 11 0 21 1", block("*T1", "0 LINE 11 8"));
  EXPECT_TRUE(table.is_at({5, 12.9}, 0.01));
  EXPECT_FALSE(table.is_at({12, 5}, 0.01));
}

TEST(DxfAnnotations, ALeadersArrowheadHasTheSizeOfItsStyle) {
  const auto parts = [](const std::string& more) {
    return first("0 LEADER 3 S 10 0 20 0 10 20 20 0 " + more, "", "0 DIMSTYLE 2 S 40 2 41 3")
        .annotation->outlines;
  };
  EXPECT_THAT(parts("").at(1).bounds().max, is_at(6, 1));
  EXPECT_THAT(parts("1001 ACAD 1000 DSTYLE 1002 { 1070 40 1040 1 1002 }").at(1).bounds().max,
              is_at(3, 0.5));
  EXPECT_THAT(parts("71 0"), SizeIs(1));
}

TEST(DxfAnnotations, AMultileaderHasLinesAndText) {
  const std::string leader =
      "0 MULTILEADER 300 CONTEXT{ 10 9 20 9 41 2 140 1 304 note 12 14 22 6 171 1 302 LEADER{ "
      "10 10 20 5 11 1 21 0 40 3 304 LINE{ 10 0 20 0 305 } 303 } 301 } 170 1 10 1 20 1";
  EXPECT_THAT(words(leader), ElementsAre("note"));
  for (const Point point : {Point{5, 2.5}, {12, 5}, {15, 5}})
    EXPECT_TRUE(first(leader).is_at(point, 0.01)) << point;
}

TEST(DxfAnnotations, ABlockIsNotShownWithinItselfForEver) {
  EXPECT_THAT(words("0 DIMENSION 2 B", block("B", "0 TEXT 40 1 1 a 0 DIMENSION 2 B")),
              SizeIs(testing::Lt(20)));
}

TEST(SavedDxfTexts, ChangeOnlyTheGroupsThatDiffer) {
  const std::string text = "0 TEXT 5 A 8 0 10 3 20 4 40 2 1 Hall 7 Mine";
  expect_entities(text, {"set-text=Den"}, "0 TEXT 5 A 8 0 10 3 20 4 40 2 1 Den 7 Mine");
  expect_entities(text, {"move=1,0"}, "0 TEXT 5 A 8 0 10 4.0 20 4 40 2 1 Hall 7 Mine");
  expect_entities(text + " 0 LINE 11 1", {"select-text", "delete"}, "0 LINE 11 1");
  expect_entities("0 MTEXT 5 A 40 2 1 \\A1;{\\LHall}\\P3m", {"set-text=Den\\n3m"},
                  "0 MTEXT 5 A 40 2 1 \\A1;{\\LDen}\\P3m");
}

TEST(SavedDxfTexts, AnAttributeIsRenamedInItsInsert) {
  const std::string saved = dxf_after(
      dxf_file("0 INSERT 5 A 66 1 2 B 0 ATTRIB 5 B 10 2 20 5 40 2 1 No.7 2 N 0 SEQEND 5 C",
               block("B", "0 LINE 11 9"), "", of_2004),
      {"select-text", "set-text=No.8"});
  EXPECT_THAT(saved, HasSubstr("0 INSERT 5 A 66 1 2 B 0 ATTRIB 5 B 10 2 20 5 40 2 1 No.8 2 N"));
}

TEST(SavedDxfTexts, StayReadableWhenTheDrawingIsMirrored) {
  const std::string file = dxf_file("0 LINE 11 100 21 50 0 TEXT 10 10 20 10 40 2 1 Hall");
  for (const char* flip : {"flip-horizontal", "flip-vertical"}) {
    const Content text = contents_in(saved_in_place(file, {flip}).bytes).at(0);
    EXPECT_THAT(text.to_drawing.of_vector({1, -1}), is_at(1, 1)) << flip;
    const Point middle = text.to_drawing(text.bounds().centre());
    EXPECT_TRUE(flip[5] == 'h' ? middle.x > 80 && middle.x < 90 : middle.y > 35) << middle;
  }
}

TEST(SavedDxfTexts, EachOutlineOfALetterIsOneClosedEntity) {
  const SharedSource source = source_of(dxf_file("0 TEXT 40 9 1 Bo", "", "", of_2004));
  const Drawing letters = after_steps(*source, {"font=serif", "text-to-paths"});
  for (const std::string& file :
       {save_in_place(*source, letters).bytes, written_as("a.dxf", letters)}) {
    int closed = 0;
    for (std::size_t at = 0; (at = file.find("\nSPLINE\n", at + 1)) != std::string::npos;)
      closed += file.compare(file.find("\n70\n", at), 6, "\n70\n9\n") == 0 ? 1 : 99;
    EXPECT_EQ(closed, 5);
    EXPECT_THAT(file, Not(HasSubstr("POLYLINE\n")));
    EXPECT_EQ(source_of(file)->drawing.curves()->curve_count(), 2 * letters.curves()->curve_count())
        << "the fill has a boundary of its own";
    EXPECT_LT(distance_between(source_of(file)->drawing, letters, 1e-4), 1e-3);
    EXPECT_NO_THROW(saved_in_place(file, {"rotate=10", "crop=-5,-5,10,5"}));
  }
}

TEST(SavedDxfTexts, WhatIsNotShownKeepsItsPlaceInTheDrawOrder) {
  const std::string file =
      dxf_file("0 LINE 5 A 11 9 0 3DSOLID 5 B 0 LINE 5 C 21 9", "",
               "0 TABLE 2 BLOCK_RECORD 0 BLOCK_RECORD 5 1F 2 *Model_Space 0 ENDTAB", of_2004,
               "0 SORTENTSTABLE 5 E 100 AcDbSortentsTable 330 1F 331 A 5 C 331 B 5 B 331 C 5 A");
  const std::string saved = dxf_after(file, {"move=1,0"});
  const std::size_t insert = saved.find("0 INSERT 5 ") + 11;
  EXPECT_THAT(saved, HasSubstr("331 C 5 A 331 " + saved.substr(insert, 3) + " 5 C 331 A"));
}

TEST(SavedDxfTexts, WhatIsTypedStaysText) {
  for (const std::string typed : {"%%c %%u 100%", "{\\fArial;\\P} \\U+0041", "^J^ a^", "  a  ", "0",
                                  "a\nEOF\n0", "Küche Ω 日本 𝄞", "<> \\S1/2;"}) {
    std::string step = "set-text=";
    for (const char c : typed) step += c == '\n' ? std::string("\\n") : std::string(1, c);
    for (const std::string& header : {of_r12, of_2004, std::string("9 $ACADVER 1 AC1032")}) {
      for (const char* type : {"TEXT", "MTEXT"}) {
        const std::string file = dxf_file(fmt::format("0 {} 40 2 1 a", type), "", "", header);
        EXPECT_EQ(fmt::format("{}", fmt::join(words_in(saved_in_place(file, {step}).bytes), "\n")),
                  typed)
            << type << ' ' << header;
      }
    }
  }
}

TEST(SavedDxfTexts, AFontsNameIsNeverAPathOrACode) {
  const std::string file = dxf_file("0 MTEXT 40 2 1 a", "", "", of_2004);
  const std::string saved = saved_in_place(file, {"font=../../etc/x;\\P|b1"}).bytes;
  EXPECT_THAT(words_in(saved), ElementsAre("a"));
  EXPECT_THAT(saved, Not(HasSubstr("\n3\n../")));
}

}  // namespace
}  // namespace linepick::test::dxf_texts

// Tests how each kind of edit changes a DXF's text when it is saved in place, byte for byte.
#include <gmock/gmock.h>

#include "support/patched_text.hpp"

namespace linepick::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(DxfPatch, AMovedEntityKeepsAllButItsPlace) {
  expect_entities(
      "0 LINE 5 A 8 W 6 DASHED 62 144 10 1.00 20 2.00 30 7 11 5.00 21 2.00 1001 CAM 1040 80",
      {"move=1,0"},
      "0 LINE 5 A 8 W 6 DASHED 62 144 10 2.0 20 2.00 30 7 11 6.0 21 2.00 1001 CAM 1040 80");
  expect_entities("0 ARC 10 1 20 0 40 2 210 0 220 0 230 -1 50 10.0 51 80.0", {"move=3,0"},
                  "0 ARC 10 -2.0 20 0 40 2 210 0 220 0 230 -1 50 10.0 51 80.0");
  expect_entities("0 SPLINE 71 3 11 0 21 0 11 2 21 3 11 4 21 0", {"move=0,1"},
                  "0 SPLINE 71 3 11 0 21 1.0 11 2 21 4.0 11 4 21 1.0");
}

TEST(DxfPatch, AThickenedLineChangesNothingElse) {
  const std::string line = "0 LINE 5 A 8 0 10 0 20 0 11 9 21 0";
  expect_entities(line, {"thickness=0.5"}, "0 LINE 5 A 8 0 370 50 10 0 20 0 11 9 21 0");
  const std::string exact =
      saved_in_place(dxf_file(line, "", "", of_2004), {"thickness=1.25"}).bytes;
  EXPECT_EQ(
      on_one_line(exact),
      on_one_line(dxf_file("0 LINE 5 A 8 0 370 120 10 0 20 0 11 9 21 0 999 LINEPICK 1040 1.25", "",
                           "", of_2004)));
  EXPECT_EQ(source_of(exact)->drawing[0].style.width, 1.25);
}

TEST(DxfPatch, ABroadLineBecomesAPolylineWithTheSameHandle) {
  const std::string line = "0 LINE 5 A 8 0 10 0 20 0 11 9 21 0 1001 CAM 1040 80";
  expect_entities(
      line, {"thickness=5"},
      "0 LWPOLYLINE 5 A 8 0 90 2 70 0 43 5.0 10 0.0 20 0.0 10 9.0 20 0.0 1001 CAM 1040 80");
  EXPECT_EQ(
      saved_in_place(dxf_file(line, "", "", of_2004), {"thickness=5"}).losses.count(Loss::caps), 1);
}

TEST(DxfPatch, APolylineStaysOneAndItsOtherVerticesKeepTheirTapers) {
  expect_entities(
      "0 LWPOLYLINE 5 A 90 3 70 1 10 0 20 0 40 1 41 2 10 9 20 0 10 9 20 9 91 7",
      {"select=9,5", "thickness=0.5"},
      "0 LWPOLYLINE 5 A 90 3 70 1 10 0 20 0 40 1 41 2 10 9 20 0 40 0.5 41 0.5 10 9 20 9 91 7");
}

TEST(DxfPatch, R12GetsTheNearestColourAndChordsAndSaysSo) {
  expect_entities("0 LINE 8 0 11 9", {"color=#fe0000"}, "0 LINE 8 0 62 1 11 9", of_r12);
  expect_entities("0 LINE 8 0 11 9", {"color=#fe0000"}, "0 LINE 8 0 62 1 420 16646144 11 9");
  const WriteResult squashed =
      saved_in_place(dxf_file("0 CIRCLE 40 5", "", "", of_r12), {"color=#fe0000", "resize=10,4"});
  EXPECT_THAT(squashed.bytes, AllOf(HasSubstr("VERTEX"), Not(HasSubstr("ELLIPSE"))));
  EXPECT_EQ(squashed.losses.count(Loss::colors), 1);
  EXPECT_EQ(squashed.losses.count(Loss::curves), 1);
}

TEST(DxfPatch, NewHandlesAreFreshEvenIfTheSeedIsStaleAndStayTheSameFromSaveToSave) {
  const std::string file = dxf_file("0 LINE 5 200 8 0 11 9", "", "", of_2004);
  const std::string one = dxf_after(file, {"line=0,5,9,5"});
  EXPECT_THAT(one, AllOf(HasSubstr("$HANDSEED 5 207 "), HasSubstr("0 LINE 5 206 ")));
  const std::string added = one.substr(one.find("0 LINE 5 206 "), 60);
  EXPECT_THAT(dxf_after(file, {"line=0,5,9,5", "line=0,7,9,7", "lower-to-bottom"}),
              HasSubstr(added));
}

TEST(DxfPatch, NothingIsLeftPointingAtADeletedEntity) {
  const std::string others =
      "0 LINE 5 B 8 0 20 9 1001 CAM 1005 {} 0 HATCH 5 C 8 0 71 {} 91 1 97 {} 75 0";
  const std::string objects =
      " 0 ENDSEC 0 SECTION 2 OBJECTS 0 DICTIONARY 5 D {}3 both 350 F {}0 GROUP 5 F 330 D {}340 B";
  expect_entities(
      "0 LINE 5 A 102 {ACAD_XDICTIONARY 360 E1 102 } 8 0 11 9 " +
          fmt::format(fmt::runtime(others), "A", 1, "1 330 A") +
          fmt::format(fmt::runtime(objects), "3 one 350 E ", "0 GROUP 5 E 330 D 340 A ", "340 A ") +
          " 0 DICTIONARY 5 E1 330 A 3 n 360 E2 0 XRECORD 5 E2 330 E1",
      {"select=5,0", "delete"},
      fmt::format(fmt::runtime(others), "0", 0, "0") +
          fmt::format(fmt::runtime(objects), "", "", ""));
}

TEST(DxfPatch, AnInsertMovesAndTurnsAsOneWithItsAttributes) {
  const std::string block = "0 BLOCK 2 B 0 LINE 11 4 0 LINE 21 2 0 ENDBLK";
  const auto file = [&](const std::string& entities) {
    return dxf_file(entities, block, "", of_2004);
  };
  const std::string before =
      file("0 INSERT 2 B 66 1 10 0 20 0 0 ATTRIB 1 a 10 1 20 1 40 0.5 0 SEQEND");
  EXPECT_EQ(
      dxf_after(before, {"move=5,0"}),
      on_one_line(file("0 INSERT 2 B 66 1 10 5.0 20 0 0 ATTRIB 1 a 10 6.0 20 1 40 0.5 0 SEQEND")));
  EXPECT_EQ(dxf_after(before, {"rotate=90"}),
            on_one_line(
                file("0 INSERT 2 B 66 1 10 3.0 20 -1.0 50 90.0 0 ATTRIB 1 a 50 90.0 10 2.0 20 0.0 "
                     "40 0.5 0 SEQEND")));
}

TEST(DxfPatch, AnEditInsideAnInsertBreaksUpThatOneAloneAndKeepsItsTextAndDashes) {
  const std::string block =
      "0 BLOCK 2 B 0 LINE 6 DOT 11 4 0 LINE 20 2 21 2 11 4 0 TEXT 20 5 40 1 1 Door 0 3DSOLID 0 "
      "ENDBLK";
  const WriteResult result = saved_in_place(
      dxf_file("0 INSERT 2 B 0 INSERT 2 B 20 50", block, "", of_r12), {"select=1,2", "delete"});
  EXPECT_EQ(result.losses.count(Loss::blocks), 1);
  EXPECT_THAT(on_one_line(result.bytes),
              AllOf(HasSubstr(block), HasSubstr("3 B_REST 1  0 3DSOLID 0 ENDBLK"),
                    HasSubstr("0 INSERT 2 B_REST 0 LINE 8 0 6 DOT 10 0.0 20 0.0 30 0.0 11 4.0 21 "
                              "0.0 31 0.0 0 TEXT 20 5 40 1 1 Door 0 INSERT 2 B 20 50")));
}

TEST(DxfPatch, ALayerIsRenamedEverywhereAndDeletedWithItsText) {
  const auto file = [](const std::string& name, const std::string& state) {
    return dxf_file(
        fmt::format("0 LINE 8 {0} 11 9 0 TEXT 8 {0} 1 a 0 LINE 8 B 21 9", name), "",
        fmt::format("0 TABLE 2 LAYER 0 LAYER 2 {} {} 0 LAYER 2 B 0 ENDTAB", name, state),
        of_2004 + " 9 $CLAYER 8 B");
  };
  const std::string before = file("A", "70 0 62 3");
  EXPECT_EQ(dxf_after(before, {"current-layer=A", "rename-layer=Cut", "hide-layer", "lock-layer"}),
            on_one_line(file("Cut", "70 4 62 -3")));
  EXPECT_EQ(dxf_after(before, {"current-layer=A", "delete-layer"}),
            on_one_line(dxf_file("0 LINE 8 B 21 9", "", "0 TABLE 2 LAYER 0 LAYER 2 B 0 ENDTAB",
                                 of_2004 + " 9 $CLAYER 8 B")));
  EXPECT_THAT(dxf_after(before, {"current-layer=A", "raise-layer"}),
              HasSubstr("0 LAYER 2 B 0 LAYER 2 A 70 0 62 3 0 ENDTAB"));
}

TEST(DxfPatch, ANewTableHasAHandleEvenIfNothingElseDoes) {
  EXPECT_THAT(dxf_after(dxf_file("0 LINE 8 A 11 9", "", "", "9 $ACADVER 1 AC1015"), {"add-layer"}),
              HasSubstr("0 TABLE 2 LAYER 5 "));
}

TEST(DxfPatch, ALayersNameStaysAName) {
  const WriteResult result = saved_in_place(dxf_file("0 LINE 8 A 11 9", "", "", of_2004),
                                            {"rename-layer=a\n0\nEOF/\u6f22"});
  EXPECT_EQ(source_of(result.bytes)->drawing.properties().layers.at(0).name, "a_0_EOF__");
  EXPECT_THAT(result.losses.notices(), testing::ElementsAre(HasSubstr(" is named ")));
}

TEST(DxfPatch, ThePageTheTokenAndTheUnitAreKeptEvenInAFileWithNoHeaderOrTables) {
  const std::string entities =
      "  0\r\nSECTION\r\n  2\r\nENTITIES\r\n  0\r\nLINE\r\n 11\r\n9\r\n  0\r\nENDSEC\r\n  "
      "0\r\nEOF\r\n";
  const SharedSource source = read_source(*format_of("a.dxf"), entities, {Unit::in}).source;
  const Drawing edited = with_a_token(after_steps(*source, {"page=0,0,20,10"}));
  const std::string bytes = save_in_place(*source, edited).bytes;
  EXPECT_EQ(source_of(bytes)->drawing.properties(), edited.properties());
  EXPECT_THAT(bytes,
              AllOf(testing::StartsWith(
                        "  0\r\nSECTION\r\n  2\r\nHEADER\r\n  9\r\n$INSUNITS\r\n 70\r\n1\r\n"),
                    testing::EndsWith(entities)));
}

}  // namespace
}  // namespace linepick::test

// Tests DXF's fills and groups: reading them, following an outline, saving them in place byte for
// byte, and writing new files. ezdxf_fills_test.cpp compares them with another program's.
#include "support/dxf_objects.hpp"

#include <linepick/edit/arranging/copying.hpp>
#include <linepick/edit/arranging/grouping.hpp>
#include <linepick/edit/arranging/moving.hpp>
#include <linepick/edit/paths/cropping.hpp>
#include <linepick/edit/styling/filling.hpp>

#include "support/patched_text.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::Pair;
using testing::SizeIs;

const std::string corners_of_ten = " 10 0 20 0 10 10 20 0 10 10 20 10 10 0 20 10 ";
const std::string loop_of_ten = " 91 1 92 3 72 0 73 1 93 4" + corners_of_ten;
const std::string outline_of_ten = " 0 LWPOLYLINE 5 B 90 4 70 1" + corners_of_ten;
const std::string plain_hatch = " 0 HATCH 5 A 2 SOLID 70 1 71 0" + loop_of_ten + "97 0 75 0 76 1 ";
const std::string associative_hatch =
    " 0 HATCH 5 A 2 SOLID 70 1 71 1" + loop_of_ten + "97 1 330 B 75 0 76 1 98 0 ";
const std::string group_dictionaries =
    "0 DICTIONARY 5 C 3 ACAD_GROUP 350 D 0 DICTIONARY 5 D 330 C ";

ReadResult read_with_objects(const std::string& entities, const std::string& blocks = "",
                             const std::string& objects = "") {
  return read_memory(dxf_file(entities, blocks, "", of_2004, objects), "dxf", {.objects = true});
}

Box bounds_of_first_fill(const Drawing& drawing) {
  return bounds_of_centre_lines(drawing, filled_runs(drawing).at(0));
}

const Fill& first_fill(const Drawing& drawing) {
  return *fill_inside(drawing, filled_runs(drawing).at(0).front());
}

bool is_filled_at(const Drawing& drawing, Point point) {
  return std::ranges::any_of(filled_runs(drawing),
                             [&](SegmentIds run) { return fill_contains(drawing, run, point); });
}

auto is_box_from(Point least, Point most, double allowed = 1e-9) {
  return AllOf(testing::Field(&Box::min, is_near(least, allowed)),
               testing::Field(&Box::max, is_near(most, allowed)));
}

TEST(DxfFills, AreShapesWithNoLinesOnlyIfObjectsAreRead) {
  const std::string entities = "0 LINE 11 1 0 SOLID 62 1 11 4 12 0 22 2 13 4 23 2" + plain_hatch;
  const auto [drawing, losses] = read_with_objects(entities);
  EXPECT_EQ(count_lines(drawing), 1);
  EXPECT_EQ(count_fills(drawing), 2);
  EXPECT_EQ(first_fill(drawing).color, (Color{255, 0, 0}));
  EXPECT_EQ(drawing[2].b, (Point{4, 2})) << "a SOLID's corners zigzag";
  EXPECT_EQ(losses.count(Loss::fills), 0);

  const ReadResult lines = read_memory(dxf_file(entities), "dxf");
  EXPECT_EQ(lines.drawing.size(), 1);
  EXPECT_EQ(lines.losses.count(Loss::fills), 2);
}

TEST(DxfFills, HaveExactCurvedEdges) {
  const auto bounds = [](const std::string& path) {
    return bounds_of_first_fill(
        read_with_objects("0 HATCH 70 1 91 1 " + path + " 75 0 98 1 10 99 20 99").drawing);
  };
  EXPECT_THAT(bounds("92 2 72 1 10 0 20 0 42 1 10 10 20 0"), is_box_from({0, -5}, {10, 0}));
  EXPECT_THAT(bounds("92 0 72 2 40 5 50 0 51 360 73 1"), is_box_from({-5, -5}, {5, 5}));
  EXPECT_THAT(bounds("92 0 72 2 40 5 50 0 51 90 73 0"), is_box_from({0, -5}, {5, 0}));
  EXPECT_THAT(bounds("92 0 72 3 11 5 21 0 40 0.75 50 45 51 90 73 1"),
              is_box_from({0, 3}, {3, 3.75}));
  EXPECT_THAT(bounds("92 0 72 4 94 2 40 0 40 0 40 0 40 1 40 1 40 1 10 0 20 0 10 2 20 4 10 4 20 0"),
              is_box_from({0, 0}, {4, 2}));
}

TEST(DxfFills, TurnRoundAnEdgeThatIsStatedBackwards) {
  EXPECT_EQ(
      read_with_objects("0 HATCH 70 1 92 0 72 1 10 4 72 1 10 0 20 3 11 4 72 1 20 3").drawing.size(),
      3);
}

TEST(DxfFills, LeaveOutTheIslandsThatTheirStyleIgnores) {
  const std::string rings = "0 HATCH 70 1 92 1 72 2 40 9 92 16 72 2 40 6 92 0 72 2 40 3 75 ";
  const auto filled = [&](const std::string& style) {
    const Drawing drawing = read_with_objects(rings + style).drawing;
    return std::array{is_filled_at(drawing, {8, 0}), is_filled_at(drawing, {5, 0}),
                      is_filled_at(drawing, {0, 0})};
  };
  EXPECT_THAT(filled("0"), ElementsAre(true, false, true));
  EXPECT_THAT(filled("1"), ElementsAre(true, false, false));
  EXPECT_THAT(filled("2"), ElementsAre(true, true, true));
}

TEST(DxfFills, HaveAGradientThatIsFittedToThem) {
  const Drawing drawing = read_with_objects("0 HATCH 440 33554483 70 1" + loop_of_ten +
                                            "98 0 450 1 460 1.5707963267948966 463 0 63 1 "
                                            "463 1 63 5 421 100 470 LINEAR")
                              .drawing;
  const Fill& fill = first_fill(drawing);
  EXPECT_EQ(fill.color, (Color{255, 0, 0, 51})) << "the first stop stands in, as it does in SVG";
  EXPECT_EQ(fill.gradient->color_at({3, 0}), (Color{255, 0, 0}));
  EXPECT_EQ(fill.gradient->color_at({3, 8}), (Color{51, 0, 80}));
}

TEST(DxfFills, GetDiagonalLinesForAPatternThatIsNotDefined) {
  const auto [drawing, losses] = read_with_objects("0 HATCH 2 STONE" + loop_of_ten + "76 1 78 0");
  ASSERT_THAT(first_fill(drawing).pattern->families, SizeIs(1));
  EXPECT_NEAR(length(first_fill(drawing).pattern->families[0].step), 3.175, 1e-9);
  EXPECT_EQ(losses.count(Loss::references), 1);
}

TEST(DxfFills, ThatAreFaultyAreSkippedButKeptInTheFile) {
  for (const std::string faulty :
       {"0 HATCH 91 999999999 92 0 93 -1", "0 HATCH 92 0 72 9",
        "0 HATCH 92 2 10 nan 10 1 10 2 20 2", "0 HATCH 92 0 72 4 94 3 10 0 20 0 10 1 20 1",
        "0 HATCH 92 0 72 2 40 1e308", "0 SOLID", "0 SOLID 11 1 22 1 12 0 210 1 230 0"}) {
    const std::string entities = faulty + " 0 LINE 11 1";
    const auto [drawing, losses] = read_with_objects(entities);
    EXPECT_EQ(drawing.size(), 1) << faulty;
    EXPECT_EQ(losses.count(Loss::malformed), 1) << faulty;
    EXPECT_THAT(dxf_after(dxf_file(entities), {"delete"}), HasSubstr(faulty));
  }
}

TEST(DxfFills, AreLimitedInTheirPatternsAndTheirCopies) {
  std::string hatch = "0 HATCH 2 DENSE" + loop_of_ten + "76 1 53 0 45 1 46 0";
  for (int family = 0; family < 5000; ++family) hatch += " 53 0 46 1";
  const auto [drawing, losses] = read_with_objects(hatch);
  EXPECT_THAT(first_fill(drawing).pattern->families, SizeIs(4096));
  EXPECT_EQ(losses.count(Loss::malformed), 1);
  EXPECT_THAT(
      [&] {
        read_with_objects("0 INSERT 2 B 70 80 71 80 44 1 45 1",
                          "0 BLOCK 2 B " + hatch + " 0 ENDBLK");
      },
      refuses("20 million segments"));
}

TEST(DxfFills, AreRecolouredAndNotDoubledWhenTheyAreFilledWithTheirOutline) {
  const std::string outline = " 0 LWPOLYLINE 90 4 70 1 10 0 20 0 10 10 20 0 10 10 20 10 10 0 20 10";
  const std::string file = dxf_file("0 HATCH 70 1" + loop_of_ten + outline, "", "", of_2004);
  EXPECT_EQ(count_fills(source_of(saved_in_place(file, {"select-all", "fill=red"}).bytes)->drawing),
            1);
}

TEST(DxfFills, DoNotHideLinesOfEarlierLayersThatAreDrawnOverThem) {
  const auto file_of = [](const std::string& entities) {
    return dxf_file(entities, "", "0 LAYER 2 Table 0 LAYER 2 Floor", of_2004);
  };
  const auto read = [&](const std::string& entities) {
    return read_memory(file_of(entities), "dxf", {.objects = true});
  };
  const std::string floor = " 0 HATCH 8 Floor 70 1" + loop_of_ten;
  const std::string table = " 0 LINE 8 Table 10 2 20 2 11 8 21 8";
  EXPECT_EQ(read(floor + table).drawing.layer(0).name, "Floor");
  EXPECT_THAT(read(floor + table).losses.notices(), IsEmpty());
  EXPECT_EQ(read(table + floor).drawing.layer(0).name, "Table");
  EXPECT_EQ(read(floor + "0 LINE 8 Table 11 10").drawing.layer(0).name, "Table");
  EXPECT_THAT(dxf_after(file_of(floor + table), {"select=5,5", "move=1,0"}),
              HasSubstr("LAYER 2 Table 0 LAYER 2 Floor"));

  const ReadResult with_lines = read(floor + table + " 0 LINE 8 Floor 11 10");
  EXPECT_EQ(with_lines.drawing.layer(0).name, "Table") << "the order of its plot is kept";
  EXPECT_THAT(with_lines.losses.notices(), ElementsAre(HasSubstr("layer Floor")));
}

TEST(DxfGroups, AreMadeOfBlocksTheirArraysAndTheirNesting) {
  const Drawing drawing =
      read_with_objects("0 INSERT 2 A 70 2 44 20 0 INSERT 2 NOTHING 0 LINE 11 1",
                        "0 BLOCK 2 A 0 INSERT 2 B 0 LINE 11 2 0 ENDBLK 0 BLOCK 2 NOTHING 0 ENDBLK "
                        "0 BLOCK 2 B" +
                            plain_hatch + "0 ENDBLK")
          .drawing;
  EXPECT_THAT(lines_in_groups(drawing),
              ElementsAre(Pair(0, 1), Pair(0, 1), Pair(1, 1), Pair(1, 1), Pair(2, 2)));
}

TEST(DxfGroups, NestByTheirMembersAndAreIgnoredIfTheyOnlyOverlap) {
  const Drawing drawing =
      read_with_objects("0 LINE 5 1 11 1 0 LINE 5 2 11 2 0 LINE 5 3 11 3 0 LINE 5 4 11 4", "",
                        "0 GROUP 340 1 340 2 0 GROUP 340 3 340 4 0 GROUP 340 1 340 2 340 3")
          .drawing;
  EXPECT_THAT(lines_in_groups(drawing), ElementsAre(Pair(2, 0), Pair(3, 0)));
}

// Edits a DXF file through a `Document`, and saves it in place.
class DxfEditing : public testing::Test {
 protected:
  void open(const std::string& entities, const std::string& blocks = "",
            const std::string& objects = "", const std::string& header = of_2004) {
    source = source_of(dxf_file(entities, blocks, "", header, objects));
    document.emplace(source->drawing);
  }

  const Drawing& drawing() const { return document->drawing(); }
  std::vector<SegmentId> lines() const { return lines_among(drawing(), drawing().paint_order()); }
  std::vector<SegmentId> edges() const {
    const SegmentIds run = filled_runs(drawing()).at(0);
    return {run.begin(), run.end()};
  }

  void transform(SegmentIds ids, const Transform& by) {
    document->submit(transform_lines(*document, IdSet(ids), {by}, false, "Move"));
    EXPECT_TRUE(well_formed(drawing()));
  }

  void fill_all_red() {
    document->submit(set_fill(*document, drawing().paint_order(), {255, 0, 0}));
  }

  std::string saved() {
    WriteResult result = save_in_place(*source, drawing());
    losses = result.losses;
    back = source_of(result.bytes)->drawing;
    return on_one_line(result.bytes);
  }

  SharedSource source;
  std::optional<Document> document;
  LossReport losses;
  Drawing back;
};

TEST_F(DxfEditing, AMovedHatchTakesItsPatternAndItsSeedsAlong) {
  const auto hatch = [](const std::string& centre, const std::string& base) {
    return "0 HATCH 5 A 2 P 70 0 91 1 92 1 93 1 72 3 10 " + centre +
           " 20 1.00 11 5 21 0 40 0.5 50 0 51 360 73 1 97 0 75 0 76 1 52 0 41 1 78 1 53 45.00 43 " +
           base + " 44 0 45 0 46 2.00 79 0 98 1 10 " + centre + " 20 1 1001 CAM 1040 80";
  };
  open(hatch("1", "0"));
  transform(edges(), Transform::translation({2, 0}));
  EXPECT_EQ(saved(), on_one_line(dxf_file(hatch("3.0", "2.0"), "", "", of_2004)));

  transform(edges(), Transform::rotation(90) * Transform::scaling(2, 2));
  EXPECT_THAT(saved(), HasSubstr("52 90.0 41 2.0 78 1 53 135.0 43 0 44 4.0 45 -4.0 46 0.0 79 0 "
                                 "98 1 10 -2.0 20 6.0 1001 CAM"));
}

TEST_F(DxfEditing, AHatchThatLeavesOutItsZerosIsMovedToo) {
  open("0 HATCH 70 1 92 1 72 2 40 1");
  transform(edges(), Transform::translation({2, 3}));
  saved();
  EXPECT_THAT(bounds_of_first_fill(back), is_box_from({1, 2}, {3, 4}));
}

TEST_F(DxfEditing, ARecolouredHatchChangesOnlyItsColourUnlessItHadAGradient) {
  open("0 HATCH 5 A 8 0 2 SOLID 70 1" + loop_of_ten);
  fill_all_red();
  EXPECT_EQ(saved(), on_one_line(dxf_file("0 HATCH 5 A 8 0 62 1 2 SOLID 70 1" + loop_of_ten, "", "",
                                          of_2004)));
  open("0 HATCH 5 A 8 0 70 1" + loop_of_ten + "75 0 76 1 450 1 463 0 463 1 1001 CAM 1040 80");
  fill_all_red();
  EXPECT_THAT(saved(), AllOf(HasSubstr("0 HATCH 5 A 8 0 62 1 "), HasSubstr("2 SOLID 70 1"),
                             HasSubstr("98 0 1001 CAM")));
}

TEST_F(DxfEditing, AHatchThatIsGivenTheNonzeroRuleLosesTheIslandsThatThisFills) {
  open("0 HATCH 5 A 70 1 92 1 72 2 40 9 92 16 72 2 40 6 75 0");
  document->submit(set_fill_rule(*document, edges(), FillRule::nonzero));
  EXPECT_THAT(saved(), HasSubstr("0 HATCH 5 A"));
  EXPECT_TRUE(is_filled_at(back, {0, 0}));
}

TEST_F(DxfEditing, ASolidThatGainsCornersBecomesAHatchUnlessTheFileIsTooOld) {
  const std::string solid = "0 SOLID 5 A 10 0 20 0 11 10 21 0 12 0 22 10";
  for (const std::string& header : {of_2004, of_r12}) {
    open(solid, "", "", header);
    transform(edges(), Transform::translation({1, 0}));
    EXPECT_THAT(saved(),
                HasSubstr("0 SOLID 5 A 10 1.0 20 0 11 11.0 21 0 12 1.0 22 10 13 1.0 23 10.0"));
    document->submit(
        crop_lines(drawing(), edges(), ClosedArea(Box{{-5, -5}, {8, 8}}), Keep::inside));
    EXPECT_EQ(saved().find("0 HATCH 5 A") != std::string::npos, header == of_2004);
    EXPECT_EQ(losses.count(Loss::fills), header == of_2004 ? 0 : 1);
  }
}

TEST_F(DxfEditing, AHatchFollowsItsOutlineAndStaysAssociative) {
  open(associative_hatch + outline_of_ten);
  transform(lines(), Transform::scaling(2, 1));
  EXPECT_THAT(bounds_of_first_fill(drawing()), is_box_from({0, 0}, {20, 10}));
  EXPECT_THAT(saved(), HasSubstr("71 1 91 1 92 3 72 0 73 1 93 4 10 0 20 0 10 20.0 20 0 10 20.0 20 "
                                 "10 10 0 20 10 97 1 330 B"));
  document->undo();
  EXPECT_EQ(saved(), on_one_line(source->bytes));
}

TEST_F(DxfEditing, AHatchOfTwoHalvesFollowsACircleThatGainsChords) {
  open("0 HATCH 70 1 92 2 72 1 10 0 20 -1 42 1 10 0 20 1 42 1 0 CIRCLE 40 1");
  const std::size_t chords = edges().size();
  transform(lines(), Transform::scaling(300, 200));
  EXPECT_GT(edges().size(), chords);
  EXPECT_THAT(bounds_of_first_fill(drawing()), is_box_from({-300, -200}, {300, 200}, 1e-6));
  transform(lines(), Transform::scaling(0.01, 0.01));
  saved();
  EXPECT_THAT(bounds_of_first_fill(back), is_box_from({-3, -2}, {3, 2}, 1e-6));
}

TEST_F(DxfEditing, AHatchFollowsAnOutlineThatIsReversedOrRounded) {
  open(plain_hatch + outline_of_ten);
  document.emplace(after_steps(*source, {"select=5,0", "reverse"}));
  EXPECT_THAT(saved(), HasSubstr(plain_hatch));
  transform(lines(), Transform::translation({5, 0}));
  EXPECT_THAT(bounds_of_first_fill(drawing()), is_box_from({5, 0}, {15, 10}));

  document.emplace(after_steps(*source, {"fillet-at=0,0,4"}));
  EXPECT_FALSE(is_filled_at(drawing(), {0.5, 0.5}));
  EXPECT_TRUE(is_filled_at(drawing(), {9.5, 9.5}));
}

TEST_F(DxfEditing, AHatchFollowsItsOwnOutlineAndNotThatOfItsNeighbour) {
  open("0 LWPOLYLINE 70 1 10 10 20 0 10 20 20 0 10 10 20 10" + plain_hatch + outline_of_ten);
  transform(std::array<SegmentId, 3>{0, 1, 2}, Transform::translation({5, 0}));
  transform(drawing().ids_in(path_of(drawing(), 7)), Transform::translation({0, 3}));
  EXPECT_THAT(bounds_of_first_fill(drawing()), is_box_from({0, 3}, {10, 13}));
}

TEST_F(DxfEditing, AHatchLetsGoOfAnOutlineThatIsCutOrThatItIsMovedFrom) {
  open(associative_hatch + outline_of_ten);
  document->submit(delete_segments(drawing(), std::array{lines().front()}, "Delete"));
  transform(lines(), Transform::translation({5, 0}));
  EXPECT_THAT(bounds_of_first_fill(drawing()), is_box_from({0, 0}, {10, 10}));
  EXPECT_THAT(saved(), HasSubstr(plain_hatch));

  open(associative_hatch + outline_of_ten);
  transform(edges(), Transform::translation({0, 20}));
  transform(lines(), Transform::translation({5, 0}));
  EXPECT_THAT(bounds_of_first_fill(drawing()), is_box_from({0, 20}, {10, 30}));
  EXPECT_THAT(saved(), AllOf(HasSubstr("71 0"), Not(HasSubstr("330 B"))));
}

TEST_F(DxfEditing, AChangeOfUnitTakesHatchesAlongAndKeepsThemAssociative) {
  // The outline is longer than the hatch's edge, so they are linked only by the handle.
  open("0 HATCH 5 A 2 P 71 1" + loop_of_ten + "97 1 330 B 75 0 76 1 53 0 46 1 0 LINE 5 B 11 30");
  document.emplace(after_steps(*source, {"convert-unit=cm"}));
  EXPECT_THAT(saved(), AllOf(HasSubstr("71 1"), HasSubstr("330 B"), HasSubstr("46 0.1")));
  EXPECT_THAT(bounds_of_first_fill(back), is_box_from({0, 0}, {1, 1}));
}

TEST_F(DxfEditing, ANewFillIsAnAssociativeHatchUnderItsOutline) {
  open(outline_of_ten);
  fill_all_red();
  EXPECT_THAT(saved(),
              testing::ContainsRegex("0 HATCH 5 104 .* 71 1 .* 97 1 330 B .* 0 LWPOLYLINE 5 B "
                                     "102 .ACAD_REACTORS 330 104 102 . 90 4 70 1 10 0 20 0 "));
  EXPECT_EQ(membership_of(back, back.paint_order().back()).object, membership_of(back, 0).object);

  open("0 POLYLINE 70 1 0 VERTEX 0 VERTEX 10 5 0 VERTEX 20 5 0 SEQEND", "", "", of_r12);
  fill_all_red();
  EXPECT_THAT(saved(), HasSubstr("0 SOLID 8 0 62 1 10 0.0 20 0.0 11 5.0 21 0.0 12 0.0 22 5.0"));
}

TEST_F(DxfEditing, AShapeThatLinepickWroteLosesAndRegainsItsStroke) {
  open(associative_hatch + "1001 LINEPICK 1000 shape" + outline_of_ten);
  document->submit(remove_stroke(*document, lines()));
  saved();
  EXPECT_FALSE(is_stroked(back, back.paint_order().back()));

  source = source_of(save_in_place(*source, drawing()).bytes);
  document.emplace(source->drawing);
  document->submit(set_stroke(*document, lines(), {}));
  saved();
  EXPECT_TRUE(is_stroked(back, back.paint_order().back()));
}

TEST_F(DxfEditing, ABlockWithAHatchMovesAsAnInsertUntilItIsUngrouped) {
  const std::string blocks = "0 BLOCK 2 B" + plain_hatch + "0 LINE 11 20 0 ENDBLK";
  open("0 INSERT 5 E 2 B 10 0 20 0", blocks, group_dictionaries);
  transform(drawing().paint_order(), Transform::translation({3, 0}));
  EXPECT_EQ(saved(), on_one_line(dxf_file("0 INSERT 5 E 2 B 10 3.0 20 0", blocks, "", of_2004,
                                          group_dictionaries)));
  document->undo();
  document->submit(dissolve_groups(*document, IdSet(drawing().paint_order())));
  EXPECT_THAT(saved(), AllOf(Not(HasSubstr("INSERT")), Not(HasSubstr("0 GROUP"))));
  EXPECT_EQ(count_fills(back), 1);

  document->undo();
  transform(edges(), Transform::translation({3, 0}));
  EXPECT_THAT(saved(), AllOf(Not(HasSubstr("INSERT")), HasSubstr("0 GROUP")));
  EXPECT_THAT(lines_in_groups(back), ElementsAre(Pair(1, 1)));
}

TEST_F(DxfEditing, GroupAddsAGroupObjectAndUngroupRemovesIt) {
  const std::string entities = "0 LINE 5 1 11 1 0 LINE 5 2 11 2 0 LINE 5 3 11 3";
  open(entities, "", group_dictionaries);
  document->submit(make_group(*document, IdSet(std::array<SegmentId, 2>{1, 2})));
  EXPECT_THAT(
      saved(),
      AllOf(HasSubstr("0 LINE 5 1 11 1 0 LINE 5 2 102 {ACAD_REACTORS 330 104 102 }"),
            HasSubstr("330 C 3 *A1 350 104 0 GROUP 5 104"), HasSubstr("70 1 71 1 340 2 340 3")));

  source = source_of(save_in_place(*source, drawing()).bytes);
  document.emplace(source->drawing);
  document->submit(dissolve_groups(*document, IdSet(drawing().paint_order())));
  EXPECT_THAT(saved(), AllOf(HasSubstr(entities), HasSubstr(group_dictionaries + "0 ENDSEC")));

  open(entities, "", "", of_r12);
  document->submit(make_group(*document, IdSet(std::array<SegmentId, 2>{1, 2})));
  EXPECT_EQ(saved(), on_one_line(source->bytes));
  EXPECT_EQ(losses.count(Loss::groups), 1);
}

TEST_F(DxfEditing, AGroupKeepsItsTextAndGainsThePiecesOfItsLines) {
  open(outline_of_ten + "0 TEXT 5 E 1 a", "",
       group_dictionaries + "3 ROOM 350 F 0 GROUP 5 F 330 D 70 0 340 B 340 E");
  document.emplace(after_steps(*source, {"break-into-lines"}));
  EXPECT_THAT(saved(), HasSubstr("0 GROUP 5 F 330 D 70 0 340 B 340 E 340 "));
  EXPECT_THAT(lines_in_groups(back), ElementsAre(Pair(4, 0)));
}

Drawing in_mm(std::string_view shapes) {
  return read_memory(svg_file(shapes), "svg", {.unit = Unit::mm, .objects = true}).drawing;
}

// Returns the SVG's shapes as they are read back from a new DXF file, in which y is negated.
ReadResult through_dxf(std::string_view shapes) {
  const WriteResult written = write_memory(in_mm(shapes), "dxf");
  return {read_memory(written.bytes, "dxf", {.objects = true}).drawing, written.losses};
}

TEST(DxfFillWriting, KeepsAShapeWithItsOutlineAndItsGroups) {
  const std::string shapes =
      R"(<g><g><path d="M1 1h9v9h-9zM3 3h2v2h-2z" fill="#123456" fill-rule="evenodd" stroke="red"/>)"
      R"(<circle cx="20" cy="5" r="3" fill="blue" fill-opacity="0.2" stroke="none"/></g>)"
      R"(<path d="M0 0h5"/></g>)";
  const auto [back, losses] = through_dxf(shapes);
  const auto runs = filled_runs(back);
  ASSERT_THAT(runs, SizeIs(2));
  EXPECT_EQ(first_fill(back).color, (Color{0x12, 0x34, 0x56}));
  EXPECT_TRUE(is_filled_at(back, {2, -2}));
  EXPECT_FALSE(is_filled_at(back, {4, -4}));
  EXPECT_EQ(fill_inside(back, runs[1].front())->color, (Color{0, 0, 255, 51}));
  EXPECT_TRUE(is_stroked(back, runs[0].back() + 1));
  EXPECT_FALSE(is_stroked(back, runs[1].back() + 1));
  EXPECT_EQ(count_lines(back), 10);
  EXPECT_EQ(lines_in_groups(back), lines_in_groups(in_mm(shapes)));
  EXPECT_THAT(lines_in_groups(back), Not(IsEmpty()));
  EXPECT_EQ(losses.count(Loss::fills), 0);

  const std::string again = write_memory(back, "dxf").bytes;
  EXPECT_TRUE(read_memory(again, "dxf", {.objects = true}).losses.empty());
  EXPECT_THAT(again, HasSubstr("no-stroke"));
}

TEST(DxfFillWriting, LeavesAGradientWithNoStrokeWithoutOne) {
  const auto [back, losses] = through_dxf(
      R"(<radialGradient id="g" r="2"><stop stop-color="yellow"/><stop offset="1"/></radialGradient>)"
      R"-(<circle r="9" fill="url(#g)" stroke="none"/>)-");
  EXPECT_FALSE(is_stroked(back, back.paint_order().back()));
}

TEST(DxfFillWriting, GivesTheSameAreaAsAnyRuleAndClip) {
  for (const std::string shape :
       {R"(<path fill="red" d="M10 1L16 19L1 8H19L4 19z"/>)",
        R"(<path fill="red" d="M1 1h18v18h-18zM5 5h9v9h-9z"/>)",
        R"(<path fill="red" d="M1 1h18v18h-18zM5 5v9h9v-9z"/>)",
        R"(<path fill="red" d="M1 1h9v9h-9zM1 1h9v9h-9zM10 1h5v5h-5zM6 6h9v9h-9z"/>)",
        R"x(<clipPath id="c"><rect x="5" y="-3" width="9" height="14"/></clipPath>
            <path fill="red" d="M1 1h18L9 19z" clip-path="url(#c)"/>)x"}) {
    const Drawing drawing = in_mm(shape);
    const Drawing back = through_dxf(shape).drawing;
    for (int step = 0; step < 400; ++step) {
      const Point point{step % 20 + 0.37, std::floor(step / 20.0) + 0.59};
      ASSERT_EQ(is_filled_at(back, {point.x, -point.y}), is_filled_at(drawing, point))
          << shape << point;
    }
  }
}

TEST(DxfFillWriting, KeepsAGradientOfTwoColoursAndReportsAnyOther) {
  const auto with_stops = [](const std::string& stops) {
    return through_dxf(R"(<linearGradient id="g" x2="0" y2="1">)" + stops +
                       R"x(</linearGradient><rect width="10" height="10" fill="url(#g)"/>)x");
  };
  const std::string red = R"(<stop stop-color="red"/>)";
  const std::string blue = R"(<stop offset="1" stop-color="blue"/>)";
  const auto [back, losses] = with_stops(red + blue);
  EXPECT_EQ(first_fill(back).gradient->color_at({5, -2}), (Color{204, 0, 51}));
  EXPECT_EQ(losses.count(Loss::gradients), 0);
  EXPECT_EQ(with_stops(red + R"(<stop offset="0.3" stop-color="lime"/>)" + blue)
                .losses.count(Loss::gradients),
            1);
}

}  // namespace
}  // namespace linepick::test

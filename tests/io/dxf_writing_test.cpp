// Tests the DXF writer, by reading its output back and by inspecting the text. ezdxf_test.cpp has
// another program audit it.
#include <clocale>

#include <linepick/io/dxf/dxf.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/io/maze/maze.hpp>
#include <linepick/io/svg/svg.hpp>
#include <linepick/model/drawing_builder.hpp>
#include <linepick/model/editing/edit.hpp>

#include "support/drawings.hpp"
#include "support/dxf_text.hpp"
#include "support/system.hpp"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

#endif

namespace linepick::test {
namespace {

using testing::HasSubstr;

Drawing through_dxf(const Drawing& drawing) {
  return read_dxf(write_text(drawing, write_dxf)).drawing;
}

LossReport losses_of(const Drawing& drawing) {
  Output out([](std::string_view) {});
  return write_dxf(drawing, out);
}

TEST(DxfWriting, WhatItDoesNotReportComesBackExactly) {
  DrawingBuilder builder;
  builder.properties = {.unit = Unit::mm, .y_up = true};
  builder.add_layer({"Стены", true, true});
  builder.style = {0.35, Cap::round, {1, 2, 3, 99}};
  builder.polygon({{0.1, 0.2}, {1e9, 1.0 / 3}, {-5, 7}});
  builder.add_layer({"cut 2", false});
  builder.style = {0.5, Cap::butt, {255, 255, 255}, Join::miter};
  builder.polyline({{0, 0}, {1, 1}, {2, 0}});
  builder.style.width = 7;
  builder.line_to({3, 3});
  builder.style = {0};
  builder.polyline({{4, 4}, {4, 4}});
  builder.add_layer({"empty"});
  const Drawing drawing = std::move(builder).finish();

  EXPECT_TRUE(losses_of(drawing).empty());
  EXPECT_TRUE(same_drawing(through_dxf(drawing), drawing));
}

TEST(DxfWriting, ThePictureKeepsItsSizeAndIsNotMirrored) {
  const Drawing drawing = drawing_of({{{0, 96}, {192, 0}, {9}}}, {.unit = Unit::px});
  const Drawing back = through_dxf(drawing);
  EXPECT_EQ(back.properties().unit, Unit::mm);
  EXPECT_THAT(back[0].a, is_at(0, -25.4));
  EXPECT_THAT(back[0].b, is_at(50.8, 0));
  EXPECT_DOUBLE_EQ(back[0].style.width, 9 * 25.4 / 96);
  for (const Loss kind : {Loss::converted_unit, Loss::negated_y, Loss::caps})
    EXPECT_EQ(losses_of(drawing).count(kind), 1);
}

TEST(DxfWriting, APathIsCutOnlyWhereItsColourChanges) {
  DrawingBuilder builder;
  builder.polyline({{0, 0}, {1, 0}, {1, 1}});
  builder.style.color = {255, 0, 0};
  builder.close();
  const Drawing drawing = std::move(builder).finish();
  EXPECT_EQ(outlines_of(through_dxf(drawing)),
            (Outlines{{{0, 0}, {1, 0}, {1, -1}}, {{1, -1}, {0, 0}}}));
  EXPECT_EQ(losses_of(drawing).count(Loss::split_paths), 1);
}

TEST(DxfWriting, AWidthUpToTheBroadestLineweightIsTheNearestOneAndComesBackExactly) {
  for (const auto& [width, lineweight] :
       {std::pair{0.25, 25}, {0.26, 25}, {0.01, 0}, {2.11, 211}}) {
    const Drawing drawing =
        drawing_of({{{0, 0}, {9, 0}, {width, Cap::butt, {}, Join::miter}}}, {Unit::mm, true});
    const std::string text = write_text(drawing, write_dxf);
    EXPECT_THAT(text, HasSubstr(fmt::format("\n370\n{}\n100\nAcDbLine\n", lineweight)));
    EXPECT_TRUE(same_drawing(read_dxf(text).drawing, drawing)) << width;
  }
  EXPECT_THAT(write_text(drawing_of({{{0, 0}, {9, 0}, {2.2}}}, {Unit::mm}), write_dxf),
              HasSubstr("\n43\n2.2\n"));
}

TEST(DxfWriting, AnotherProgramsLineweightOverridesOurExactWidth) {
  EXPECT_EQ(read_dxf(dxf_file("0 LINE 370 50 1001 LINEPICK 1040 0.26")).drawing[0].style.width,
            0.5);
}

TEST(DxfWriting, AClosedPathOfSeveralLineweightsComesBackAsOne) {
  DrawingBuilder builder;
  builder.properties = {Unit::in, true};
  builder.style = {0.01, Cap::square, {}, Join::bevel};
  builder.polyline({{0, 0}, {1, 0}, {1, 1}});
  builder.style.width = 0.03;
  builder.close();
  const Drawing drawing = std::move(builder).finish();
  EXPECT_TRUE(same_drawing(through_dxf(drawing), drawing));
}

// What a written entity has between its layer and its own subclass.
std::vector<std::string> pens_in(const Drawing& drawing) {
  std::string text = write_text(drawing, write_dxf);
  std::ranges::replace(text, '\n', ' ');
  std::vector<std::string> pens;
  for (std::size_t at = text.find("ENTITIES");
       (at = text.find(" 8 cut ", at + 1)) != std::string::npos;)
    pens.push_back(text.substr(at + 7, text.find("100 AcDb", at) + 9 - at - 7));
  return pens;
}

TEST(DxfWriting, PensAndLayerStatesStayAsTheFileHadThemEvenThroughSvg) {
  const Drawing read = read_dxf(dxf_file("0 LINE 8 cut 0 LINE 8 cut 62 5 370 50 0 LINE 8 cut 62 10 "
                                         "370 -3 0 LINE 8 cut 62 7 420 16777215 0 POINT 8 cut",
                                         "",
                                         "0 LAYER 2 cut 62 5 370 50 290 0 0 LAYER 2 cold 70 1 62 "
                                         "144 420 32639 0 LAYER 2 off 62 -3"))
                           .drawing;
  for (const Drawing& drawing : {read, read_svg(write_text(read, write_svg)).drawing}) {
    EXPECT_THAT(pens_in(drawing),
                testing::ElementsAre("100 AcDbL", "62 5 370 50 100 AcDbL", "62 10 370 -3 100 AcDbL",
                                     "62 7 420 16777215 100 AcDbL", "100 AcDbP"));
    EXPECT_THAT(write_text(drawing, write_dxf),
                testing::AllOf(HasSubstr("cut\n70\n0\n62\n5\n6\nContinuous\n290\n0\n370\n50\n"),
                               HasSubstr("cold\n70\n1\n62\n144\n420\n32639\n"),
                               HasSubstr("off\n70\n0\n62\n-3\n")));
  }
}

TEST(DxfWriting, ARestyledLineLeavesItsOldPenBehind) {
  Drawing drawing =
      read_dxf(dxf_file("0 LINE 8 cut 62 10 370 35 0 LINE 8 cut", "", "0 LAYER 2 cut 62 5 370 50"))
          .drawing;
  Edit edit{"Restyle"};
  for (const SegmentId id : {0, 1}) {
    edit.set(id, drawing[id]);
    edit.segments.back().segment.style = {0.7, Cap::round, {0, 255, 0}};
  }
  drawing.exchange(edit);
  EXPECT_THAT(pens_in(drawing), testing::Each("62 3 370 70 100 AcDbL"));
}

TEST(DxfWriting, LayerNamesAreMadeLegalAndKeptApart) {
  const Drawing drawing({.layers = {{"a/b\n0\nEOF"}, {"Ärger"}, {"ärger"}, {""}, {"\\U+0041"}}});
  EXPECT_EQ(through_dxf(drawing).properties().layers,
            (std::vector<Layer>{{"a_b_0_EOF"}, {"Ärger"}, {"ärger (3)"}, {"_"}, {"_U+0041"}}));
  EXPECT_EQ(losses_of(drawing).count(Loss::layer_details), 4);
}

std::locale locale_from_locpath(const char* name) {
#ifdef __SANITIZE_ADDRESS__
  const __lsan::ScopedDisabler not_ours;  // glibc's newlocale never frees its copy of LOCPATH
#endif
  return std::locale(name);
}

TEST(EveryFormat, IsReadInTheUnitThatTheUserGives) {
  Dice dice(29);
  const Drawing drawing = random_drawing(dice, 5, 50, {.unit = Unit::mm});
  for (const Format& format : formats()) {
    if (format.read == nullptr || format.write == nullptr) continue;
    const std::string text =
        write_text(format.extension == ".maze" ? generate_maze(4, 3, 1) : drawing, format.write);
    EXPECT_EQ(format.read(text, {.unit = Unit::ft}, nullptr).drawing.properties().unit, Unit::ft)
        << format.name;
  }
}

TEST(EveryFormat, IsWrittenAndReadTheSameUnderADecimalCommaLocale) {
  const Scratch folder;
  ASSERT_EQ(shell(folder, "localedef -i de_DE -f UTF-8 ./de_DE.UTF-8").status, 0);
  Dice dice(29);
  const Drawing drawing = random_drawing(dice, 50, 5000, {.unit = Unit::mm});
  const auto round_trips = [&] {
    std::string texts;
    for (const Format& format : formats()) {
      if (format.write == nullptr) continue;
      const std::string text =
          write_text(format.extension == ".maze" ? generate_maze(4, 3, 1) : drawing, format.write);
      texts += text;
      if (format.read != nullptr)
        texts += write_text(format.read(text, {}, nullptr).drawing, format.write);
    }
    return texts;
  };
  const std::string plain = round_trips();

  setenv("LOCPATH", folder.path().c_str(), 1);
  const std::locale before = std::locale::global(locale_from_locpath("de_DE.UTF-8"));
  EXPECT_STREQ(std::localeconv()->decimal_point, ",");
  EXPECT_TRUE(round_trips() == plain);
  std::locale::global(before);
  unsetenv("LOCPATH");
}

}  // namespace
}  // namespace linepick::test

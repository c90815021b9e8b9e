// Tests the DXF reader on small files that are written out here: shapes, blocks, styles, layers,
// units, losses and limits. ezdxf_test.cpp compares it with another program.
#include <linepick/io/dxf/dxf.hpp>

#include "support/drawings.hpp"
#include "support/dxf_text.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

using testing::Each;
using testing::ElementsAre;

const std::string a_line = " 10 0 20 0 11 1 21 0 ";

template <class... Parts>
Drawing read(const Parts&... parts) {
  return read_dxf(dxf_file(parts...)).drawing;
}

MATCHER_P3(is_on_circle, centre, radius, allowed, "") {
  return std::abs(distance(arg, centre) - radius) <= allowed;
}

TEST(DxfShapes, TwoBulgesOfOneMakeACircle) {
  const Drawing drawing = read("0 LWPOLYLINE 70 1 10 0 20 0 42 1 10 10 20 0 42 1");
  EXPECT_THAT(outlines_of(drawing), ElementsAre(Each(is_on_circle(Point{5, 0}, 5, 1e-12))));
  EXPECT_TRUE(drawing[0].joined_a);
  EXPECT_LT(drawing[0].b.y, 0) << "a positive bulge turns counter-clockwise";
  EXPECT_THAT(centre_line_bounds(drawing).size(), is_at(10, 10));
}

TEST(DxfShapes, AnArcSeenFromBelowIsMirrored) {
  const auto points =
      outlines_of(read("0 ARC 10 10 20 0 40 5 50 0 51 90 210 0 220 0 230 -1")).at(0);
  EXPECT_EQ(points.front(), (Point{-15, 0}));
  EXPECT_EQ(points.back(), (Point{-10, 5}));
}

TEST(DxfShapes, AnArcGoesCounterClockwiseThroughZero) {
  EXPECT_EQ(centre_line_bounds(read("0 ARC 40 5 50 270 51 90")), (Box{{0, -5}, {5, 5}}));
}

TEST(DxfShapes, AnEllipseIsInWorldCoordinatesWhicheverWayItFaces) {
  const auto points =
      outlines_of(read("0 ELLIPSE 10 10 20 0 11 4 21 0 40 0.5 41 0 42 1.5707963267948966 230 -1"))
          .at(0);
  EXPECT_THAT(points.front(), is_at(14, 0));
  EXPECT_THAT(points.back(), is_at(10, -2));
  EXPECT_TRUE(read("0 ELLIPSE 11 4 21 0 40 0.5 41 0 42 6.283185")[0].joined_a);
}

TEST(DxfShapes, AWholeTurnIsClosedHoweverItIsRounded) {
  const std::string ellipse = "0 ELLIPSE 11 100 21 0 40 0.5 ";
  for (const std::string& entity :
       {ellipse + "41 0 42 6.28318", ellipse + "41 0 42 6.28319", ellipse + "41 0 42 6.28",
        ellipse + "41 -3.1416 42 3.1416", std::string("0 ARC 40 100 50 0 51 360.0001")}) {
    const Drawing drawing = read(entity);
    EXPECT_TRUE(drawing[0].joined_a) << entity;
    EXPECT_NEAR(centre_line_bounds(drawing).size().x, 200, 0.01) << entity;
  }
  EXPECT_FALSE(read(ellipse + "41 0 42 6.2")[0].joined_a);
}

TEST(DxfShapes, ASplineThatIsFlaggedClosedGoesRoundItsControlPoints) {
  const std::string square =
      " 71 3 40 0 40 0 40 0 40 0 40 1 40 1 40 1 40 1 10 0 20 0 10 24 20 0 10 24 20 24 10 0 20 24";
  const Drawing loop = read("0 SPLINE 70 11" + square);
  EXPECT_TRUE(loop[0].joined_a);
  EXPECT_THAT(centre_line_bounds(loop).size(), is_at(22, 22, 0.01));
  EXPECT_FALSE(read("0 SPLINE 70 8" + square)[0].joined_a);
}

TEST(DxfShapes, APointIsADotUnlessItBelongsToADimension) {
  const Drawing drawing = read("0 POINT 8 drill 10 3 20 4 0 POINT 8 DEFPOINTS 10 5 20 6");
  EXPECT_EQ(outlines_of(drawing), (Outlines{{{3, 4}, {3, 4}}}));
  EXPECT_EQ(drawing[0].style.cap, Cap::round);
}

TEST(DxfStyles, Colour7ShowsOnThePaperEvenWithWhiteBesideIt) {
  const Drawing drawing =
      read("0 LINE 62 7 420 16777215 0 LINE 8 pale 0 LINE 62 255 420 16777215 0 LINE 62 7 420 255",
           "", "0 LAYER 2 pale 62 7 420 16777215");
  EXPECT_EQ(drawing[0].style.color, Color{});
  EXPECT_EQ(drawing[1].style.color, Color{});
  EXPECT_EQ(drawing[2].style.color, (Color{255, 255, 255}));
  EXPECT_EQ(drawing[3].style.color, (Color{0, 0, 255}));
}

TEST(DxfShapes, ARationalSplineStaysWithinTheStatedDistance) {
  const std::string quarter =
      "0 SPLINE 71 2 40 0 40 0 40 0 40 1 40 1 40 1 41 1 41 0.7071067811865476 41 1 10 100 20 0 10 "
      "100 20 100 10 0 20 100";
  const auto lines = segments_of(read_dxf(dxf_file(quarter), {.flatten = 0.05}).drawing);
  EXPECT_LT(lines.size(), 70);
  for (const Segment& line : lines) {
    EXPECT_THAT(line.b, is_on_circle(Point{}, 100, 1e-9));
    EXPECT_THAT(midpoint(line.a, line.b), is_on_circle(Point{}, 100, 0.05));
  }
}

TEST(DxfShapes, ASplinePassesThroughItsFitPoints) {
  const std::string fit = " 11 10 21 0 11 0 21 10 11 -10 21 0 11 0 21 -10";
  const auto open = outlines_of(read("0 SPLINE 70 8 12 0 22 1" + fit)).at(0);
  EXPECT_THAT(open,
              testing::IsSupersetOf({Point{10, 0}, Point{0, 10}, Point{-10, 0}, Point{0, -10}}));
  EXPECT_NEAR(degrees_of(open[1] - open[0]), 90, 3);

  const Drawing closed = read("0 SPLINE 70 11" + fit);
  EXPECT_TRUE(closed[0].joined_a);
  EXPECT_THAT(outlines_of(closed).at(0), Each(is_on_circle(Point{}, 10, 0.3)));
}

TEST(DxfShapes, AnOldPolylineSkipsItsSplineFrameAndAMeshIsReported) {
  const auto [drawing, losses] =
      read_dxf(dxf_file("0 POLYLINE 70 4 0 VERTEX 70 16 10 9 20 9 0 VERTEX 70 8 10 0 20 0 0 VERTEX "
                        "70 8 10 1 20 2 0 SEQEND "
                        "0 POLYLINE 70 64 0 VERTEX 10 0 20 0 0 VERTEX 10 5 20 5 0 SEQEND"));
  EXPECT_THAT(outlines_of(drawing), ElementsAre(ElementsAre(Point{0, 0}, Point{1, 2})));
  EXPECT_EQ(losses.count(Loss::unknown), 1);
}

TEST(DxfBlocks, AreScaledAndTurnedAboutTheirBasePoint) {
  EXPECT_THAT(
      outlines_of(read("0 INSERT 2 door 10 100 20 0 41 2 42 2 50 90",
                       "0 BLOCK 2 DOOR 10 10 20 10 0 LINE 10 10 20 10 11 20 21 10 0 ENDBLK")),
      ElementsAre(ElementsAre(Point{100, 0}, Point{100, 20})));
}

TEST(DxfBlocks, AnArrayIsTurnedButItsSpacingIsNotScaled) {
  EXPECT_THAT(
      outlines_of(
          read("0 INSERT 2 B 41 -3 50 90 70 2 44 10", "0 BLOCK 2 B 0 LINE" + a_line + "0 ENDBLK")),
      ElementsAre(ElementsAre(Point{0, 0}, Point{0, -3}), ElementsAre(Point{0, 10}, Point{0, 7})));
}

TEST(DxfStyles, ComeFromTheEntityItsLayerOrItsBlock) {
  const Drawing drawing =
      read("0 INSERT 2 B 8 walls 62 3 370 70",
           "0 BLOCK 2 B 0 LINE 8 0" + a_line + "0 LINE 8 0 62 0 370 -2" + a_line +
               "0 LINE 8 0 62 12 370 -3" + a_line + "0 LINE 8 0 62 1 420 1193046 440 33554560" +
               a_line + "0 LWPOLYLINE 43 2 10 0 20 0 10 1 20 0 0 ENDBLK",
           "0 LAYER 2 0 62 7 0 LAYER 2 Walls 62 5 370 35");
  EXPECT_EQ(drawing.properties().layers, std::vector<Layer>{{"Walls"}});
  EXPECT_EQ(drawing[0].style, (Style{0.35, Cap::round, {0, 0, 255}}));
  EXPECT_EQ(drawing[1].style, (Style{0.7, Cap::round, {0, 255, 0}}));
  EXPECT_EQ(drawing[2].style, (Style{0, Cap::round, {165, 0, 0}}));
  EXPECT_EQ(drawing[3].style.color, (Color{0x12, 0x34, 0x56, 128}));
  EXPECT_EQ(drawing[4].style, (Style{2, Cap::butt, {0, 0, 255}, Join::miter}));
}

TEST(DxfLayers, FrozenHidesAWholeBlockAndOffOnlyItsOwnLines) {
  const Drawing drawing =
      read("0 INSERT 2 B 8 off 0 INSERT 2 B 8 frozen 0 LINE 8 held 60 1" + a_line,
           "0 BLOCK 2 B 0 LINE 8 held" + a_line + "0 ENDBLK",
           "0 LAYER 2 off 62 -1 0 LAYER 2 frozen 70 1 0 LAYER 2 held 70 4");
  EXPECT_EQ(drawing.properties().layers,
            (std::vector<Layer>{
                {"off", false}, {"frozen", false}, {"held", true, true}, {"Hidden", false}}));
  EXPECT_THAT(drawing.visible_ids(), ElementsAre(0));
}

TEST(DxfLayers, NamesAreInTheDeclaredCodePage) {
  const auto name = [](const std::string& bytes, const std::string& header) {
    return read("0 LINE 8 " + bytes + a_line, "", "", header).layer_of(0).name;
  };
  EXPECT_EQ(name("\xD1\xF2\xE5\xED\xFB", "9 $ACADVER 1 AC1015 9 $DWGCODEPAGE 3 ansi_1251"),
            "Стены");
  EXPECT_EQ(name("T\xFCr", "9 $ACADVER 1 AC1009"), "Tür");
  EXPECT_EQ(name("T\xFCr", "9 $ACADVER 1 AC1021"), "Tür") << "though it should have been UTF-8";
  EXPECT_EQ(name("Tür", "9 $ACADVER 1 AC1021 9 $DWGCODEPAGE 3 ANSI_1252"), "Tür");
  EXPECT_EQ(name("\\U+03A9-\\M+182A0", "9 $ACADVER 1 AC1015"), "Ω-あ");
}

TEST(DxfUnits, TheHeadersExtentsAreIgnoredAndItsUnitCanBeOverruled) {
  const std::string file =
      dxf_file("0 LINE 370 50" + a_line, "", "", "9 $EXTMIN 10 1e20 20 1e20 9 $INSUNITS 70 1");
  const Drawing stated = read_dxf(file).drawing;
  EXPECT_EQ(stated.properties(), (Properties{.unit = Unit::in, .y_up = true, .layers = {{"0"}}}));
  EXPECT_DOUBLE_EQ(stated[0].style.width, 0.5 / 25.4);

  const Drawing corrected = read_dxf(file, {Unit::mm}).drawing;
  EXPECT_EQ(centre_line_bounds(corrected), (Box{{0, 0}, {1, 0}}));
  EXPECT_EQ(corrected[0].style.width, 0.5);
}

TEST(DxfUnits, OneThatWeLackIsConvertedAndReported) {
  const auto [drawing, losses] = read_dxf(dxf_file("0 LINE" + a_line, "", "", "9 $INSUNITS 70 10"));
  EXPECT_EQ(drawing.properties().unit, Unit::ft);
  EXPECT_EQ(drawing[0].b.x, 3);
  EXPECT_EQ(losses.count(Loss::converted_unit), 1);
}

TEST(DxfLosses, EachKindIsCounted) {
  const LossReport losses =
      read_dxf(
          dxf_file(
              "0 MTEXT 0 HATCH 0 DIMENSION 0 POINT 8 Defpoints 0 IMAGE 0 XLINE 0 INSERT 2 absent 0 "
              "INSERT 2 B 41 2 0 SPLINE 71 3 10 0 20 0 "
              "0 LINE 67 1" +
                  a_line + "0 LINE 6 dots 30 4" + a_line,
              "0 BLOCK 2 B 0 ATTDEF 0 LWPOLYLINE 43 1 10 0 20 0 10 1 20 0 0 ENDBLK"))
          .losses;
  for (const Loss kind : {Loss::text, Loss::fills, Loss::dimensions, Loss::points, Loss::images,
                          Loss::unknown, Loss::references, Loss::blocks, Loss::malformed,
                          Loss::paper_space, Loss::dashes, Loss::heights, Loss::stretched_widths}) {
    EXPECT_EQ(losses.count(kind), 1) << name_of(kind);
  }
}

TEST(DxfText, AFileAsProgramsReallyWriteItGivesTheSameDrawing) {
  const Drawing clean = read("0 LINE 10 0.5 20 0 11 1 21 2");
  for (const char* text :
       {"\xEF\xBB\xBF  0\r\nSECTION\r\n  2\r\nENTITIES\r\n  0\r\nLINE \r\n 10\r\n +5.0E-01\r\n "
        "11\r\n1\r\n 21\r\n2\r\n  0\r\nENDSEC\r\n  0\r\nEOF\x1a",
        "\n999\nmade by "
        "hand\n0\nsection\n2\nentities\n\n0\nline\n10\n0,5\n11\n1\n21\n2\n0\nendsec\n",
        "0\rSECTION\r2\rENTITIES\r0\rLINE\r102\r{APP\r10\r99\r102\r}\r10\r."
        "5\r11\r1\r21\r2\r0\rEOF\r"}) {
    EXPECT_TRUE(same_drawing(read_dxf(text).drawing, clean)) << text;
  }
}

TEST(DxfRefusals, NameThePlaceAndTheCause) {
  const auto reading = [](const std::string& text) { return [=] { read_dxf(text); }; };
  EXPECT_THAT(reading("Dear Sir,\n"), refuses("line 1", "group code"));
  EXPECT_THAT(reading("AC1032\1\2"), refuses("DWG"));
  EXPECT_THAT(reading("0\nLINE\n"), refuses("no SECTION"));
  EXPECT_THAT(reading("0\nSECTION\n2\nENTITIES\n0\nLINE\n10\n"), refuses("line 6", "cut short"));
  EXPECT_THAT(reading(dxf_file("0 LINE 10 ten")), refuses("line 24", "\"ten\""));
  EXPECT_THAT(reading(dxf_file("0 LINE 10 nan")), refuses("line 24", "not finite"));
  EXPECT_THAT(reading(dxf_file("0 CIRCLE 40 1e16")), refuses("line 24", "1e15"));
}

TEST(DxfLimits, ReferencesAreCountedBeforeTheyAreExpanded) {
  const auto nested = [](int depth, const std::string& array, const std::string& inside) {
    std::string blocks = "0 BLOCK 2 B1 " + inside + " 0 ENDBLK";
    for (int i = 2; i <= depth; ++i)
      blocks += fmt::format(" 0 BLOCK 2 B{} 0 INSERT 2 B{} {} 0 ENDBLK", i, i - 1, array);
    return [=] { return read(fmt::format("0 INSERT 2 B{}", depth), blocks).size(); };
  };
  EXPECT_EQ(nested(256, "", "0 LINE" + a_line)(), 1);
  EXPECT_THAT(nested(257, "", "0 LINE" + a_line), refuses("line", "256"));
  EXPECT_THAT(nested(12, "70 10 44 1", "0 LINE" + a_line), refuses("line", "20 million"));
  EXPECT_THAT(nested(12, "70 10 44 1", ""), refuses("20 million"));
  EXPECT_THAT(nested(2, "70 1000 71 1000 44 1 45 1", "0 CIRCLE 40 5"), refuses("20 million"));
  EXPECT_THAT(nested(3, "", "0 INSERT 2 B3"), refuses("holds itself"));
}

}  // namespace
}  // namespace linepick::test

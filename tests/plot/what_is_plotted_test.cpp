// Tests that a machine is sent only the lines that are visible and are meant to be plotted.
#include "support/dxf_text.hpp"
#include "support/gcode.hpp"
#include "support/patched_text.hpp"

namespace linepick::test {
namespace {

using testing::HasSubstr;

std::string sheet(const std::string& body) {
  return svg_file(body,
                  "xmlns:inkscape='http://www.inkscape.org/namespaces/inkscape' "
                  "width='100mm' height='100mm' viewBox='0 0 100 100'");
}

Drawing saved_and_reopened(const std::string& file, const std::vector<std::string>& steps) {
  return source_of(saved_in_place(file, steps).bytes)->drawing;
}

// To a thousandth of a millimetre.
Outlines plotted(const std::string& file, const std::vector<std::string>& steps = {}) {
  Outlines strokes = outlines_of(as_plotted(saved_and_reopened(file, steps)));
  for (Points& stroke : strokes) {
    for (Point& point : stroke)
      point = Point{std::round(point.x * 1000), std::round(point.y * 1000)} / 1000;
  }
  return strokes;
}

Outlines along_y(double y, const std::vector<std::pair<double, double>>& stretches) {
  Outlines strokes;
  for (const auto& [from, to] : stretches) strokes.push_back({{from, y}, {to, y}});
  return strokes;
}

TEST(WhatIsPlotted, LeavesOutNonPlottingLayersAndDefpoints) {
  const std::string file = dxf_file(
      "0 LINE 8 CUT 11 9 0 LINE 8 AXES 20 1 11 9 21 1 0 LINE 8 DefPoints 20 2 11 9 21 2", "",
      "0 TABLE 2 LAYER 0 LAYER 5 20 2 CUT 0 LAYER 5 21 2 AXES 290 0 0 ENDTAB", of_2004);
  EXPECT_EQ(plotted(file), along_y(0, {{0, 9}}));
  EXPECT_EQ(plotted(file, {"current-layer=AXES", "output", "current-layer=CUT", "no-output"}),
            along_y(1, {{0, 9}}));
  EXPECT_EQ(plotted(file, {"current-layer=DefPoints", "output"}).size(), 2);
  for (const char* format : {"svg", "dxf"})
    EXPECT_EQ(plotted(write_memory(source_of(file)->drawing, format).bytes), along_y(0, {{0, 9}}))
        << format;
}

TEST(WhatIsPlotted, GoesByTheNumberOrThePercentSignInALayersName) {
  const std::string file = sheet(
      svg_layer("outline", "<path d='M0 100H1'/>") + svg_layer("1 fine", "<path d='M0 100H2'/>") +
      svg_layer("%notes", "<path d='M0 100H3'/>") + svg_layer("5", "<path d='M0 100H4'/>") +
      svg_layer("4mm ply", "<path d='M0 100H5'/>"));
  std::string hpgl = written_for("hp7475a", source_of(file)->drawing);
  std::erase(hpgl, '\n');
  EXPECT_THAT(hpgl, HasSubstr("SP2;PU0,0;PD40,0;PU;SP1;PU0,0;PD80,0;PU;SP5;PU0,0;PD160,0;PU;SP3;"
                              "PU0,0;PD200,0;PU;SP0;"));
  EXPECT_EQ(plotted(file, {"current-layer=%notes", "output"}).size(), 5);
  EXPECT_THAT(
      [&] {
        written_for("hp7475a", saved_and_reopened(file, {"current-layer=5", "rename-layer=9 red"}));
      },
      refuses("asks for pen 9"));
}

TEST(WhatIsPlotted, NoOtherCommandSendsALayerToTheMachineOrLetsItHideACut) {
  const std::string file = sheet(svg_layer("Cut", "<path d='M0 5H90'/>") +
                                 svg_layer("%notes", "<rect x='20' width='9' height='9'/>" +
                                                         svg_layer("inner", "<path d='M0 7H9'/>")));
  for (const std::vector<std::string>& steps : std::vector<std::vector<std::string>>{
           {"split-by-color"},
           {"hide-covered"},
           {"current-layer=%notes", "delete-layer"},
           {"copy", "current-layer=inner", "delete-layer", "select-all", "delete", "paste"}})
    EXPECT_EQ(plotted(file, steps), along_y(5, {{0, 90}})) << steps.back();

  const Scratch folder;
  folder.write("a.svg", file);
  ASSERT_EQ(shell(folder, "linepick convert a.svg a.dxf --dxf-version r12").status, 0);
  EXPECT_EQ(plotted(read_bytes(folder / "a.dxf")), along_y(-5, {{0, 90}}));
  EXPECT_THAT(shell(folder, "linepick convert a.svg a.gcode --layer %notes").errors,
              testing::Not(HasSubstr("not sent")));
}

TEST(WhatIsPlotted, TakesOnePenForNamelessGroupsOfOneColour) {
  const Drawing drawing = source_of(sheet("<g><path d='M0 0H1'/></g><g><path d='M0 1H1' "
                                          "stroke='red'/></g><g><path d='M0 2H1'/></g>"))
                              ->drawing;
  EXPECT_EQ(plot::plot_of(drawing, plot::layers_to_plot(drawing)).pens.size(), 2);
}

TEST(WhatIsPlotted, MustNotLeaveThePageByMoreThanAMillimetre) {
  EXPECT_EQ(plotted(sheet("<path d='M-1 5H9'/>")), along_y(5, {{-1, 9}}));
  const std::string file = sheet(svg_layer("Rim", "<path d='M-8 5H9'/>"));
  for (const char* machine : {"grbl", "hp7475a"}) {
    EXPECT_THAT([&] { written_for(machine, saved_and_reopened(file, {"lock-layer"})); },
                refuses("\"Rim\"", "8 mm", "locked", "crop", "fit-page"));
  }
  EXPECT_EQ(plotted(file, {"crop"}), along_y(5, {{0, 9}}));
  EXPECT_EQ(plotted(file, {"fit-page"}), along_y(5, {{-8, 9}}));
}

TEST(WhatIsPlotted, InsideFirstPutsAnOutlineAfterTheLinesThatCrossIt) {
  EXPECT_EQ(
      plotted(sheet("<path d='M0 100V70H30V100Z'/><path d='M20 80H90'/>"), {"order=inside-first"})
          .back()
          .size(),
      5);
}

TEST(WhatIsPlotted, DashesStayWhereTheyWereWhateverIsCutAway) {
  const std::string file = sheet("<path d='M0 9H13H40' stroke-dasharray='6 4'/>");
  const Outlines rest = along_y(9, {{13, 16}, {20, 26}, {30, 36}});
  EXPECT_EQ(plotted(file, {"crop=13,0,50,50"}), rest);
  EXPECT_EQ(plotted(file, {"cut-out=-1,0,14,50"}), rest);
  EXPECT_EQ(plotted(file, {"select=2,9", "delete"}), rest);
  EXPECT_EQ(plotted(sheet("<clipPath id='c'><rect x='13' width='50' height='50'/></clipPath>"
                          "<path d='M0 9H40' stroke-dasharray='6 4' clip-path='url(#c)'/>")),
            rest);
}

TEST(WhatIsPlotted, APerforationNeverBecomesAFullCut) {
  EXPECT_EQ(plotted(sheet("<path d='M0 9H60' pathLength='4' stroke-dasharray='1'/>")),
            along_y(9, {{0, 15}, {30, 45}}));
  EXPECT_EQ(plotted(dxf_file("0 LINE 6 dashed 11 30", "", "", of_2004)),
            along_y(0, {{0, 12.7}, {19.05, 30}}));
  EXPECT_EQ(plotted(dxf_file("0 LINE 6 Solid 11 30", "", "", of_2004)), along_y(0, {{0, 30}}));
  const std::string unknown = dxf_file("0 LINE 6 FOLD 11 30", "", "", of_2004);
  EXPECT_THAT([&] { plotted(unknown); }, refuses("does not define", "dashes=solid"));
  EXPECT_EQ(plotted(unknown, {"dashes=solid"}), along_y(0, {{0, 30}}));
}

TEST(WhatIsPlotted, IsWhatMasksClipsAndViewportsLeave) {
  const auto expect_cut_short = [](const std::string& body) {
    EXPECT_EQ(plotted(sheet(body)), along_y(9, {{10, 30}})) << body;
  };
  const std::string line = "<path d='M10 9H90V50' mask='url(#m)'/>";
  const std::string white = "<rect width='99' height='99' fill='white' stroke='none'/>";
  expect_cut_short("<mask id='m'><rect width='30' height='99' stroke='none' fill='white'/></mask>" +
                   line);
  expect_cut_short("<mask id='m' x='0' width='25%'>" + white + "</mask>" + line);
  expect_cut_short("<mask id='m' maskUnits='userSpaceOnUse' stroke='none'>" + white +
                   "<rect x='30' width='99' height='99' fill='black'/></mask><g "
                   "mask='url(#m)'><path d='M10 9H90'/></g>");
  expect_cut_short(
      "<clipPath id='c' clipPathUnits='objectBoundingBox'><rect width='.25' "
      "height='.5'/></clipPath>"
      "<path d='M10 9H90V50' clip-path='url(#c)'/>");
  expect_cut_short("<svg width='30' height='50'><path d='M10 9H90'/></svg>");
  EXPECT_THAT(
      [] {
        plotted(sheet(
            "<clipPath id='c'><text>A</text></clipPath><path d='M0 0H9' clip-path='url(#c)'/>"));
      },
      refuses("cannot follow"));
}

TEST(WhatIsPlotted, IsWhatAStyleSheetLeaves) {
  for (const char* selector : {"[data-role=guide]", "path[data-role^='gu']", "path:last-child",
                               "path:nth-child(2)", "path:not(.cut)", ".cut + path", ".cut ~ *",
                               "g :is([data-role], circle)", ".no\\:cut", "#\\32 nd"}) {
    EXPECT_EQ(plotted(sheet(
                  fmt::format("<style>{}{{display:none}}</style><g><path class='cut' d='M0 1H9'/>"
                              "<path id='2nd' class='no:cut' data-role='guide' d='M0 2H9'/></g>",
                              selector))),
              along_y(1, {{0, 9}}))
        << selector;
  }
}

TEST(WhatIsPlotted, AShapeTurnsAboutItsOwnBoxIfItSaysSo) {
  EXPECT_EQ(
      plotted(sheet(
          "<path d='M40 20H60V30' "
          "style='transform-box:fill-box;transform-origin:center;transform:rotate(180deg)'/>")),
      (Outlines{{{60, 30}, {40, 30}, {40, 20}}}));
}

TEST(WhatIsPlotted, IsWhatAClippedBlockShows) {
  const std::string file =
      dxf_file("0 INSERT 5 A 102 {ACAD_XDICTIONARY 360 B 102 } 2 RAIL 10 5 20 0",
               "0 BLOCK 2 RAIL 0 LINE 11 50 0 LINE 20 9 11 50 21 9 0 ENDBLK", "", of_2004,
               "0 DICTIONARY 5 B 330 A 3 ACAD_FILTER 360 C 0 DICTIONARY 5 C 330 B 3 SPATIAL 360 D "
               "0 SPATIAL_FILTER 5 D 330 C 70 2 10 10 20 -1 10 30 20 1 71 1");
  EXPECT_EQ(plotted(file), along_y(0, {{15, 35}}));
  EXPECT_EQ(plotted(file, {"move=1,2"}), along_y(2, {{16, 36}}));
  EXPECT_EQ(plotted(file, {"color=red"}), along_y(0, {{15, 35}}));
}

TEST(WhatIsPlotted, HasAMultilinesWallsAndAFacesVisibleEdges) {
  const auto corner = [](int x) {
    return fmt::format(" 11 {} 21 0 12 1 22 0 13 0 23 1 74 2 41 2 41 0 75 0 74 2 41 -1 41 0 75 0",
                       x);
  };
  const std::string walls =
      dxf_file("0 MLINE 5 A 71 1 72 2 73 2 10 0 20 0" + corner(0) + corner(40), "", "", of_2004);
  EXPECT_EQ(plotted(walls), (Outlines{{{0, 2}, {40, 2}}, {{0, -1}, {40, -1}}}));
  EXPECT_EQ(plotted(walls, {"select=9,2", "delete"}), along_y(-1, {{0, 40}}));
  EXPECT_EQ(plotted(dxf_file("0 3DFACE 5 A 10 0 20 0 11 4 21 0 12 4 22 3 13 0 23 3 70 8", "", "",
                             of_2004)),
            (Outlines{{{0, 0}, {4, 0}, {4, 3}, {0, 3}}}));
}

TEST(WhatIsPlotted, ComesInTheOrderOfADxfsSortTableWhichRaiseRewrites) {
  const std::string file =
      dxf_file("0 LINE 5 A 330 1F 20 1 11 9 21 1 0 LINE 5 B 330 1F 20 2 11 9 21 2", "",
               "0 TABLE 2 BLOCK_RECORD 0 BLOCK_RECORD 5 1F 2 *Model_Space 0 ENDTAB", of_2004,
               "0 SORTENTSTABLE 5 30 330 2F 100 AcDbSortentsTable 330 1F 331 A 5 B 331 B 5 A");
  EXPECT_EQ(plotted(file), (Outlines{{{0, 2}, {9, 2}}, {{0, 1}, {9, 1}}}));
  EXPECT_EQ(plotted(file, {"select=4,2", "raise-to-top"}),
            (Outlines{{{0, 1}, {9, 1}}, {{0, 2}, {9, 2}}}));
}

TEST(WhatIsPlotted, AHoleThatIsDrawnTwiceIsNotHatched) {
  const std::string hole = "<rect x='20' y='20' width='20' height='20'/>";
  const std::string file = sheet("<rect width='60' height='60'/>" + hole + hole);
  for (const Segment& line : segments_of(saved_and_reopened(file, {"hatch=0,3"})))
    EXPECT_FALSE(Box({21, 21}, {39, 39}).contains(midpoint(line.a, line.b))) << line.a;
}

}  // namespace
}  // namespace linepick::test

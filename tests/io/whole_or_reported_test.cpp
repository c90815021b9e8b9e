// Tests that whatever a file holds is either kept by a save or named in the loss report.
#include <linepick/io/csv/csv.hpp>
#include <linepick/io/dxf/dxf.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/io/maze/maze.hpp>
#include <linepick/io/svg/svg.hpp>

#include "support/drawings.hpp"
#include "support/dxf_text.hpp"
#include "support/svg_text.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Key;

const std::string svg_line = "<line x2='1'/>";
const std::string dxf_line = "0 LINE 11 10 ";

TEST(WhatASaveWouldErase, IsALossInSvg) {
  using enum Loss;
  for (const auto& [body, kind] : std::vector<std::pair<std::string, Loss>>{
           {"<title>Plate</title>", metadata},
           {"<metadata><rdf:RDF/></metadata>", metadata},
           {"<!-- seed 7 -->", metadata},
           {"<?plotter fast?>", metadata},
           {"stray words", metadata},
           {"<line id='slot' x2='1'/>", names},
           {"<line class='cut' x2='1'/>", names},
           {"<line inkscape:label='slot' x2='1'/>", names},
           {"<g inkscape:groupmode='layer' inkscape:label='red' id='layer7'/>", names},
           {"<sodipodi:namedview><sodipodi:guide/></sodipodi:namedview>", guides},
           {"<sodipodi:namedview><inkscape:page/><inkscape:page/></sodipodi:namedview>", pages},
           {"<sodipodi:namedview/>", settings},
           {"<plotdata xmlns='urn:plotter'/>", extended_data},
           {"<symbol><line x2='1'/></symbol>", definitions},
           {"<defs><line x2='1'/></defs>", definitions},
           {"<style>circle{stroke:red}</style>", definitions},
           {"<switch><line x2='1'/><line x2='2'/></switch>", definitions},
           {"<line data-power='80' x2='1'/>", attributes},
           {"<line style='mix-blend-mode:multiply' x2='1'/>", filters},
           {"<line r='3' x2='1'/>", attributes},
           {"<line type='cut' x2='1'/>", attributes},
           {"<line stroke='red icc-color(CutContour,1)' x2='1'/>", attributes},
           {"<svg viewBox='0 0 9'/>", attributes},
           {"<line style='--power:80' x2='1'/>", definitions},
           {"<g inkscape:groupmode='layer' display='none'><g inkscape:groupmode='layer'/></g>",
            settings},
           {"<a href='elsewhere'><line x2='1'/></a>", attributes},
           {"<circle r='0'/>", unpainted},
           {"<line display='none' x2='1'/>", hidden_objects},
           {"<path d='M0 0H1V1' stroke-dasharray='1' pathLength='9'/>", attributes}}) {
    EXPECT_THAT(read_svg(svg_file(svg_line + body)).losses.counts(), Contains(Key(kind))) << body;
  }
}

TEST(WhatASaveWouldErase, IsALossInDxf) {
  using enum Loss;
  for (const auto& [text, kind] : std::vector<std::pair<std::string, Loss>>{
           {dxf_file(dxf_line + "1001 CAM 1040 80"), extended_data},
           {dxf_file(dxf_line + "102 {ACAD_XDICTIONARY 360 2F 102 }"), extended_data},
           {dxf_file(dxf_line, "", "0 LAYER 2 cut 1001 CAM 1000 deep"), extended_data},
           {dxf_file(dxf_line, "0 BLOCK 2 BOLT " + dxf_line + "0 ENDBLK"), definitions},
           {dxf_file(dxf_line + "999 remark"), metadata},
           {"999\nmade by hand\n" + dxf_file(dxf_line), metadata},
           {dxf_file(dxf_line + "430 RAL$Red"), attributes},
           {dxf_file(dxf_line, "", "0 LAYER 2 cut 70 2"), attributes},
           {dxf_file("0 LWPOLYLINE 70 128 10 0 20 0 10 9 20 0"), attributes},
           {dxf_file("0 LWPOLYLINE 43 1.5 370 25 10 0 20 0 10 9 20 0", "", "", "9 $INSUNITS 70 4"),
            attributes},
           {dxf_file(dxf_line + "6 FENCE"), dashes},
           {dxf_file(dxf_line, "", "", "9 $INSUNITS 70 19"), settings},
           {dxf_file(dxf_line + "60 1"), hidden_objects},
           {dxf_file(dxf_line + "0 VIEWPORT"), settings},
           {dxf_file(dxf_line, "", "", "9 $DIMSCALE 40 50"), settings},
           {dxf_file(dxf_line, "", "0 STYLE 2 Standard 3 arial.ttf"), settings},
           {dxf_file(dxf_line + "8 cut", "", "0 LAYER 2 0 62 3"), settings}}) {
    EXPECT_THAT(read_dxf(text).losses.counts(), ElementsAre(Key(kind))) << text;
  }
}

TEST(WhatASaveWouldErase, IsALossInCsv) {
  EXPECT_EQ(read_csv(",x1,y1,x2,y2\nslot,0,0,1,1").losses.count(Loss::columns), 1);
  EXPECT_EQ(read_csv("x1,y1,x2,y2,path\n0,0,1,1,slot").losses.count(Loss::names), 1);
  EXPECT_EQ(read_csv("x1,y1,x2,y2,path\n0,0,1,1,1017").losses.count(Loss::names), 1);
  EXPECT_EQ(read_csv("x1 (yd),y1,x2,y2\n0,0,1,1").losses.count(Loss::unit), 1);
  EXPECT_EQ(read_csv("x1,y1,x2,y2,cap,path\n0,0,1,1,butt,1\n1,1,2,0,square,1").losses.counts(),
            (std::map<Loss, std::size_t>{{Loss::caps, 1}}));
  EXPECT_THAT(read_csv(",x1,y1,x2,y2\n,0,0,1,1").losses.counts(), IsEmpty());
}

TEST(WhatASaveWouldErase, IsNothingInAPlainFileOrInOneOfOurOwn) {
  EXPECT_THAT(
      read_svg(
          svg_file(
              "<defs/><g id='red'><g transform='scale(2)'><rect width='1' height='1'/></g></g>",
              "version='1.1' x='0' y='0' xml:space='preserve'"))
          .losses.counts(),
      IsEmpty());
  Dice dice(3);
  const Drawing any = random_drawing(dice, 100, 50, {.unit = Unit::in});
  for (const Format& format : formats()) {
    if (format.read == nullptr || format.write == nullptr) continue;
    const Drawing drawing = format.extension == ".maze" ? generate_maze(4, 3, 1) : any;
    EXPECT_THAT(
        format.read(write_text(drawing, format.write), {}, nullptr).losses.sentences(Unit::in),
        IsEmpty())
        << format.extension;
  }
}

TEST(WhatASaveWouldErase, KeepsTheFileFromBeingOverwritten) {
  const Scratch folder;
  for (const auto& [name, text] :
       {std::pair<std::string, std::string>{"a.svg", svg_file("<title>Plate</title>" + svg_line)},
        {"a.dxf", dxf_file(dxf_line + "1001 CAM 1040 80")},
        {"a.csv", "x1 (in),y1,x2,y2\n0,0,1,1\n"}}) {
    folder.write(name, text);
    for (const char* command : {"linepick convert {0} ./{0}", "linepick convert {0} {0} --unit in",
                                "linepick check {0} --fix {0} --lines-only"}) {
      const Outcome outcome = shell(folder, fmt::format(fmt::runtime(command), name));
      EXPECT_EQ(outcome.status, 2) << name;
      EXPECT_THAT(outcome.errors, HasSubstr("not overwritten"));
      EXPECT_EQ(read_bytes(folder / name), text);
    }
  }
}

TEST(NothingAtAll, IsSaid) {
  const Scratch folder;
  folder.write("words.svg", svg_file("<foreignObject>Hello</foreignObject>"));
  EXPECT_THAT(shell(folder, "linepick info words.svg").errors, HasSubstr("Nothing was read"));
  EXPECT_THAT(
      read_file(folder.write("off.dxf", dxf_file(dxf_line + "60 1", "", "", "9 $INSUNITS 70 4")))
          .losses.notices(),
      ElementsAre(HasSubstr("hidden layers")));
}

std::vector<std::string> outline_of_layers(const Drawing& drawing) {
  std::vector<std::string> names;
  for (const Layer& one : drawing.properties().layers)
    names.push_back(std::string(drawing.layer(names.size()).depth, '>') + one.name);
  return names;
}

TEST(SavedSublayers, StayInsideTheirLayers) {
  const std::string faint = "<line x2='1' stroke-opacity='.5' stroke-miterlimit='9'/>";
  const Drawing drawing =
      read_svg(svg_file(svg_layer("1 red", faint + "<line x2='1' display='none'/>" +
                                               svg_layer("hatch", svg_layer("fine", svg_line)) +
                                               svg_line) +
                        svg_layer("%notes", svg_layer("guides", svg_line), "display='none'")))
          .drawing;
  const auto expected =
      ElementsAre("1 red", ">Hidden", ">hatch", ">>fine", ">1 red", "%notes", ">guides");
  EXPECT_THAT(outline_of_layers(drawing), expected);
  const ReadResult back = read_svg(write_text(drawing, write_svg));
  EXPECT_THAT(outline_of_layers(back.drawing), expected);
  EXPECT_TRUE(same_drawing(back.drawing, drawing));
  EXPECT_THAT(back.losses.counts(), IsEmpty());

  const Scratch folder;
  for (const char* flat : {"a.dxf", "a.csv"})
    EXPECT_GT(write_file(folder / flat, drawing).count(Loss::layer_details), 0);
}

TEST(SavedSublayers, ThatShowInsideAHiddenLayerAreSavedOutsideItAndReported) {
  const Drawing drawing =
      read_svg(svg_file(svg_layer("off", svg_layer("on", svg_line, "visibility='visible'"),
                                  "visibility='hidden'")))
          .drawing;
  const Scratch folder;
  EXPECT_EQ(write_file(folder / "a.svg", drawing).count(Loss::layer_details), 1);
  EXPECT_TRUE(same_drawing(read_file(folder / "a.svg").drawing, drawing));
}

}  // namespace
}  // namespace linepick::test

// Tests machine profiles, the G-code, HPGL and DXF that are written for them, and the estimate of
// plotting time. A G-code interpreter, hp2xx and ezdxf read the output back.
#include <regex>

#include <fmt/core.h>

#include <linepick/editor/export/export.hpp>
#include <linepick/io/io.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/plot/machine/plot_files.hpp>
#include <linepick/plot/machine/profile.hpp>
#include <linepick/plot/schedule.hpp>

#include "support/curves.hpp"
#include "support/gcode.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

using plot::Machine;
using testing::HasSubstr;

Machine built_in(const std::string& name) {
  return plot::machine_named(name, {});
}

Drawing on_a_page(std::string_view shapes, Point size = {100, 50}) {
  return read_memory(
             fmt::format(
                 R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" )"
                 R"(width="{0}mm" height="{1}mm" viewBox="0 0 {0} {1}" fill="none" stroke="black">{2}</svg>)",
                 size.x, size.y, shapes),
             "svg")
      .drawing;
}

class ForAMachine : public testing::Test {
 protected:
  std::string written(const Drawing& drawing, const Machine& machine) {
    notes = write_plot_files(machine, drawing,
                             std::array{plot::LayerFile{file, plot::layers_to_plot(drawing)}});
    return read_bytes(file);
  }
  auto writing(const Drawing& drawing, const Machine& machine) {
    return [=, this] { written(drawing, machine); };
  }

  static Drawing placed(const Drawing& drawing) {
    const Transform frame = plot::plot_of(drawing, {}).frame;
    DrawingBuilder builder;
    for (const Segment& line : finely(drawing, 0.001))
      builder.polyline({frame(line.a), frame(line.b)});
    return std::move(builder).finish();
  }

  Scratch folder;
  fs::path file = folder / "plot";
  std::vector<std::string> notes;
};

TEST_F(ForAMachine, GcodeIsInMmFromTheBottomLeftWithAPauseBetweenPens) {
  const Drawing drawing = on_a_page(
      R"(<path d="M10 10H20.00001A5 5 0 0 1 25 15"/><path d="M0.00001 50h0" stroke="red" stroke-linecap="round"/><path d="M1 1L2 2"/>)");
  EXPECT_EQ(written(drawing, built_in("grbl")),
            "G21\nG90\nG17\nG94\nG0 Z3\n"
            "(Pen 1: Layer 1, colour 000000)\n"
            "G0 X10 Y40\nG1 Z0 F1500\nG1 X20 Y40 F3000\nG2 X25 Y35 I0 J-5\nG0 Z3\n"
            "G0 X1 Y49\nG1 Z0 F1500\nG1 X2 Y48 F3000\nG0 Z3\n"
            "(Pen 2: Layer 1, colour ff0000)\nM0\n"
            "G0 X0 Y0\nG1 Z0 F1500\nG1 X0 Y0 F3000\nG0 Z3\n"
            "G0 X0 Y0\nM2\n");
  EXPECT_THAT(notes,
              testing::ElementsAre(R"(Pen 1 is #000000 of "Layer 1", 2 is #ff0000 of "Layer 1")"));
  EXPECT_THAT(written(drawing, built_in("grbl-servo")),
              HasSubstr("G0 X1 Y49\nM3 S90\nG4 P0.15\nG1 X2 Y48 F3000\nM5\nG4 P0.15\n"));
}

TEST_F(ForAMachine, HpglIsInFortiethsOfAMillimetre) {
  EXPECT_EQ(written(on_a_page(R"(<path d="M10 10H20V11"/><path d="M1 49h0.001" stroke="red"/>)"),
                    built_in("hp7475a")),
            "IN;\nPA;\nVS20;\nSP1;\nPU400,1600;\nPD800,1600,800,1560;\nPU;\nSP2;\nPU40,40;\nPD40,"
            "40;\nPU;\nSP0;\n");
}

TEST_F(ForAMachine, GcodeDrawsAnyCurveEitherWayUpWithOrWithoutArcs) {
  for (unsigned seed = 1; seed <= 4; ++seed) {
    Dice dice(seed);
    const Drawing drawing = random_curves(dice, 8, 6, {.unit = Unit::cm, .y_up = seed % 2 == 0});
    Machine machine = built_in("grbl");
    machine.arcs = seed < 4;
    const std::string gcode = written(drawing, machine);
    EXPECT_EQ(gcode.find(" I") != std::string::npos, machine.arcs);
    EXPECT_LT(distance_between(drawn_by(gcode), placed(drawing), 0.01), 0.03);
  }
}

TEST_F(ForAMachine, AnArcTooShortToRoundIsNotMadeAWholeCircle) {
  EXPECT_LT(true_length(drawn_by(written(on_a_page(R"(<path d="M10 10A20 20 0 0 1 10.0003 10"/>)"),
                                         built_in("grbl")))),
            0.01);
}

TEST_F(ForAMachine, Hp2xxUnderstandsEveryWordAndDrawsTheSameLines) {
  Dice dice(5);
  const Drawing drawing = random_curves(dice, 6, 80);
  written(drawing, built_in("hpgl"));
  const Outcome outcome = shell(folder, "hp2xx -t -m gpt -f - plot");
  ASSERT_THAT(outcome.errors, HasSubstr("command(s) ignored: 0\nUnexpected event(s):  0"));
  DrawingBuilder builder;
  std::istringstream lines(outcome.out);
  bool is_down = false;
  for (std::string line; std::getline(lines, line);) {
    if (line == "#PU" || line == "#PD") is_down = line == "#PD";
    if (Point point; std::istringstream(line) >> point.x >> point.y)
      is_down ? builder.line_to(point) : builder.move_to(point);
  }
  EXPECT_LT(distance_between(std::move(builder).finish(), placed(drawing), 0.01), 0.06);
}

TEST_F(ForAMachine, DashesAreDrawnAsDashesAndWhatDoesNotShowIsNot) {
  const Drawing drawn = drawn_by(written(
      on_a_page(R"(<path d="M0 0H10" stroke-dasharray="3 2"/><path d="M0 5H9" stroke-opacity="0"/>)"
                R"(<g inkscape:groupmode="layer" display="none"><path d="M0 9H9"/></g>)"),
      built_in("grbl")));
  EXPECT_EQ(outlines_of(drawn), (Outlines{{{0, 50}, {3, 50}}, {{5, 50}, {8, 50}}}));
}

TEST_F(ForAMachine, ALayersNameIsOnlyEverAHarmlessCommentOrPartOfAFilesName) {
  const auto named = [](const std::string& name) {
    return drawing_of({{{0, 0}, {1, 1}}}, {.unit = Unit::mm, .layers = {{name}}});
  };
  const std::regex comment(R"(\(Pen 1: [A-Za-z0-9 ._-]{0,40}, colour 000000\)\n)");
  for (const std::string& name :
       std::vector<std::string>{")\nM3 S1000\r(", "stop!?~\x18", "MSG, é%;$H", "../../x",
                                "\x03;PD9,9;", std::string(300, 'x')}) {
    for (const char* machine : {"grbl", "hpgl"})
      EXPECT_EQ(std::regex_replace(written(named(name), built_in(machine)), comment, ""),
                std::regex_replace(written(named("a"), built_in(machine)), comment, ""));
    const fs::path own =
        list_export_files(named(name), {.path = file, .one_file_a_layer = true}).at(0).path;
    EXPECT_EQ(own.parent_path(), folder.path());
    EXPECT_LT(own.filename().string().size(), 80);
  }
}

TEST_F(ForAMachine, WhatItCannotPlotIsRefusedAndNoFileIsWritten) {
  const Machine hp = built_in("hp7475a");
  EXPECT_THAT(writing(drawing_of({{{0, 0}, {1, 1}}}), hp), refuses("no unit"));
  EXPECT_THAT(writing(on_a_page(""), hp), refuses("no lines"));
  EXPECT_THAT(writing(on_a_page(R"(<path d="M-1 0H276.01"/>)", {277, 50}), hp),
              refuses("bed", "276 x 193 mm", "from -1 to 276.1 across", "To shrink"));
  EXPECT_THAT(writing(on_a_page(R"(<path d="M0 0V250"/>)", {100, 250}), hp),
              refuses("would fit turned"));
  // Only the top of it is too high, between two of its chords' ends.
  EXPECT_THAT(writing(on_a_page(R"(<path d="M10 10A5 5 0 0 1 19.2 9.9"/>)", {100, 200}), hp),
              refuses("bed"));
  EXPECT_THAT(writing(on_a_page(R"(<path d="M0 0H1e9"/>)", {1e9, 50}), built_in("grbl")),
              refuses("10 km"));
  std::string seven;
  for (int pen = 0; pen < 7; ++pen)
    seven += fmt::format(R"(<path d="M0 0H1" stroke="#00{}"/>)", pen);
  EXPECT_THAT(writing(on_a_page(seven), hp), refuses("7 pens", "holds 6"));
  EXPECT_TRUE(fs::is_empty(folder.path()));

  written(on_a_page(R"(<path d="M0 0H276"/>)", {275.5, 50}), hp);
  EXPECT_THAT(notes, testing::ElementsAre(HasSubstr("off the page")));
}

TEST_F(ForAMachine, DxfIsInMmAtPositiveCoordinatesAndEzdxfAgrees) {
  for (unsigned seed = 1; seed <= 4; ++seed) {
    Dice dice(seed);
    const Drawing drawing = random_curves(dice, 12, 3, {.unit = Unit::in, .y_up = seed > 2});
    const std::string text = written(drawing, built_in(seed % 2 == 0 ? "dxf" : "dxf-r12"));
    EXPECT_THAT(text, HasSubstr(seed % 2 == 0 ? "AC1021" : "AC1009"));
    const Drawing back = read_memory(text, "dxf").drawing;
    EXPECT_EQ(back.properties().unit, Unit::mm);
    EXPECT_THAT(visible_extent(back).min, is_at(0, 0, 0.011));
    const Outcome theirs = shell(
        folder, "P='" LINEPICK_TESTS "/io/ezdxf_peer.py'; /usr/bin/python3 \"$P\" lines plot");
    ASSERT_EQ(theirs.status, 0) << theirs.errors;
    EXPECT_LT(distance_between(read_memory(theirs.out, "csv").drawing, placed(drawing), 0.01),
              0.06);
  }
}

TEST(AProfile, TakesWhatItLeavesOutFromTheMachineThatItIsBasedOn) {
  Machine expected = built_in("grbl-servo");
  expected.name = "mine";
  expected.bed = {297, 210};
  expected.pen_up = {"M3 S30", "G4 P0.2"};
  for (const char* text :
       {R"({"based_on": "grbl-servo", "bed": [297, 210], "pen_up": ["M3 S30", "G4 P0.2"]})",
        "\xEF\xBB\xBF// mine\r\n{\"Based-On\": \"GRBL servo\", \"name\": \"x\", \"language\": "
        "\"G-code\", "
        R"("BED": [297.0, 2.1e2], "penUp": " M3 S30\r\n\nG4 P0.2"})"})
    EXPECT_EQ(plot::read_profile(text, "mine"), expected);
}

TEST(AProfile, ThatIsInvalidIsRefusedWithTheCause) {
  const std::string grbl = R"({"based_on": "grbl", )";
  for (const auto& [text, cause] : std::vector<std::pair<std::string, const char*>>{
           {"", "empty"},
           {"{\n\"bed\": }", "line 2"},
           {"[1]", "JSON object"},
           {"{}", "language"},
           {R"({"language": "logo"})", "gcode, hpgl"},
           {R"({"language": "gcode", "pen_up": "M5"})", "pen_down"},
           {R"({"based_on": "hpgl", "pen_up": "PU;"})", "\"pen_up\" is not known"},
           {R"({"based_on": "hpgl", "pens": 1.5})", "whole number"},
           {grbl + R"("language": "hpgl"})", "based on"},
           {grbl + R"("bde": [1, 1]})", "\"bde\" is not known"},
           {grbl + R"("bed": [1, 1], "Bed": null})", "twice"},
           {grbl + R"("bed": [297]})", "bed must be"},
           {grbl + R"("bed": [297, -1]})", "bed must be"},
           {grbl + R"("draw_speed": 0})", "draw_speed must be"},
           {grbl + R"("draw_speed": "fast"})", "draw_speed must be"},
           {grbl + R"("draw_speed": 1e999})", "not JSON"},
           {grbl + R"("arcs": "no"})", "true or false"},
           {grbl + R"("end": [5]})", "end must be text"},
           {grbl + R"("start": "\u0018"})", "ASCII"},
           {std::string(100'000, '['), "nested"}})
    EXPECT_THAT([&text = text] { plot::read_profile(text, "bad"); }, refuses(cause))
        << text.substr(0, 80);
}

TEST(ASchedule, SpeedsUpAndSlowsDownAndStopsOnlyAtSharpCorners) {
  const Machine machine{
      .name = "", .draw_speed = 600, .travel_speed = 1200, .acceleration = 10, .lift_seconds = 1};
  const auto schedule = [&](std::string_view shapes) {
    const Drawing drawing = on_a_page(shapes);
    return schedule_of(plot::plot_of(drawing, plot::layers_to_plot(drawing)), machine);
  };
  // At 10 mm/s, a start and a stop cost a second between them. At 20 they cost two.
  EXPECT_NEAR(schedule(R"(<path d="M0 50H1H50H100"/>)").total.seconds, 1 + 11, 1e-9);
  EXPECT_NEAR(schedule(R"(<path d="M0 50H50H0"/>)").total.seconds, 1 + 12, 1e-9);
  EXPECT_NEAR(schedule(R"(<path d="M0 50H2.5"/>)").total.seconds, 1 + 1, 1e-9);

  const plot::Schedule two = schedule(R"(<path d="M0 50H20"/><path d="M80 50H100"/>)");
  EXPECT_NEAR(two.total.seconds, 2 + 3 + 5 + 3, 1e-9);
  EXPECT_NEAR(two.total.travel, 60, 1e-9);
  EXPECT_NEAR(two.total.length, 40, 1e-9);
  EXPECT_EQ(two.total.lifts, 2);
  EXPECT_TRUE(two.at(2).is_pen_down);
  EXPECT_THAT(two.at(2).place, is_at(10, 50));
  EXPECT_FALSE(two.at(6.5).is_pen_down);
  EXPECT_THAT(two.at(6.5).place, is_at(50, 50));
  EXPECT_EQ(two.at(13).entries_done, 2);
}

}  // namespace
}  // namespace linepick::test

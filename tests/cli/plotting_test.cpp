// Tests the command line's output for plotters and cutters, by running the program.
#include <nlohmann/json.hpp>

#include <linepick/io/io.hpp>

#include "support/curves.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

using testing::HasSubstr;

class PlottingByCommand : public testing::Test {
 protected:
  PlottingByCommand() {
    DrawingBuilder builder;
    builder.properties.unit = Unit::mm;
    builder.add_layer({"Black"});
    builder.polyline({{0, 0}, {10, 0}});
    builder.polyline({{13, 4}, {20, 4}, {20, 9}});
    builder.add_layer({"Red / 2"});
    builder.polyline({{50, 20}, {60, 20}});
    builder.add_layer({"Notes", false});
    builder.polyline({{1, 1}, {2, 2}});
    builder.polyline({{8, 8}, {9, 9}});
    write_file(folder / "in.svg", std::move(builder).finish());
  }

  Outcome run(const std::string& arguments) const {
    return shell(folder, "export XDG_CONFIG_HOME=\"$PWD\"; linepick " + arguments);
  }

  Scratch folder;
};

TEST_F(PlottingByCommand, InfoGivesTravelAndLiftsWithinEachVisibleLayer) {
  const auto facts = nlohmann::json::parse(run("info in.svg --json").out);
  EXPECT_EQ(facts["travel"], 5);
  EXPECT_EQ(facts["lifts"], 3);
}

TEST_F(PlottingByCommand, EachLayersFileLinesUpWithTheWhole) {
  EXPECT_EQ(run("convert in.svg out.GCODE --each-layer").out,
            "out-1-Black.GCODE\nout-2-Red___2.GCODE\n");
  ASSERT_EQ(
      run("convert in.svg all.gcode && linepick convert in.svg red.gcode --layer 'red / 2'").status,
      0);
  EXPECT_EQ(read_bytes(folder / "red.gcode"), read_bytes(folder / "out-2-Red___2.GCODE"));
  for (const char* name : {"all.gcode", "red.gcode"})
    EXPECT_THAT(read_bytes(folder / name), HasSubstr("G0 X50 Y0\n"));
  EXPECT_THAT(read_bytes(folder / "out-1-Black.GCODE"), HasSubstr("G0 X0 Y20\n"));
}

TEST_F(PlottingByCommand, ALayerCanBeTakenInAnyFormatEvenIfItIsHidden) {
  for (const std::string name : {"notes.svg", "notes.dxf", "notes.csv"}) {
    ASSERT_EQ(run("edit in.svg " + name + " --layer Notes").status, 0);
    EXPECT_EQ(read_file(folder / name).drawing.visible_ids().size(), 2) << name;
    EXPECT_EQ(read_file(folder / name).drawing.size(), 2) << name;
  }
}

TEST_F(PlottingByCommand, R12HasOnlyItsOwnEntitiesAndNamesAndKeepsCirclesAndArcs) {
  const Drawing drawing = curved(
      R"(<circle r="5"/><path d="M0 0A5 5 0 0 0 10 0"/><path d="M0 0A5 5 0 0 1 10 0"/><path d="M0 0Q5 5 9 0"/><path d="M0 0.0000001H1"/>)");
  write_file(folder / "curves.svg", drawing);
  const Outcome outcome =
      run("convert curves.svg old.dxf --dxf-version R12 && /usr/bin/python3 -c '"
          "import ezdxf; d = ezdxf.readfile(\"old.dxf\"); print(d.dxfversion, "
          "len(d.audit().errors), *(e.dxftype() for e in d.modelspace()))'");
  EXPECT_EQ(outcome.out, "AC1009 0 CIRCLE ARC POLYLINE POLYLINE LINE\n");
  EXPECT_THAT(outcome.errors, HasSubstr("Curves turned into straight lines"));
  EXPECT_THAT(read_bytes(folder / "old.dxf"),
              testing::AllOf(HasSubstr("\nLAYER_1\n"), HasSubstr("\n-0.0000001\n")));
  const Drawing back = read_file(folder / "old.dxf").drawing;
  EXPECT_THAT(lines_of(back)[1].at(0.5), is_at(5, -5));
  EXPECT_THAT(lines_of(back)[2].at(0.5), is_at(5, 5));
}

TEST_F(PlottingByCommand, WhatCannotBeDoneIsNamedAndNothingIsWritten) {
  folder.write("bad.json", R"({"based_on": "grbl", "bed": "A4"})");
  fs::create_directories(folder / "linepick/machines");
  folder.write("linepick/machines/tiny.json", R"({"based_on": "grbl", "bed": [30, 30]})");
  const std::string before = read_bytes(folder / "in.svg");
  for (const auto& [arguments, cause] :
       {std::pair{"out.gcode --machine bad.json", "bad.json: bed must be"},
        {"out.gcode --machine axidraw", "hp7475a"},
        {"out.gcode --machine hp7475a", "must end in .hpgl"},
        {"out.gcode --machine tiny --each-layer", "leave the bed of tiny"},
        {"out.gcode --unit none", "no unit"},
        {"out.gcode --unit furlong", "--unit"},
        {"out.gcode --layer Blue", "there is no layer"},
        {"out.svg --dxf-version r12", "only for a DXF"},
        {"out.dxf --dxf-version r14", "r12 or r2007"},
        {"in.svg --layer Black", "not overwritten"}}) {
    const Outcome outcome = run(std::string("convert in.svg ") + arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_THAT(outcome.errors, HasSubstr(cause));
  }
  EXPECT_EQ(shell(folder, "ls | grep -c ^out").out, "0\n");
  EXPECT_EQ(read_bytes(folder / "in.svg"), before);
}

TEST_F(PlottingByCommand, OrderGivesTheSameBytesOnOneCoreAsOnAll) {
  Dice dice(1);
  DrawingBuilder builder;
  builder.properties.unit = Unit::mm;
  for (int line = 0; line < 9000; ++line) {
    builder.move_to(dice.point(200));
    builder.line_to(builder.position() + dice.step(3));
  }
  write_file(folder / "many.svg", std::move(builder).finish());
  const Outcome outcome =
      run("edit many.svg a.gcode merge=0.05mm order && "
          "taskset -c \"$(taskset -cp $$ | sed 's/.*[ ,-]//')\" '" LINEPICK_PROGRAM
          "' edit many.svg b.gcode merge=0.05mm order && cmp a.gcode b.gcode");
  EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.errors;
}

}  // namespace
}  // namespace linepick::test

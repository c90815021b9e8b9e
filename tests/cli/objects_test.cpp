// Tests what the command line carries of a file's fills, groups and text, by running the program.
#include <nlohmann/json.hpp>

#include "support/filled_scenes.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class ObjectsByCommand : public testing::Test {
 protected:
  ObjectsByCommand() {
    folder.write("shapes.svg", page_of_shapes(std::string(shapes)));
    folder.write("labelled.svg",
                 page_of_shapes(std::string(shapes) + "<text x='9' y='9'>Label</text>"));
  }

  Outcome run(const std::string& arguments) const {
    const Outcome outcome = shell(folder, "linepick " + arguments);
    EXPECT_EQ(outcome.status, 0) << arguments << ": " << outcome.errors;
    return outcome;
  }
  Drawing drawing_in(const char* name) const {
    return read_file(folder / name, {.objects = true}).drawing;
  }

  // A background, three squares that overlap, and a far one that is painted between them.
  static constexpr std::string_view shapes =
      "<rect width='100' height='100' fill='ivory'/><g stroke='black'><g>"
      "<path d='M10 10h20v20h-20z' fill='red'/><path d='M70 70h20v20h-20z' fill='gold'/></g>"
      "<path d='M20 20h20v20h-20z' fill='blue'/><path d='M75 75h20v20h-20z' fill='green'/></g>";
  Scratch folder;
};

TEST_F(ObjectsByCommand, InfoCountsLinesAloneAndListsNoFillAsLost) {
  const auto facts = nlohmann::json::parse(run("info shapes.svg --json").out);
  EXPECT_EQ(facts["segments"], 16);
  EXPECT_EQ(facts["lifts"], 4);
  EXPECT_EQ(facts["bounds"], nlohmann::json({10, 10, 85, 85}));
  EXPECT_EQ(facts["fills"], 5);
  EXPECT_GE(facts["groups"], 1);
  EXPECT_FALSE(facts["losses"].contains("fills"));
}

TEST_F(ObjectsByCommand, ConvertCarriesAllThatTheTargetCanHold) {
  EXPECT_EQ(run("convert shapes.svg out.svg").errors, "");
  EXPECT_TRUE(same_fills(drawing_in("out.svg"), drawing_in("shapes.svg")));
  EXPECT_EQ(run("convert labelled.svg out.svg").errors, "");
  EXPECT_EQ(read_bytes(folder / "out.svg"), read_bytes(folder / "labelled.svg"));

  EXPECT_EQ(run("convert labelled.svg out.dxf").status, 0);
  EXPECT_THAT(read_bytes(folder / "out.dxf"), HasSubstr("\nTEXT\n"));
  EXPECT_THAT(run("convert labelled.svg out.csv").errors, HasSubstr("text left out: 1"));
  EXPECT_GE(count_fills(drawing_in("out.dxf")), 4);
  EXPECT_THAT(run("convert shapes.svg out.csv").errors, HasSubstr("Fills and hatches left out: 5"));
  EXPECT_EQ(drawing_in("out.csv").size(), 16);
}

TEST_F(ObjectsByCommand, LinesOnlyLeavesOutTheRestAndDoesNotReplaceTheInput) {
  for (const std::string command :
       {"convert labelled.svg out.svg", "edit labelled.svg out.svg move=1,0",
        "check labelled.svg --fix out.svg"}) {
    EXPECT_THAT(run(command + " --lines-only").errors, HasSubstr("Fills and hatches left out: 5"));
    EXPECT_EQ(count_fills(drawing_in("out.svg")), 0) << command;
    EXPECT_EQ(drawing_in("out.svg").size(), 16) << command;
    EXPECT_THAT(read_bytes(folder / "out.svg"), Not(HasSubstr("Label"))) << command;
  }
  EXPECT_EQ(shell(folder, "linepick edit shapes.svg shapes.svg move=1,0 --lines-only").status, 2);
  EXPECT_EQ(count_fills(drawing_in("shapes.svg")), 5);
}

TEST_F(ObjectsByCommand, AMachineGetsTheSameFileAsFromTheLinesAlone) {
  run("convert shapes.svg lines.svg --lines-only");
  for (const std::string steps :
       {"", "crop=15,15,70,70", "merge=0.1 order", "split-by-color order"}) {
    run("edit shapes.svg a.gcode " + steps);
    run("edit lines.svg b.gcode " + steps);
    EXPECT_EQ(read_bytes(folder / "a.gcode"), read_bytes(folder / "b.gcode")) << steps;
  }
}

TEST_F(ObjectsByCommand, OrderingBeforeHidingDoesNotChangeWhatIsHidden) {
  run("edit shapes.svg a.csv order hide-covered --lines-only");
  run("edit shapes.svg b.csv hide-covered order --lines-only");
  for (const char* name : {"a.csv", "b.csv"})
    EXPECT_EQ(plotted_lengths(drawing_in(name))[0], 320 - 20 - 30) << name;
}

TEST_F(ObjectsByCommand, ALabelStaysOverItsBoxThroughOrderAndSplitByColour) {
  std::string boxes;
  for (const int x : {2, 70, 35})
    boxes += fmt::format(
        "<rect x='{0}' y='5' width='25' height='20' fill='white' stroke='black'/>"
        "<text x='{0}' y='17' dx='3' font-size='6'>Box {0}</text>",
        x);
  folder.write("boxes.svg", page_of_shapes(boxes));
  for (const std::string step : {"order", "split-by-color"}) {
    run("edit boxes.svg out.svg " + step);
    const std::string saved = read_bytes(folder / "out.svg");
    EXPECT_NE(saved, read_bytes(folder / "boxes.svg"));
    // Each of the three fills comes before its own label.
    std::size_t fill = 0;
    for (const char* label : {"Box 2", "Box 70", "Box 35"}) {
      fill = saved.find("white", fill + 1);
      EXPECT_LT(fill, saved.find(label)) << saved;
    }
    EXPECT_EQ(saved.find("white", fill + 1), std::string::npos) << saved;
  }
}

TEST_F(ObjectsByCommand, AHatchedCroppedAndLaidOutDrawingIsSavedAsOnePicture) {
  run("edit shapes.svg out.svg hatch=45,2 hide-covered crop=15,15,70,70 layout=100x100mm,15");
  const Drawing saved = drawing_in("out.svg");
  const Drawing before = drawing_in("shapes.svg");
  Dice dice(1);
  for (int sample = 0; sample < 300; ++sample) {
    const Point point = dice.point(100);
    const bool is_kept = Box{{15, 15}, {85, 85}}.contains(point);
    EXPECT_EQ(fills_at(saved, point), fills_at(before, is_kept ? point : Point{1, 1})) << point;
  }
  EXPECT_EQ(plotted_lengths(saved).size(), 5);
}

}  // namespace
}  // namespace linepick::test

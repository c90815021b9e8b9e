// Tests `info`, `pick`, `walk`, `clearance`, `convert` and `check`, by running the program and
// checking its output, files and exit status.
#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <stb_image.h>

#include "support/system.hpp"

namespace linepick::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;

class CommandLine : public testing::Test {
 protected:
  CommandLine() {
    folder.write(
        "plan.svg",
        R"(<svg width="200mm" height="100mm" viewBox="0 0 200 100" stroke="red" fill="none">
      <g id="off" display="none"><line x2="100"/></g>
      <g id="on"><polyline points="0 0 100 0 100 50" stroke-width="2"/><line y1="4" x2="100" y2="4" stroke-width="2"/><text>a</text><animate/></g></svg>)");
  }

  Outcome run(const std::string& command) const {
    return shell(folder, "unset DISPLAY WAYLAND_DISPLAY; " + command);
  }

  Scratch folder;
};

TEST_F(CommandLine, InfoPrintsFactsAndLossesGoToStandardError) {
  const Outcome outcome = run("linepick info plan.svg --json");
  EXPECT_EQ(json::parse(outcome.out),
            json::parse(R"({"segments": 4, "paths": 3, "unit": "mm", "length": 350,
      "layers": [{"name": "off", "visible": false, "segments": 1}, {"name": "on", "visible": true, "segments": 3}],
      "bounds": [0, 0, 100, 50], "page": [0, 0, 200, 100], "losses": {"animations": 1}, "texts": 1,
      "travel": 110.07270324653611, "lifts": 2})"));
  EXPECT_THAT(outcome.errors, HasSubstr("left out: 1"));
  EXPECT_THAT(run("linepick info plan.svg --unit in").out, HasSubstr("unit      in\n"));
}

TEST_F(CommandLine, PickCountsVisibleSegmentsAndLeavesAMissEmpty) {
  EXPECT_EQ(run("linepick pick plan.svg --at 25,-3 --at=-30,4 --at 50,3.5").out,
            "x,y,segment,distance,t\n25,-3,0,2,0.25\n-30,4,,,\n50,3.5,2,0,0.5\n");
  EXPECT_EQ(run("linepick pick --at 50,1.5 plan.svg --all --tolerance 2").out,
            "x,y,segment,distance,t\n50,1.5,0,0.5,0.5\n50,1.5,2,1.5,0.5\n");
  EXPECT_EQ(run("linepick pick plan.svg --at=-1,0 --within-ends").out,
            "x,y,segment,distance,t\n-1,0,,,\n");
}

TEST_F(CommandLine, AnOptionBeforeTheCommandDoesNotChangeHowPointsAreRead) {
  const std::string expected = "x,y,segment,distance,t\n25,-3,0,2,0.25\n50,3.5,2,0,0.5\n";
  for (const std::string start : {"linepick ", "linepick --dpi 96 ", "linepick --dpi=96 "}) {
    EXPECT_EQ(run(start + "pick plan.svg --at 25,-3 50,3.5").out, expected) << start;
    EXPECT_EQ(run(start + "pick --at 25,-3 --at 50,3.5 plan.svg").out, expected) << start;
  }
}

TEST_F(CommandLine, PointsComeFromAFileOrStandardInputAsPeopleWriteThem) {
  const std::string expected = "x,y,segment,distance,t\n25.5,0,0,0,0.255\n";
  for (const char* text :
       {R"(25.5,0)", R"(x,y\r\n\r\n 25.5, 0 \r\n)", R"(25,5;0\n;\n)", R"(25.5 0\n)"}) {
    EXPECT_EQ(run(std::string("printf '") + text + "' | linepick pick plan.svg --points -").out,
              expected)
        << text;
  }
  folder.write("points.txt", "1,2\n3\n");
  EXPECT_THAT(run("linepick pick plan.svg --points points.txt").errors,
              HasSubstr("points.txt: line 2"));
}

TEST_F(CommandLine, WalkAndClearanceTakeTheDrawingsTokenUnlessToldOtherwise) {
  folder.write("two.maze", "+---+---+\n| S   G |\n+---+---+\n");
  EXPECT_EQ(run("linepick walk two.maze --by 1000,0 --by=-10,5").out,
            "x,y,blocked\n314,90,1\n304,95,0\n");
  EXPECT_EQ(run("echo 0,-99 | linepick walk two.maze --from 50,50 --radius 4 --moves -").out,
            "x,y,blocked\n50,10,1\n");
  EXPECT_EQ(json::parse(run("linepick clearance two.maze --json").out)["radius"], 84);
  EXPECT_EQ(run("linepick clearance two.maze --to=-50,0 --json").out,
            "{\"radius\":0,\"pinch\":null}\n");
  EXPECT_THAT(run("linepick walk plan.svg --by 1,1").errors, HasSubstr("--from"));
}

TEST_F(CommandLine, ClearanceNamesThePinch) {
  folder.write("room.csv", "0,0,100,0,0\n100,0,100,100,0\n100,100,0,100,0\n0,100,0,8,0\n");
  const json found =
      json::parse(run("linepick clearance room.csv --from 50,50 --to 200,50 --json").out);
  EXPECT_EQ(found["radius"], 4);
  EXPECT_THAT(found["pinch"],
              testing::UnorderedElementsAre(json::parse("[0,0]"), json::parse("[0,8]")));
}

TEST_F(CommandLine, ConvertDrawsAPngWithNoDisplay) {
  ASSERT_EQ(run("ASAN_OPTIONS=detect_leaks=0 linepick convert plan.svg plan.PNG --size 400").status,
            0);
  int width = 0;
  int height = 0;
  stbi_uc* const pixels = stbi_load((folder / "plan.PNG").c_str(), &width, &height, nullptr, 3);
  EXPECT_EQ(std::pair(width, height), std::pair(400, 200));
  const auto green_at = [&](std::size_t x, std::size_t y) { return pixels[3 * (y * 400 + x) + 1]; };
  EXPECT_EQ(green_at(200, 50), 0);
  EXPECT_EQ(green_at(200, 150), 255);
  stbi_image_free(pixels);
}

TEST_F(CommandLine, ConvertDoesNotOverwriteAnInputThatWasNotReadWhole) {
  const std::string before = read_bytes(folder / "plan.svg");
  EXPECT_EQ(run("linepick convert plan.svg ./plan.svg").status, 2);
  EXPECT_EQ(read_bytes(folder / "plan.svg"), before);
}

TEST_F(CommandLine, BadInputAndBadUsageExitWithTwoAndSayWhy) {
  folder.write("bad.csv", "x1,y1,x2,y2\n1,2,3\n");
  for (const auto& [command, cause] : std::map<std::string, std::string>{
           {"info bad.csv", "bad.csv: line 2: y2 is missing"},
           {"info absent.svg", "absent.svg: cannot open: No such file"},
           {"convert plan.svg plan.pdf", "must end in"},
           {"pick plan.svg", "--at"},
           {"pick plan.svg --at 1", "is not X,Y"},
           {"pick plan.svg --at 1,nan", "not finite"},
           {"pick plan.svg --at 1,1 --tolerance=-1", "--tolerance"},
           {"info plan.svg --unit furlong", "--unit"},
           {"inof", "no such command"}}) {
    const Outcome outcome = run("linepick " + command);
    EXPECT_EQ(outcome.status, 2) << command;
    EXPECT_EQ(outcome.out, "") << command;
    EXPECT_THAT(outcome.errors, HasSubstr(cause)) << command;
  }
}

TEST_F(CommandLine, WithNoDisplayTheEditorNamesTheCommandsThatNeedNone) {
  const Outcome outcome = run("linepick plan.svg");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.errors, AllOf(HasSubstr("display"), HasSubstr("info, convert, edit, pick")));
}

TEST_F(CommandLine, CheckEndsWith1UntilTheDrawingIsMended) {
  folder.write("part.csv", "0,0,99.5,0\n100,0,100,50\n100,50,100,0\n7,7,7,7\n");
  const Outcome found = run("linepick check part.csv --gap 1 --json");
  EXPECT_EQ(found.status, 1);
  EXPECT_EQ(
      json::parse(found.out),
      json::parse(R"({"gaps": [[99.75, 0]], "duplicates": [[100, 25]], "zero_length": [[7, 7]],
          "near_misses": [], "dots": [[7, 7]], "open_ends": [[0, 0], [100, 50]], "overlaps": [], "off_page": []})"));

  folder.write("part.csv", "0,0,99.5,0\n100,0,100,50\n");
  EXPECT_EQ(run("linepick check part.csv --gap 1 --fix mended.svg").status, 1);
  EXPECT_EQ(run("linepick check mended.svg --gap 1").status, 0);
  EXPECT_EQ(run("linepick check part.csv --gap -1").status, 2);
}

TEST_F(CommandLine, CheckListsLinesOfNoLengthInPaintOrderDotsAmongThem) {
  folder.write("dots.csv",
               "x1,y1,x2,y2,cap,layer\n1,1,1,1,round,low\n3,3,3,3,butt,high\n2,2,2,2,round,low\n");
  EXPECT_EQ(json::parse(run("linepick check dots.csv --json").out)["zero_length"],
            json::parse("[[1,1],[2,2],[3,3]]"));
}

TEST_F(CommandLine, CheckSaysWhatFixWillLeave) {
  folder.write("part.csv", "x1,y1,x2,y2,color\n0,0,99.5,0,red\n100,0,100,50,blue\n7,7,7,7,red\n");
  EXPECT_THAT(run("linepick check part.csv --gap 1").errors,
              AllOf(HasSubstr("gaps between layers or colours: 1"), HasSubstr("Fix leaves dots")));
}

TEST_F(CommandLine, AFaultyFirstPointIsNotTakenForAHeading) {
  for (const char* first : {"n/a,2", "#N/A,2", "about 1.5;2"}) {
    folder.write("points.txt", std::string(first) + "\n3,4\n");
    EXPECT_THAT(run("linepick pick plan.svg --points points.txt").errors, HasSubstr("line 1"));
  }
  folder.write("points.txt", "x,y,\n-30,4,\n");
  EXPECT_EQ(run("linepick pick plan.svg --points points.txt").out,
            "x,y,segment,distance,t\n-30,4,,,\n");
}

TEST_F(CommandLine, APictureThatCutsLinesOffSaysSo) {
  folder.write("wide.svg", R"(<svg width="10" height="10"><line x2="20" stroke="red"/></svg>)");
  const std::string convert = "ASAN_OPTIONS=detect_leaks=0 linepick convert --size 8 ";
  EXPECT_THAT(run(convert + "wide.svg wide.png").errors, HasSubstr("off the page"));
  EXPECT_THAT(run(convert + "plan.svg plan.png").errors, testing::Not(HasSubstr("off the page")));
}

TEST_F(CommandLine, NearMissesAreGapsTooAndOtherWarningsCountOnlyWhenStrict) {
  folder.write("tee.csv", "0,0,100,0\n50,0.05,50,40\n");
  const Outcome tee = run("linepick check tee.csv --json");
  EXPECT_EQ(tee.status, 1);
  EXPECT_EQ(json::parse(tee.out)["gaps"], json::parse("[[50,0.025]]"));
  EXPECT_EQ(json::parse(tee.out)["near_misses"], json::parse("[[50,0.025]]"));

  const std::string square = R"(<path d="M1 1H9V9H1Z"/>)";
  for (const auto& [key, body] :
       {std::pair<const char*, std::string>{"open_ends", R"(<path d="M1 1H9V9H1"/>)"},
        {"overlaps", square + R"(<path d="M1 1H9V9H1Z" stroke="red"/>)"},
        {"off_page", R"(<path d="M1 1H19V9H1Z"/>)"}}) {
    folder.write("a.svg",
                 R"(<svg viewBox="0 0 10 10" stroke="blue" fill="none">)" + body + "</svg>");
    const Outcome lenient = run("linepick check a.svg --json");
    EXPECT_EQ(lenient.status, 0) << key;
    EXPECT_FALSE(json::parse(lenient.out).at(key).empty()) << key;
    EXPECT_EQ(run("linepick check a.svg --strict").status, 1) << key;
  }
  folder.write("a.svg", R"(<svg stroke="blue" fill="none">)" + square +
                            R"(<path d="M5 5h0" stroke-linecap="round"/></svg>)");
  EXPECT_EQ(run("linepick check a.svg --strict").status, 0) << "a dot is art";
}

TEST_F(CommandLine, AnInterruptedSaveLeavesTheOldFileAndNoTemporaryFile) {
  folder.write("ring.svg", R"(<svg><circle r="1e6" stroke="red"/></svg>)");
  for (const auto& [name, number] : {std::pair{"TERM", 15}, {"INT", 2}}) {
    folder.write("out.csv", "old");
    // The program is stopped as soon as its temporary file appears. A shell would make it ignore
    // SIGINT.
    const Outcome outcome = run(fmt::format(
        "env --default-signal linepick convert ring.svg out.csv --flatten 1e-5 & "
        "until [ -e .linepick-*.tmp ] || ! kill -0 $!; do :; done; kill -{} $!; wait $!",
        name));
    EXPECT_EQ(outcome.status, 128 + number);
    EXPECT_EQ(read_bytes(folder / "out.csv").substr(0, 9), "old");
    EXPECT_NE(run("ls .linepick-*.tmp").status, 0);
  }
}

}  // namespace
}  // namespace linepick::test

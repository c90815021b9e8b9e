// Tests that the programs, command transcripts and stored files of each release, which are frozen
// in the version-* folders, still work.
#include <nlohmann/json.hpp>

#include <linepick/editor/editor.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/model/strokes/drawing_end_shapes.hpp>
#include <linepick/plot/machine/machine.hpp>
#include <linepick/query/route.hpp>

#include "support/curves.hpp"
#include "support/drawings.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

using testing::ElementsAre;

// JSON may gain keys.
std::string without_new_keys(const std::string& now, const std::string& then) {
  if (!then.starts_with('{')) return now;
  const auto keys = nlohmann::json::parse(then);
  auto kept = nlohmann::json::parse(now);
  std::erase_if(kept.get_ref<nlohmann::json::object_t&>(),
                [&](const auto& entry) { return !keys.contains(entry.first); });
  return kept == keys ? then : now;
}

class Release : public testing::Test {
 protected:
  explicit Release(const char* name) : original(fs::path(LINEPICK_TESTS) / "released" / name) {
    fs::copy(original, folder.path(), fs::copy_options::recursive);
  }

  void expect_its_checksums() const {
    const Outcome sums = shell(folder, "find . -type f | LC_ALL=C sort | xargs sha256sum");
    EXPECT_EQ(sums.out, read_bytes(original.string() + ".sha256"));
  }

  void expect_its_program_to_print_the_same() const {
    const Outcome built =
        shell(folder, "cmake --install '" LINEPICK_BUILD
                      "' --prefix installed && "
                      "cmake -S program -B built -G Ninja -DCMAKE_PREFIX_PATH=\"$PWD/installed\" "
                      "-DCMAKE_CXX_FLAGS='" LINEPICK_FLAGS "' && cmake --build built");
    ASSERT_EQ(built.status, 0) << built.out << built.errors;
    EXPECT_EQ(shell(folder, "built/program").out, read_bytes(folder / "program/expected.txt"));
  }

  // Runs each command of the transcript, and returns how many there were.
  int replay_its_commands() const {
    const std::string transcript = read_bytes(folder / "commands/transcript.txt");
    std::string command;
    std::string printed;
    int count = 0;
    LineReader lines(transcript);
    while (const auto line = lines.next()) {
      if (line->starts_with("$ ")) {
        command = line->substr(2);
        printed.clear();
      } else if (line->starts_with("status ")) {
        const Outcome now =
            shell(folder, "cd commands; export ASAN_OPTIONS=detect_leaks=0; " + command);
        EXPECT_EQ(without_new_keys(now.out, printed), printed) << command;
        EXPECT_EQ("status " + std::to_string(now.status), *line) << command << '\n' << now.errors;
        ++count;
      } else {
        printed.append(*line).append("\n");
      }
    }
    return count;
  }

  fs::path original;
  Scratch folder;
};

class Version1 : public Release {
 protected:
  Version1() : Release("version-1") {}

  static Drawing plan(double thickened = 1) {
    DrawingBuilder pen;
    pen.properties = {Unit::ft, true, Page{{-1, -2}, {30, 20}}, Token{{5, 6}, 0.75, Point{7, 8}}};
    pen.add_layer({"Walls & <doors>"});
    pen.style = {0.5 * thickened, Cap::square, {10, 20, 30, 255}, Join::miter, 7};
    pen.polygon({{0, 0}, {10, 0}, {10, 1.0 / 3}});
    pen.style = {0.25 * thickened, Cap::butt, {200, 0, 0, 128}, Join::bevel};
    pen.polyline({{1, 5}, {4, 5}});
    pen.style.width = 0.125 * thickened;
    pen.line_to({4, 9});
    pen.add_layer({"a\x01z", false, true});
    pen.style = {0};
    pen.polyline({{2, 2}, {3, 3}});
    pen.style = {0.1};
    pen.polyline({{6, 6}, {6, 6}});
    pen.add_layer({"Empty"});
    return std::move(pen).finish();
  }
};

TEST_F(Version1, HasNotBeenEdited) {
  expect_its_checksums();
}

TEST_F(Version1, ProgramBuildsAgainstTheInstalledLibraryAndPrintsTheSame) {
  expect_its_program_to_print_the_same();
}

TEST_F(Version1, CommandsPrintAndExitTheSame) {
  EXPECT_EQ(replay_its_commands(), 26);
}

TEST_F(Version1, ACircleIsStillNeverOverwrittenByItsChords) {
  const fs::path ring = folder / "commands/ring.svg";
  const Drawing before = read_file(ring).drawing;
  for (const auto& [option, status] : {std::pair{" --flatten 3", 2}, {"", 0}}) {
    EXPECT_EQ(
        shell(folder, std::string("linepick convert commands/ring.svg commands/ring.svg") + option)
            .status,
        status);
    EXPECT_THAT(read_bytes(ring), testing::HasSubstr(R"(<circle cx="20" cy="20" r="10")"));
    EXPECT_TRUE(same_drawing(read_file(ring).drawing, before));
  }
}

TEST_F(Version1, DrawingsOpenWhole) {
  const ReadResult svg = read_file(folder / "stored/plan.svg");
  EXPECT_TRUE(same_drawing(svg.drawing, plan()));

  DrawingBuilder pen;
  pen.properties = {Unit::mm, true};
  pen.add_layer({"Cut"});
  pen.style = {0.25, Cap::butt, {255, 0, 0}, Join::miter};
  pen.polygon({{0, 0}, {40, 0}, {40, 30}});
  pen.add_layer({"Score", true, true});
  pen.style = {0.5, Cap::round, {1, 2, 3}};
  pen.polyline({{5, 1}, {35, 1}});
  const Drawing part = std::move(pen).finish();
  const ReadResult dxf = read_file(folder / "stored/part.dxf");
  EXPECT_TRUE(same_drawing(dxf.drawing, part));
  const ReadResult csv = read_file(folder / "stored/part.csv");
  EXPECT_EQ(outlines_of(csv.drawing), outlines_of(part));
  EXPECT_EQ(csv.drawing[3].style, part[3].style);
  for (const ReadResult* read : {&svg, &dxf, &csv})
    EXPECT_THAT(read->losses.sentences(Unit::mm), testing::IsEmpty());
}

TEST_F(Version1, PreferencesRecentFilesAndUnsavedWorkComeBack) {
  Editor editor({.config_folder = folder / "stored", .state_folder = folder / "stored"});
  EXPECT_EQ(editor.workspace.settings, (Settings{.keep_joints = true, .show_grid = false}));
  EXPECT_THAT(recent_files(editor.host.state_folder), ElementsAre("/tmp/drawings/plan.svg"));
  editor.update();
  ASSERT_TRUE(editor.dialogs.question);
  editor.dialogs.answer(0);
  editor.file_jobs.finish();
  EXPECT_TRUE(same_drawing(editor.workspace.drawing(), plan(1.25)));
  EXPECT_EQ(editor.file.path(), "/tmp/drawings/plan.svg");
  EXPECT_TRUE(editor.file.modified());
}

class Version2 : public Release {
 protected:
  Version2() : Release("version-2") {}
};

TEST_F(Version2, HasNotBeenEdited) {
  expect_its_checksums();
}

TEST_F(Version2, ProgramBuildsAgainstTheInstalledLibraryAndPrintsTheSame) {
  expect_its_program_to_print_the_same();
}

TEST_F(Version2, CommandsPrintAndExitTheSame) {
  EXPECT_EQ(replay_its_commands(), 30);
}

TEST_F(Version2, DrawingsOpenWhole) {
  for (const auto& [name, down] :
       {std::pair{"plan.svg", 1.0}, {"handed-back.svg", 1.0}, {"part.dxf", -1.0}}) {
    SCOPED_TRACE(name);
    const Drawing drawing = read_file(folder / "stored" / name).drawing;
    EXPECT_EQ(drawing.properties().token, (Token{{20, 50 * down}, 4, Point{130, 50 * down}}));
    EXPECT_EQ(drawing.properties().page.value().size, (Point{150, 100}));
    EXPECT_EQ(drawing.setup().grid, (Grid{5, {1, 2}}));
    EXPECT_EQ(wall_ids(drawing).size(), 3);
    EXPECT_EQ(drawing[0].b, (Point{40, 10 * down}));
    EXPECT_DOUBLE_EQ(widths_of(drawing, 0).a, 0.5);
    EXPECT_EQ(widths_of(drawing, 0).b, 3);
    EXPECT_THAT(detail_of(drawing, 1).dashes->lengths(), ElementsAre(3, 1));
    EXPECT_EQ(arc_in(drawing, 3).centre(), (Point{70, 40 * down}));
    EXPECT_EQ(arc_in(drawing, 3).radii(), (Point{5, 5}));
    EXPECT_EQ(drawing[3].style.width, down > 0 ? 0.5 : 0.33);
  }
  const ReadResult fresh = read_file(folder / "stored/plan.svg");
  EXPECT_TRUE(fresh.losses.empty());
  EXPECT_EQ(write_memory(fresh.drawing, "svg").bytes, read_bytes(folder / "stored/plan.svg"));
  EXPECT_DOUBLE_EQ(widths_of(read_file(folder / "stored/tapered.csv").drawing, 0).a, 0.5);
}

// That release saved an opened door just as other programs save a window.
TEST_F(Version2, AnOpenedDoorComesBackByTheChangelogsRemedy) {
  const std::string route = "linepick route stored/opened.dd2vtt --from 2,2 --to 6,2 --diameter 1";
  EXPECT_THAT(shell(folder, route).errors, testing::HasSubstr("windows, and stop the token: 1"));
  EXPECT_EQ(shell(folder,
                  "linepick edit stored/opened.dd2vtt stored/opened.dd2vtt select-layer=Windows "
                  "open-doors && " +
                      route)
                .status,
            0);
}

TEST_F(Version2, PreferencesMachinesRecentFilesAndUnsavedWorkComeBack) {
  Editor editor({.config_folder = folder / "stored", .state_folder = folder / "stored"});
  EXPECT_TRUE(editor.workspace.settings.keep_joints);
  EXPECT_EQ(plot::machine_named("easel", plot::machines_folder(folder / "stored")).bed,
            (Point{297, 210}));
  EXPECT_THAT(recent_files(editor.host.state_folder), ElementsAre("/tmp/drawings/plot.svg"));

  editor.update();
  ASSERT_TRUE(editor.dialogs.question);
  editor.dialogs.answer(0);
  editor.file_jobs.finish();
  EXPECT_EQ(editor.workspace.drawing()[0].style.width, 0.625);
  EXPECT_THAT(editor.workspace.source()->bytes, testing::HasSubstr(">Plot</text>"));
  EXPECT_EQ(editor.file.path(), "/tmp/drawings/plot.svg");
}

}  // namespace
}  // namespace linepick::test

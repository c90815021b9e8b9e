// Programs, scripts and stored files from each release still work.
#include <nlohmann/json.hpp>

#include <linepick/editor/editor.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/io/text.hpp>

#include "support/drawings.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

using testing::ElementsAre;

class Version1 : public testing::Test {
 protected:
  Version1() { fs::copy(released / "version-1", folder.path(), fs::copy_options::recursive); }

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

  const fs::path released = fs::path(LINEPICK_TESTS) / "released";
  Scratch folder;
};

TEST_F(Version1, HasNotBeenEdited) {
  const Outcome sums = shell(folder, "find . -type f | LC_ALL=C sort | xargs sha256sum");
  EXPECT_EQ(sums.out, read_bytes(released / "version-1.sha256"));
}

TEST_F(Version1, ProgramBuildsAgainstTheInstalledLibraryAndPrintsTheSame) {
  const Outcome built =
      shell(folder, "cmake --install '" LINEPICK_BUILD
                    "' --prefix installed && "
                    "cmake -S program -B built -G Ninja -DCMAKE_PREFIX_PATH=\"$PWD/installed\" "
                    "-DCMAKE_CXX_FLAGS='" LINEPICK_FLAGS "' && cmake --build built");
  ASSERT_EQ(built.status, 0) << built.out << built.errors;
  EXPECT_EQ(shell(folder, "built/program").out, read_bytes(folder / "program/expected.txt"));

  for (const std::string header : {"linepick",
                                   "geometry/box",
                                   "geometry/point",
                                   "geometry/projection",
                                   "geometry/segment",
                                   "geometry/segment_view",
                                   "index/packing",
                                   "index/spatial_index",
                                   "index/swath",
                                   "index/tree",
                                   "model/drawing",
                                   "model/drawing_builder",
                                   "model/error",
                                   "model/progress",
                                   "model/properties",
                                   "model/unit",
                                   "query/area",
                                   "query/clearance",
                                   "query/pick",
                                   "query/token",
                                   "io/io",
                                   "io/loss_report",
                                   "io/reading"})
    EXPECT_TRUE(fs::exists(folder / "installed/include/linepick" / (header + ".hpp"))) << header;
}

// JSON may gain keys.
std::string without_new_keys(const std::string& now, const std::string& then) {
  if (!then.starts_with('{')) return now;
  const auto keys = nlohmann::json::parse(then);
  auto kept = nlohmann::json::parse(now);
  std::erase_if(kept.get_ref<nlohmann::json::object_t&>(),
                [&](const auto& entry) { return !keys.contains(entry.first); });
  return kept == keys ? then : now;
}

TEST_F(Version1, CommandsPrintAndExitTheSame) {
  const std::string transcript = read_bytes(folder / "commands/transcript.txt");
  std::string command;
  std::string printed;
  int count = 0;
  detail::LineReader lines(transcript);
  while (const auto line = lines.next()) {
    if (line->starts_with("$ ")) {
      command = line->substr(2);
      printed.clear();
    } else if (line->starts_with("status ")) {
      const Outcome now =
          shell(folder, "cd commands; export ASAN_OPTIONS=detect_leaks=0; " + command);
      EXPECT_EQ(without_new_keys(now.out, printed), printed) << command;
      // This was refused because the circle would have been lost. It is kept now: see below.
      const bool loses_nothing_now = command == "linepick convert ring.svg ring.svg";
      EXPECT_EQ("status " + std::to_string(now.status), loses_nothing_now ? "status 0" : *line)
          << command << '\n'
          << now.errors;
      ++count;
    } else {
      printed.append(*line).append("\n");
    }
  }
  EXPECT_EQ(count, 27);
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
  EXPECT_EQ(editor.space.settings, (Settings{.keep_joints = true, .show_grid = false}));
  EXPECT_THAT(editor.files.recent(), ElementsAre("/tmp/drawings/plan.svg"));
  editor.update();
  ASSERT_TRUE(editor.dialogs.question);
  editor.dialogs.answer(0);
  editor.files.finish();
  EXPECT_TRUE(same_drawing(editor.space.drawing(), plan(1.25)));
  EXPECT_EQ(editor.files.file().path, "/tmp/drawings/plan.svg");
  EXPECT_TRUE(editor.files.modified());
}

}  // namespace
}  // namespace linepick::test

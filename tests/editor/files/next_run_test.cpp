// Tests what is kept from one run of the editor to the next: preferences, recent files and unsaved
// work.

#include <nlohmann/json.hpp>

#include <linepick/editor/commands/run_in_window.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/platform/disk.hpp>

#include "support/contents.hpp"
#include "support/curves.hpp"
#include "support/dxf_text.hpp"
#include "support/maps.hpp"
#include "support/svg_text.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class NextRun : public testing::Test {
 protected:
  std::unique_ptr<Editor> start() const {
    auto editor = std::make_unique<Editor>(
        HostServices{.config_folder = folder / "config", .state_folder = folder / "state"});
    editor->update();
    return editor;
  }

  static void open(Editor& editor, const fs::path& path) {
    editor.opener.open(path);
    editor.file_jobs.finish();
  }

  // Thickens every line of the file, and waits for the recovery copy.
  std::unique_ptr<Editor> start_and_edit(const fs::path& path) const {
    auto editor = start();
    open(*editor, path);
    for (const char* command : {"select-all", "thicker"}) run(command_with_id(command), *editor);
    EXPECT_TRUE(eventually([&] {
      editor->update(Recovery::delay);
      return editor->recovery.up_to_date();
    }));
    return editor;
  }

  static void answer(Editor& editor, std::size_t which) {
    ASSERT_TRUE(editor.dialogs.question);
    editor.dialogs.answer(which);
    editor.file_jobs.finish();
    editor.update();
  }

  static constexpr std::size_t recover = 0, discard = 1, later = 2;
  Scratch folder;
  fs::path file = folder.write("plan.svg", R"(<svg><line x2="9" stroke="red"/></svg>)");
};

TEST_F(NextRun, GetsBackAMapWithItsLightsAndTheTokenThatItCannotHold) {
  const fs::path map = folder.write("rooms.uvtt", two_rooms());
  {
    const auto first = start();
    open(*first, map);
    run_with(command_with_id("token"), *first, {1.0, 2.0, 0.25});
    run_with(command_with_id("door"), *first, {4.0, 1.5});
    first->recovery.flush();
  }
  const auto next = start();
  answer(*next, recover);
  EXPECT_EQ(next->workspace.properties().token, (Token{{1, 2}, 0.25}));
  next->saver.save();
  next->file_jobs.finish();
  auto expected = nlohmann::json::parse(two_rooms());
  expected["portals"][0]["linepick"] = "open";
  EXPECT_EQ(nlohmann::json::parse(read_bytes(map)), expected);
}

TEST_F(NextRun, GetsBackEveryCurveExactly) {
  Dice dice(1);
  write_file(folder / "part.dxf", random_curves(dice, 40, 100));
  const Drawing edited = start_and_edit(folder / "part.dxf")->workspace.drawing();
  const auto next = start();
  answer(*next, recover);
  EXPECT_TRUE(same_drawing(next->workspace.drawing(), edited));
}

TEST_F(NextRun, HasTheSameSettings) {
  const Settings changed{
      .tolerance = 9, .keep_joints = true, .show_grid = false, .paper = Paper::dark};
  start()->workspace.settings = changed;
  EXPECT_EQ(start()->workspace.settings, changed);
}

TEST_F(NextRun, TakesWhatItCanFromAPreferencesFileAndKeepsTheRest) {
  fs::create_directory(folder / "config");
  folder.write(
      "config/preferences.json",
      R"({"tolerance": "wide", "pick_paths": true, "paper": "light", "of_a_later_version": 1})");
  EXPECT_EQ(start()->workspace.settings, (Settings{.pick = Pick::path, .paper = Paper::light}));
  start()->workspace.settings.tolerance = 3;
  EXPECT_THAT(read_bytes(folder / "config/preferences.json"), HasSubstr("of_a_later_version"));

  folder.write("config/preferences.json", "{\"tol");
  EXPECT_EQ(start()->workspace.settings, Settings{});
}

TEST_F(NextRun, ListsTheFilesOfEveryEditorLatestFirst) {
  const fs::path other = folder.write("other.csv", "0,0,1,1");
  const auto one = start();
  open(*one, file);
  open(*start(), other);
  open(*one, file);
  EXPECT_THAT(recent_files(start()->host.state_folder), ElementsAre(file, other));
}

TEST_F(NextRun, OffersUnsavedWorkBackUntilItIsSaved) {
  start_and_edit(file).reset();
  for (const std::size_t choice : {later, recover}) answer(*start(), choice);

  const auto editor = start();
  EXPECT_THAT(editor->dialogs.question->lines, ElementsAre(HasSubstr("plan.svg")));
  answer(*editor, recover);
  EXPECT_TRUE(editor->file.modified());
  editor->saver.save();
  editor->file_jobs.finish();
  editor->update();
  EXPECT_EQ(read_file(file).drawing[0].style.width, 1.25);
  EXPECT_TRUE(fs::is_empty(folder / "state/recovery"));
}

TEST_F(NextRun, LeavesARunningEditorsWorkAloneAndOffersEachDeadOnes) {
  auto one = start_and_edit(file);
  auto other = start_and_edit(file);
  EXPECT_FALSE(start()->dialogs.any());

  one.reset();
  other.reset();
  const auto editor = start();
  answer(*editor, discard);
  answer(*editor, discard);
  EXPECT_FALSE(editor->dialogs.any());
  EXPECT_FALSE(start()->dialogs.any());
}

TEST_F(NextRun, OffersNothingThatWasKnowinglyGivenUp) {
  auto editor = start_and_edit(file);
  editor->opener.quit();
  answer(*editor, discard);
  editor.reset();
  EXPECT_FALSE(start()->dialogs.any());
}

TEST_F(NextRun, StillDoesNotOverwriteAFileThatWasNotReadWholeOrHasChanged) {
  start_and_edit(folder.write("round.svg", svg_with_an_entity)).reset();
  const auto editor = start();
  answer(*editor, recover);
  editor->saver.save();
  EXPECT_EQ(editor->dialogs.file_request->suggestion, folder / "round-edited.svg");

  start_and_edit(file).reset();
  folder.write("plan.svg", "<svg/>");
  const auto other = start();
  answer(*other, recover);
  other->saver.save();
  EXPECT_THAT(other->dialogs.question->title, HasSubstr("changed on disk"));
}

TEST_F(NextRun, GetsBackTheTextAndFillsOfAFileThatCannotTakeTheChanges) {
  std::string text(svg_with_an_entity);
  text.insert(text.rfind('<'),
              "<text y='9'>Hall</text><rect width='5' height='5' fill='#123456'/>");
  start_and_edit(folder.write("round.svg", text)).reset();
  const auto editor = start();
  answer(*editor, recover);
  const Drawing& drawing = editor->workspace.drawing();
  EXPECT_EQ(drawing.visible_ids().size(), 6);
  EXPECT_EQ(drawing[0].style.width, 1.25);
  EXPECT_THAT(words_of(drawing), testing::ElementsAre("Hall"));
  EXPECT_EQ(object_of(drawing, drawing.paint_order().back()).fill.value().color,
            (Color{0x12, 0x34, 0x56}));
  editor->saver.save();
  EXPECT_EQ(editor->dialogs.file_request.value().suggestion.filename(), "round-edited.svg");
}

TEST_F(NextRun, GetsBackTheFillsAndGroupsOfANewDrawing) {
  {
    const auto editor = start();
    run_with(command_with_id("rectangle"), *editor, {0.0, 0.0, 40.0, 30.0});
    run_with(command_with_id("fill"), *editor, {std::optional(Color{1, 2, 3})});
    run(command_with_id("group"), *editor);
    editor->recovery.flush();
  }
  const auto editor = start();
  answer(*editor, recover);
  EXPECT_EQ(object_of(editor->workspace.drawing(), 0).fill.value().color, (Color{1, 2, 3}));
  EXPECT_EQ(groups_around(editor->workspace.drawing(), 0).size(), 1);
}

TEST_F(NextRun, GetsTheSourceBackTooEvenIfTheFileHasGone) {
  const auto with_weight = [](const std::string& weight) {
    return dxf_file("0 TOLERANCE 1 Hall 0 LINE 8 0 370 " + weight + " 11 9", "", "",
                    "9 $ACADVER 1 AC1015 9 $INSUNITS 70 4");
  };
  const fs::path part = folder.write("part.dxf", with_weight("40"));
  start_and_edit(part);
  fs::remove(part);
  const auto editor = start();
  answer(*editor, recover);
  EXPECT_TRUE(editor->file.report_shown());
  EXPECT_EQ(editor->file.unread().count(Loss::dimensions), 1U);
  editor->saver.save();
  editor->file_jobs.finish();
  EXPECT_EQ(read_bytes(part), with_weight("50"));
}

TEST_F(NextRun, RecoversAFolderOfTheFirstFormat) {
  fs::create_directories(folder / "state/recovery/0123");
  fs::copy(file, folder / "state/recovery/0123/drawing.svg");
  folder.write(
      "state/recovery/0123/origin.json",
      R"({"name": "a.dxf", "path": "/b/a.dxf", "written": -5, "size": 7, "read_whole": false})");
  const auto editor = start();
  answer(*editor, recover);
  EXPECT_EQ(editor->workspace.drawing().size(), 1);
  EXPECT_EQ(editor->file.path(), "/b/a.dxf");
  EXPECT_EQ(editor->file.record().stamp, (FileStamp{-5, 7}));
}

TEST_F(NextRun, ACopyThatCannotBeKeptIsAnnounced) {
  folder.write("state", "a file is in the way");
  EXPECT_THAT(start_and_edit(file)->workspace.notice.sentence(), HasSubstr("No recovery copy"));
}

TEST_F(NextRun, SavesRecoveredWorkToAFileWhoseNameIsNotUtf8) {
  const fs::path latin = folder.write("T\xFCr.svg", read_bytes(file));
  start_and_edit(latin);
  const auto editor = start();
  answer(*editor, recover);
  editor->saver.save();
  editor->file_jobs.finish();
  EXPECT_EQ(read_file(latin).drawing[0].style.width, 1.25);
}

TEST_F(NextRun, DoesNotTakeAnEarlierRunsWordThatAFileWasReadWhole) {
  start_and_edit(file);
  shell(folder, "rm state/recovery/*/handed-back.svg");
  folder.write("plan.svg", R"(<svg><title>Plan</title><line x2="9" stroke="red"/></svg>)");
  const auto editor = start();
  answer(*editor, recover);
  EXPECT_FALSE(editor->file.record().read_whole);
}

TEST_F(NextRun, HasTheVeryLastEditOfARunThatWasToldToEnd) {
  {
    const auto editor = start_and_edit(file);
    run(command_with_id("thicker"), *editor);
    editor->recovery.flush();
  }
  const auto editor = start();
  answer(*editor, recover);
  EXPECT_EQ(editor->workspace.drawing()[0].style.width, 1.25 * 1.25);
}

}  // namespace
}  // namespace linepick::test

// Tests commands that run in the background, the Plot view, and exporting for a machine from the
// editor.
#include <linepick/io/io.hpp>

#include "support/editor_fixture.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

using testing::HasSubstr;

class Plotting : public EditorFixture {
 protected:
  Plotting() { open(rows()); }

  static Drawing rows() {
    return drawing_of({{{0, 0}, {50, 0}}, {{0, 2}, {50, 2}}, {{0, 1}, {50, 1}}},
                      {.unit = Unit::mm});
  }

  const PlotReport& report() {
    for (editor.update(); editor.background_edit.working() || editor.plot.working();
         editor.update())
      std::this_thread::yield();
    return editor.plot.report().value();
  }

  void export_as(const std::string& name) {
    choose("export-for-machine");
    ASSERT_TRUE(editor.dialogs.file_request) << workspace.notice.message();
    editor.dialogs.choose({folder / name});
    editor.file_jobs.finish();
  }

  Scratch folder;
};

TEST_F(Plotting, ACommandRunsInTheBackgroundAndIsOneUndoStep) {
  answer("order", "any");
  EXPECT_EQ(editor.background_edit.activity()->label, "Ordering");
  EXPECT_FALSE(can_undo());
  choose("hide-covered");
  EXPECT_EQ(workspace.notice.sentence(), "Not done: Ordering is still under way");
  editor.background_edit.finish();
  EXPECT_THAT(workspace.notice.message(), HasSubstr("to 2 mm"));
  EXPECT_TRUE(workspace.selection.empty());
  choose("undo");
  EXPECT_FALSE(can_undo());
  EXPECT_EQ(segments_of(drawing()), segments_of(rows()));
}

TEST_F(Plotting, CancelOrAnEditMeanwhileAbortsTheCommand) {
  answer("order", "any");
  editor.background_edit.cancel();
  editor.background_edit.finish();
  EXPECT_EQ(workspace.notice.message(), "Ordering was called off");
  EXPECT_FALSE(can_undo());

  answer("order", "any");
  choose("select-all");
  choose("delete");
  editor.background_edit.finish();
  EXPECT_EQ(drawing().size(), 0);
}

TEST_F(Plotting, AFormStartsAtWhatSuitsAPenAndSaysWhatWouldHappen) {
  choose("merge");
  EXPECT_THAT(editor.dialogs.arguments->texts, testing::ElementsAre("0.05 mm", "any"));
  editor.dialogs.arguments->texts[0] = "1";
  update_proposal(editor);
  EXPECT_EQ(editor.dialogs.arguments->outcome, "Result: Merged 3 paths into 1 path");
}

TEST_F(Plotting, TheViewComparesWithWhatWasBeforeTheLatestRunOfCommands) {
  choose("plot-view");
  EXPECT_FALSE(report().total_before);
  answer("order", "any");
  EXPECT_EQ(report().schedule->total.travel, 2);
  run_with(command_with_id("merge"), editor, {1.0, plot::OrderRules{}});
  EXPECT_EQ(report().schedule->pens.at(0).lifts, 1);
  EXPECT_EQ(report().pens_before.at(0).lifts, 3);
  EXPECT_GT(report().total_before->travel, 100);
  EXPECT_GT(report().total_before->seconds, report().schedule->total.seconds);
  choose("undo");
  EXPECT_TRUE(report().total_before);
  choose("undo");
  EXPECT_FALSE(report().total_before);
  choose("redo");
  EXPECT_TRUE(report().total_before);
  choose("select-all");
  answer("scale", "2");
  EXPECT_FALSE(report().total_before);
}

TEST_F(Plotting, PlayingGoesFromTheStartToTheEndAndAnEditStopsIt) {
  choose("play");
  report();
  EXPECT_EQ(editor.plot.moment()->entries_done, 0);
  EXPECT_TRUE(editor.in_motion());
  for (int frame = 0; frame < 100; ++frame) editor.update(0.1);
  EXPECT_FALSE(editor.plot.moment());
  EXPECT_FALSE(editor.in_motion());

  editor.plot.seek(0.5);
  EXPECT_EQ(editor.plot.moment()->entries_done, 1);
  answer("order", "any");
  report();
  EXPECT_EQ(editor.plot.played(), 1);
}

TEST_F(Plotting, ItAndCheckTakeTurnsInTheColumn) {
  choose("check");
  choose("plot-view");
  editor.update();
  EXPECT_TRUE(editor.plot.shown && !editor.checker.shown);
  choose("check");
  editor.update();
  EXPECT_TRUE(!editor.plot.shown && editor.checker.shown);
}

TEST_F(Plotting, AnExportTakesTheChosenMachineAndLeavesTheDocumentAlone) {
  choose("machine-profile");
  editor.dialogs.choose({folder.write("mine.json", R"({"based_on": "hpgl", "start": "RO90;"})")});
  choose("machine-profile");
  editor.dialogs.choose({folder.write("bad.json", "{}")});
  EXPECT_THAT(workspace.notice.sentence(), HasSubstr("bad.json: a profile must"));
  export_as("rows");
  EXPECT_THAT(read_bytes(folder / "rows.hpgl"), HasSubstr("RO90;"));
  EXPECT_THAT(workspace.notice.message(), HasSubstr("Exported rows.hpgl for mine"));
  EXPECT_TRUE(editor.file.path().empty());
}

TEST_F(Plotting, ADrawingOffTheBedIsReportedBeforeANameIsAskedFor) {
  editor.plot.choose_machine("hp7475a");
  choose("select-all");
  answer("scale", "10");
  choose("plot-view");
  EXPECT_THAT(report().error_message, HasSubstr("leave the bed"));
  choose("export-for-machine");
  EXPECT_FALSE(editor.dialogs.any());
  EXPECT_THAT(workspace.notice.sentence(), HasSubstr("leave the bed"));
}

TEST_F(Plotting, AnExportAsksBeforeItReplacesALayersFileAndNeverReplacesTheDrawing) {
  choose("one-file-a-layer");
  const fs::path there = folder.write("rows-1-Layer_1.gcode", "old");
  export_as("rows.gcode");
  EXPECT_EQ(read_bytes(there), "old");
  editor.dialogs.answer(0);
  editor.file_jobs.finish();
  EXPECT_THAT(read_bytes(there), HasSubstr("G21"));

  choose("one-file-a-layer");
  editor.plot.choose_machine("dxf-r12");
  write_file(folder / "own.dxf", rows());
  editor.opener.open(folder / "own.dxf");
  editor.file_jobs.finish();
  export_as("own.dxf");
  editor.dialogs.answer(0);
  editor.file_jobs.finish();
  EXPECT_THAT(read_bytes(folder / "own.dxf"), HasSubstr("AC1021"));
}

TEST_F(Plotting, TheMachineIsRememberedAndOnesOwnGoByTheirNames) {
  fs::create_directory(folder / "machines");
  folder.write("machines/Big One.json", R"({"based_on": "grbl", "bed": [900, 600]})");
  {
    Editor first({.config_folder = folder.path()});
    EXPECT_THAT(first.plot.machine_names(), testing::Contains("Big One"));
    first.plot.choose_machine("big one");
  }
  EXPECT_EQ(Editor({.config_folder = folder.path()}).plot.machine().bed, (Point{900, 600}));
}

}  // namespace
}  // namespace linepick::test

// Tests opening, saving and exporting, and the prompts that guard against losing work. An editor
// with no window works on real files in a scratch folder.
#include <fstream>

#include <sys/stat.h>

#include <linepick/io/importing/true_size.hpp>
#include <linepick/io/io.hpp>

#include "support/dxf_text.hpp"
#include "support/editor_fixture.hpp"
#include "support/maps.hpp"
#include "support/svg_text.hpp"
#include "support/system.hpp"

namespace linepick::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;

class Saving : public EditorFixture {
 protected:
  Saving() {
    write_file(file, drawing_of({{{0, 0}, {100, 0}}}, {.unit = Unit::mm}));
    open_file(file);
  }

  void open_file(const fs::path& path) {
    editor.opener.open(path);
    editor.file_jobs.finish();
  }

  // A file that is opened flattened keeps no source, and so cannot be saved in place.
  void open_flattened(const fs::path& path) {
    editor.opener.open(path, {.flatten = 1});
    editor.file_jobs.finish();
  }

  void edit() {
    tap('a', ctrl);
    tap(']');
  }

  void save() {
    tap('s', ctrl);
    editor.file_jobs.finish();
  }

  void answer(std::string_view label) {
    ASSERT_TRUE(dialogs.question);
    const auto& answers = dialogs.question->answers;
    dialogs.answer(static_cast<std::size_t>(
        std::ranges::find(answers, label, &QuestionChoice::label) - answers.begin()));
    editor.file_jobs.finish();
  }

  void name(const fs::path& path) {
    ASSERT_TRUE(dialogs.file_request);
    dialogs.choose({path});
    editor.file_jobs.finish();
  }

  static double width_in(const fs::path& path) { return read_file(path).drawing[0].style.width; }

  Scratch folder;
  fs::path file = folder / "plan.svg";
  Dialogs& dialogs = editor.dialogs;
};

TEST_F(Saving, TheModifiedFlagFollowsEditsUndoAndSave) {
  EXPECT_FALSE(editor.file.modified());
  edit();
  EXPECT_TRUE(editor.file.modified());
  tap('z', ctrl);
  EXPECT_FALSE(editor.file.modified());
  tap('y', ctrl);
  save();
  EXPECT_FALSE(editor.file.modified());
  EXPECT_EQ(width_in(file), 1.25);
  tap('z', ctrl);
  EXPECT_TRUE(editor.file.modified());
}

TEST_F(Saving, AnEditMadeWhileASaveRunsIsStillUnsaved) {
  edit();
  tap('s', ctrl);
  edit();
  editor.file_jobs.finish();
  EXPECT_EQ(width_in(file), 1.25);
  EXPECT_TRUE(editor.file.modified());
}

TEST_F(Saving, QuittingAsksFirst) {
  edit();
  tap('q', ctrl);
  answer("Cancel");
  EXPECT_FALSE(editor.file_jobs.quitting());
  tap('q', ctrl);
  answer("Save");
  EXPECT_TRUE(editor.file_jobs.quitting());
  EXPECT_EQ(width_in(file), 1.25);
}

TEST_F(Saving, AFailedSaveCancelsQuitting) {
  edit();
  fs::remove_all(folder.path());
  tap('q', ctrl);
  answer("Save");
  EXPECT_THAT(dialogs.question->title, HasSubstr("not saved"));
  EXPECT_FALSE(editor.file_jobs.quitting());
  EXPECT_TRUE(editor.file.modified());
}

TEST_F(Saving, ABadFileLeavesTheOpenDrawingAsItWas) {
  edit();
  editor.opener.open(folder.write("bad.svg", "<svg>\n<line></svg>"));
  answer("Discard");
  EXPECT_THAT(dialogs.question->lines, Contains(AllOf(HasSubstr("bad.svg"), HasSubstr("line 2"))));
  EXPECT_EQ(line(0).style.width, 1.25);
  EXPECT_EQ(editor.file.name(), "plan.svg");
  EXPECT_TRUE(editor.file.modified());
}

TEST_F(Saving, AFileThatCannotBeSavedInPlaceIsNotOverwrittenUnasked) {
  const std::string original = R"(<svg><circle r="5" stroke="red" fill="blue"/></svg>)";
  open_flattened(folder.write("round.svg", original));
  EXPECT_TRUE(editor.file.report_shown());
  edit();
  save();
  ASSERT_TRUE(dialogs.file_request);
  EXPECT_THAT(dialogs.file_request->lines, Contains(HasSubstr("Curves turned into")));
  EXPECT_EQ(dialogs.file_request->suggestion.filename(), "round-edited.svg");
  name(folder / "round.svg");
  EXPECT_THAT(dialogs.question->lines, Contains(HasSubstr("Curves turned into")));
  EXPECT_EQ(dialogs.question->answers.front().label, "Another Name...");
  answer("Cancel");
  EXPECT_EQ(read_bytes(folder / "round.svg"), original);
}

TEST_F(Saving, ADialogThatHasAskedAboutReplacingIsTakenAtItsWordButOnlyForThatVeryFile) {
  const fs::path other = folder.write("other.svg", "");
  choose("save-as");
  dialogs.choose({folder / "other", true});
  answer("Cancel");
  EXPECT_EQ(read_bytes(other), "");
  choose("save-as");
  dialogs.choose({other, true});
  editor.file_jobs.finish();
  EXPECT_EQ(width_in(other), 1);

  open_flattened(
      folder.write("titled.svg", R"(<svg><title>A</title><line x2="5" stroke="red"/></svg>)"));
  save();
  dialogs.choose({folder / "titled.svg", true});
  EXPECT_THAT(dialogs.question.value().lines, Contains(HasSubstr("Titles")));
}

TEST_F(Saving, NothingThatIsAskedForAfterQuittingUndoesIt) {
  choose("quit");
  choose("save");
  editor.opener.open(file);
  EXPECT_TRUE(editor.file_jobs.quitting());
}

TEST_F(Saving, ASaveThatWouldLoseSomethingAsksAndLeavesTheModifiedFlagAsItWas) {
  choose("save-as");
  name(folder / "plan.csv");
  EXPECT_FALSE(fs::exists(folder / "plan.csv"));
  EXPECT_THAT(dialogs.question->lines, Contains(HasSubstr("unit")));
  answer("Write It Anyway");
  EXPECT_EQ(width_in(folder / "plan.csv"), 1);
  EXPECT_FALSE(editor.file.modified()) << "its own file still has it all";

  edit();
  choose("save-as");
  name(folder / "other.csv");
  answer("Write It Anyway");
  EXPECT_TRUE(editor.file.modified());
}

TEST_F(Saving, AFileThatChangedOnDiskIsNotOverwrittenUnasked) {
  edit();
  write_file(file, drawing_of({{{0, 0}, {100, 0}, {77}}}));
  save();
  EXPECT_EQ(width_in(file), 77);
  answer("Overwrite");
  EXPECT_EQ(width_in(file), 1.25);
}

TEST_F(Saving, CorrectingTheUnitReadsTheFileAgainUnlessThatWouldLoseEdits) {
  open_file(folder.write("part.dxf", dxf_file("0 LINE 370 50 11 100", "", "", "9 $INSUNITS 70 6")));
  EXPECT_TRUE(editor.file.report_shown());
  editor.opener.correct_unit(Unit::mm);
  editor.file_jobs.finish();
  EXPECT_EQ(line(0).style.width, 0.5);
  EXPECT_FALSE(can_undo());
  EXPECT_TRUE(editor.file.modified());
  save();
  EXPECT_EQ(read_file(folder / "part.dxf").drawing.properties().unit, Unit::mm);

  edit();
  editor.opener.correct_unit(Unit::cm);
  EXPECT_EQ(workspace.properties().unit, Unit::cm);
  EXPECT_DOUBLE_EQ(line(0).style.width, 0.0625) << "a lineweight stays 0.625 mm";
}

TEST_F(Saving, AHouseInFeetAndInchesIsAskedAboutOnceAndThenBelieved) {
  const fs::path house = folder.write(
      "house.dxf",
      dxf_file("0 LINE 11 866 0 TEXT 1 12'-6\"", "", "", "9 $ACADVER 1 AC1015 9 $INSUNITS 70 4"));
  open_file(house);
  EXPECT_EQ(units_to_ask_about(drawing()).at(0), Unit::in);
  editor.opener.correct_unit(Unit::in);
  editor.file_jobs.finish();
  tap('s', ctrl);
  editor.file_jobs.finish();
  EXPECT_EQ(read_file(house).drawing.properties().unit, Unit::in);
  EXPECT_THAT(units_to_ask_about(read_file(house).drawing), testing::IsEmpty());
}

TEST_F(Saving, AnUnlikelyUnitThatHasBeenConfirmedIsNotAskedAboutAgain) {
  const fs::path hull = folder.write(
      "hull.dxf", dxf_file("0 LINE 11 866", "", "", "9 $ACADVER 1 AC1015 9 $INSUNITS 70 1"));
  open_file(hull);
  EXPECT_THAT(units_to_ask_about(drawing()), Contains(Unit::mm));
  editor.opener.correct_unit(Unit::in);
  tap('s', ctrl);
  editor.file_jobs.finish();
  EXPECT_THAT(units_to_ask_about(read_file(hull).drawing), testing::IsEmpty());
}

TEST_F(Saving, LeavesTheQuestionOfTheUnitOpenAndItsAnswerLeavesPolylineWidthsAlone) {
  open_file(folder.write("plan.dxf", dxf_file("0 LWPOLYLINE 43 0.2 10 0 20 0 10 8 20 0")));
  edit();
  save();
  EXPECT_FALSE(editor.file.modified());
  EXPECT_TRUE(editor.file.report_shown());
  tap('[');
  const double width = line(0).style.width;
  editor.opener.correct_unit(Unit::m);
  EXPECT_EQ(workspace.properties().unit, Unit::m);
  EXPECT_EQ(line(0).style.width, width);
}

TEST_F(Saving, ACancelledOpenLeavesTheOpenDrawingAsItWas) {
  // A pipe holds the reader up until the test has cancelled.
  const fs::path pipe = folder / "slow.csv";
  ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
  editor.opener.open(pipe);
  EXPECT_TRUE(editor.input.is_blocked());
  editor.file_jobs.cancel();
  std::ofstream(pipe) << "0,0,1,1\n";
  editor.file_jobs.finish();
  EXPECT_EQ(editor.file.name(), "plan.svg");
  EXPECT_EQ(workspace.notice.sentence(), "Cancelled");
}

TEST_F(Saving, AnExtensionThatCannotBeWrittenIsAskedAbout) {
  for (const auto& [typed, written] :
       {std::pair{"mine.tsv", "mine.svg"}, {"plan v1.2", "plan v1.2.svg"}}) {
    choose("save-as");
    name(folder / typed);
    EXPECT_FALSE(fs::exists(folder / written));
    answer("Another Name...");
    EXPECT_EQ(dialogs.file_request->suggestion, folder / written);
    name(folder / typed);
    answer("Save");
    EXPECT_EQ(editor.file.name(), written);
  }
  choose("save-as");
  name(folder / "bare");
  EXPECT_EQ(editor.file.name(), "bare.svg");
}

TEST_F(Saving, APngAndAMapAskTheirSizeFirstAndSayWhatItComesTo) {
  editor.host.render_image = [](const Drawing& /*drawing*/, const ImageRequest& request) {
    const Point pixels = request.camera.viewport;
    return quartered({static_cast<int>(pixels.x), static_cast<int>(pixels.y)});
  };
  run_with(command_with_id("page"), editor, {0.0, 0.0, 100.0, 50.0});
  const auto outcome_of = [&](std::vector<std::string> texts) {
    dialogs.arguments->texts = std::move(texts);
    update_proposal(editor);
    return dialogs.arguments->outcome;
  };
  choose("export-png");
  EXPECT_THAT(outcome_of({"1000/mm", "no"}), HasSubstr("16,384"));
  EXPECT_FALSE(submit_form(editor));
  EXPECT_THAT(outcome_of({"1:2 at 254 dpi", "yes"}),
              HasSubstr("500 x 250 pixels, or 50 x 25 mm on paper"));
  ASSERT_TRUE(submit_form(editor));
  name(folder / "plan");
  EXPECT_EQ(image_in(read_bytes(folder / "plan.png")).size, (PixelSize{500, 250}));

  choose("export-map");
  EXPECT_THAT(outcome_of({"1", dialogs.arguments->texts[1]}), HasSubstr("4000 x 2000"));
  EXPECT_THAT(outcome_of({"1in", "10"}),
              HasSubstr("4 x 2 squares of 25.4 mm and 10 pixels: 40 x 20"));

  ASSERT_TRUE(submit_form(editor));
  name(folder / "plan");
  EXPECT_EQ(read_file(folder / "plan.dd2vtt").drawing.properties().page, (Page{{0, 0}, {4, 2}}));
  EXPECT_TRUE(editor.file.modified());
}

TEST_F(Saving, ATitleIsEnoughToKeepAFileFromBeingOverwritten) {
  open_flattened(
      folder.write("titled.svg", R"(<svg><title>Plate</title><line x2="5" stroke="red"/></svg>)"));
  edit();
  save();
  EXPECT_THAT(dialogs.file_request->lines, Contains(HasSubstr("Titles")));
}

TEST_F(Saving, HowManyPxMakeAnInchCanBeCorrectedBeforeOrAfterEditing) {
  open_file(folder.write("old.svg",
                         R"(<svg inkscape:version="0.48"><line x2="720" stroke="red"/></svg>)"));
  const auto inches = [&] {
    return convert(length(line(0)), workspace.properties().unit, Unit::in);
  };
  EXPECT_DOUBLE_EQ(inches(), 8);
  editor.opener.correct_dpi(72);
  editor.file_jobs.finish();
  EXPECT_DOUBLE_EQ(inches(), 10);
  EXPECT_FALSE(can_undo());
  EXPECT_TRUE(editor.file.modified());
  edit();
  editor.opener.correct_dpi(96);
  EXPECT_DOUBLE_EQ(inches(), 7.5);
  choose("undo");
  editor.opener.correct_dpi(90);
  EXPECT_DOUBLE_EQ(inches(), 8);
}

const std::string labelled = R"(<svg><text>Hall</text><line id="a" x2="5" stroke="red"/></svg>)";

TEST_F(Saving, SavesInPlaceWithNoQuestionAgainAndAgainAndUndoneToTheByte) {
  const fs::path path = folder.write("hall.svg", labelled);
  open_file(path);
  for (const char* width : {"1.25", "1.5625"}) {
    edit();
    save();
    EXPECT_FALSE(dialogs.any());
    EXPECT_FALSE(editor.file.modified());
    EXPECT_EQ(
        read_bytes(path),
        fmt::format(
            R"(<svg><text>Hall</text><line id="a" x2="5" stroke="red" stroke-width="{}"/></svg>)",
            width));
  }
  tap('z', ctrl);
  tap('z', ctrl);
  save();
  EXPECT_EQ(read_bytes(path), labelled);
}

TEST_F(Saving, UnderAnotherNameKeepsEverythingInTheSameFormatAndWhatIsShownInAnother) {
  const std::string original =
      dxf_file("0 TOLERANCE 1 Hall 0 LINE 11 9", "", "", "9 $INSUNITS 70 4");
  open_file(folder.write("hall.dxf", original));
  choose("save-as");
  EXPECT_EQ(dialogs.file_request->suggestion.filename(), "hall.dxf");
  EXPECT_THAT(dialogs.file_request->lines, Contains(HasSubstr("only what is shown")));
  name(folder / "copy");
  EXPECT_EQ(read_bytes(folder / "copy.dxf"), original);
  EXPECT_EQ(editor.file.name(), "copy.dxf");

  choose("save-as");
  name(folder / "copy.svg");
  EXPECT_EQ(editor.file.name(), "copy.svg");
  EXPECT_EQ(workspace.source(), nullptr) << "the window must not show what the file lacks";
}

TEST_F(Saving, SaysWhatTheFileCouldOnlyApproximate) {
  open_file(folder.write("r12.dxf", dxf_file("0 LINE 11 9")));
  tap('a', ctrl);
  EditorFixture::answer("color", "#123456");
  save();
  EXPECT_FALSE(editor.file.modified());
  EXPECT_THAT(workspace.notice.sentence(),
              AllOf(HasSubstr("Saved r12.dxf"), HasSubstr("only the nearest: 1")));
}

TEST_F(Saving, AnExportLeavesTheDocumentAsItIs) {
  open_file(folder.write("hall.svg", labelled));
  edit();
  for (const char* copy : {"lines.svg", "lines.dxf", "lines.csv"}) {
    choose("export");
    name(folder / copy);
    EXPECT_FALSE(dialogs.any());
    EXPECT_EQ(read_bytes(folder / copy).find("Hall") != std::string::npos,
              !std::string_view(copy).ends_with(".csv"));
    EXPECT_EQ(read_file(folder / copy).drawing.size(), 1);
    EXPECT_EQ(editor.file.name(), "hall.svg");
    EXPECT_TRUE(editor.file.modified());
  }
  choose("export");
  dialogs.choose({folder / "hall.svg", true});
  EXPECT_EQ(dialogs.question.value().answers.front().label, "Another Name...");
  answer("Cancel");
  save();
  EXPECT_THAT(read_bytes(folder / "hall.svg"), HasSubstr("Hall"));
}

TEST_F(Saving, AnExportOverItsOwnFileLeavesTheDrawingUnsavedAndIsNoOtherProgramsChange) {
  choose("export");
  name(file);
  answer("Replace");
  EXPECT_TRUE(editor.file.modified());
  save();
  EXPECT_FALSE(dialogs.any());
  EXPECT_FALSE(editor.file.modified());
}

TEST_F(Saving, SaveAsSuggestsTheExtensionThatAMapNowHas) {
  open_file(folder.write("rooms.dd2vtt", two_rooms()));
  choose("save-as");
  name(folder / "rooms.uvtt");
  choose("save-as");
  EXPECT_EQ(dialogs.file_request->suggestion.filename(), "rooms.uvtt");
  EXPECT_EQ(dialogs.file_request->extensions.front(), ".uvtt");
}

TEST_F(Saving, ExportForMachineOffersToMendThePageAndSaysWhatIsNotPlotted) {
  open_file(folder.write("sign.svg", svg_file("<path d='M-9 5H30'/><text y='20'>Exit</text>",
                                              "width='40mm' height='40mm' viewBox='0 0 40 40'")));
  run(command_with_id("export-for-machine"), editor);
  EXPECT_THAT(dialogs.question.value().lines, Contains(HasSubstr("9 mm")));
  answer("Crop to Page");
  EXPECT_EQ(editor.workspace.drawing()[editor.workspace.drawing().paint_order()[0]].a,
            (Point{0, 5}));
  EXPECT_THAT(dialogs.file_request.value().lines, Contains(HasSubstr("not plotted: text")));
}

TEST_F(Saving, AFileThatWouldNotReadBackIsLeftAsItWasAndAnExportIsOffered) {
  std::string text(svg_with_an_entity);
  text.insert(text.rfind('<'), "<text y='9'>Hall</text>");
  open_file(folder.write("odd.svg", text));
  edit();
  tap('q', ctrl);
  answer("Save");
  EXPECT_THAT(dialogs.question.value().lines, Contains(HasSubstr("XML entity")));
  answer("Export...");
  name(folder / "rescued.svg");
  EXPECT_EQ(read_bytes(folder / "odd.svg"), text);
  EXPECT_THAT(read_bytes(folder / "rescued.svg"), HasSubstr(">Hall<"));
  EXPECT_EQ(width_in(folder / "rescued.svg"), 1.25);
  EXPECT_TRUE(editor.file.modified());
  EXPECT_FALSE(editor.file_jobs.quitting());
}

}  // namespace
}  // namespace linepick::test

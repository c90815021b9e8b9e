// Tests the consistency of the table of commands, the palette's search, and the forms that ask for
// arguments.
#include <linepick/editor/commands/search.hpp>

#include "support/editor_fixture.hpp"

namespace linepick::test {
namespace {

TEST(TheTable, GivesNoIdLabelOrShortcutTwoMeanings) {
  std::set<std::string_view> labels;
  for (const auto& [menu, command] : all_commands()) {
    EXPECT_EQ(find_command(command.id), &command);
    EXPECT_TRUE(labels.insert(command.label).second) << command.label;
    for (const auto [key, modifiers] : command.shortcuts)
      EXPECT_TRUE(key == Key::none || find_command_for_key({key, modifiers}) == &command)
          << command.id;
  }
}

TEST(TheTable, HasRowsThatAShellAndAManualCanTake) {
  const Workspace workspace;
  for (const auto& [menu, command] : all_commands()) {
    SCOPED_TRACE(command.id);
    EXPECT_THAT(std::string(command.id), testing::MatchesRegex("[a-z]+(-[a-z]+)*"));
    EXPECT_THAT(std::string(command.help), testing::MatchesRegex("[A-Z][^|]*\\."));
    for (const Parameter& parameter : command.parameters()) {
      EXPECT_NO_THROW(parameter.read(parameter.example, workspace));
      EXPECT_TRUE(!parameter.takes_commas || &parameter == &command.parameters().back());
    }
  }
}

std::vector<std::string_view> ids_found_by(std::string_view typed) {
  std::vector<std::string_view> ids;
  for (const ListedCommand* listed : search_commands(typed)) ids.push_back(listed->command.id);
  return ids;
}

TEST(Searching, ForAnyCommandsLabelOrIdPutsItFirst) {
  for (const auto& [menu, command] : all_commands()) {
    EXPECT_EQ(ids_found_by(command.label).at(0), command.id);
    EXPECT_EQ(ids_found_by(command.id).at(command.id == "text" ? 1 : 0), command.id);
  }
  EXPECT_EQ(ids_found_by("text").at(0), "text-tool") << "nobody wants to type coordinates first";
}

TEST(Searching, TakesAFewLettersAsPeopleTypeThem) {
  for (const auto& [typed, id] : {std::pair{"ROT", "rotate"},
                                  {"rot le", "rotate-left"},
                                  {"layer add", "add-layer"},
                                  {"sac", "split-at-crossings"},
                                  {"colour", "color"},
                                  {"same color", "select-same-color"},
                                  {"mirror", "flip-horizontal"},
                                  {"dplct", "duplicate"},
                                  {"  png ", "export-png"}})
    EXPECT_EQ(ids_found_by(typed).at(0), id) << typed;
  EXPECT_EQ(ids_found_by("").size(), all_commands().size());
  EXPECT_THAT(ids_found_by("qqq"), testing::IsEmpty());
}

class Forms : public EditorFixture {
 protected:
  Forms() {
    open(drawing_of({{{0, 0}, {100, 0}, {2}}}, {.unit = Unit::mm}));
    choose("select-all");
  }

  ArgumentForm& form() { return editor.dialogs.arguments.value(); }
};

TEST_F(Forms, HaveAFieldForEachParameterAndSayWhichIsInvalid) {
  choose("move");
  EXPECT_THAT(form().texts, testing::ElementsAre("0", "0"));
  form().texts = {"1in", "far"};
  EXPECT_FALSE(submit_form(editor));
  EXPECT_EQ(form().faulty_field, 1);
  EXPECT_THAT(form().error_message, testing::HasSubstr("\"far\" is not a length"));
  EXPECT_FALSE(can_undo());

  form().texts[1] = "2,5";
  EXPECT_TRUE(submit_form(editor));
  EXPECT_FALSE(editor.dialogs.any());
  EXPECT_EQ(line(0).a, (Point{25.4, 2.5}));
}

TEST_F(Forms, StartWithTheCurrentValueOrElseWithWhatWasTypedLast) {
  answer("rotate", "12");
  answer("thickness", "1/8in");
  choose("rotate");
  EXPECT_THAT(form().texts, testing::ElementsAre("12"));
  choose("thickness");
  EXPECT_THAT(form().texts, testing::ElementsAre("3.175"));
  choose("undo");
  choose("undo");
  for (const auto& [id, shown] : {std::pair<const char*, std::vector<std::string>>{"gap", {"0.1"}},
                                  {"resize", {"100", "0"}}}) {
    choose(id);
    EXPECT_EQ(form().texts, shown);
  }
  run_with(command_with_id("page"), editor, {1.0, 2.0, 3.0, 4.0});
  choose("page");
  EXPECT_THAT(form().texts, testing::ElementsAre("1", "2", "3", "4"));
}

TEST_F(Forms, DoNothingOnceWhatTheyNeedHasGone) {
  choose("scale");
  workspace.selection.clear();
  EXPECT_TRUE(enter("2"));
  EXPECT_FALSE(can_undo());
}

TEST_F(Forms, AskForAMazeInWholeNumbers) {
  choose("new-maze");
  for (const char* size : {"1", "2.5", "1001", ""}) EXPECT_FALSE(enter(size)) << size;
  EXPECT_TRUE(enter("3"));
  EXPECT_EQ(editor.file.name(), "Maze");
}

TEST_F(Forms, ThePaletteOpensWithEitherKeyButASlashInATypedLengthIsAFraction) {
  for (const KeyDown key : {KeyDown{key_for('p'), ctrl}, KeyDown{key_for('/')}}) {
    editor.input.handle(key);
    EXPECT_EQ(std::exchange(editor.dialogs.form, {}), Form::palette);
  }
  tap('l');
  click({0, 50});
  type("1/2");
  EXPECT_FALSE(editor.dialogs.any());
}

}  // namespace
}  // namespace linepick::test

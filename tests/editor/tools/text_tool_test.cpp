// Tests typing on the canvas.
#include <linepick/editor/actions/text_actions.hpp>

#include "support/editor_fixture.hpp"

namespace linepick::test {
namespace {

class TypingText : public EditorFixture, public testing::WithParamInterface<const char*> {
 protected:
  TypingText() {
    open(drawing_of({{{-300, -200}, {300, -200}}}));
    answer("font", GetParam());
    answer("text-height", "20");
    tap('t', ctrl);
    click({0, 0});
  }

  // The window sends a key, and then the character that it makes.
  void write(std::u32string_view letters) {
    for (const char32_t letter : letters) {
      tap(letter == '\n' ? Key::enter : key_for(letter));
      if (letter != '\n') editor.input.handle(TextInput{letter});
      editor.update();
    }
  }

  std::vector<PlacedText> texts() const {
    return texts_among(workspace.document(), drawing().paint_order());
  }
  // Returns the wordings of all the texts, each followed by a bar.
  std::u32string wordings() const {
    std::u32string all;
    for (const PlacedText& text : texts()) all += wording_of(text.content.text->text) + U'|';
    return all;
  }
};

TEST_P(TypingText, IsInTheDrawingAtOnceRunsNoShortcutsAndIsOneUndoStep) {
  write(U"vl é\ns");
  EXPECT_EQ(wordings(), U"vl é\ns|");
  EXPECT_EQ(editor.tool_type().id, "text-tool");
  EXPECT_TRUE(editor.file.modified());
  EXPECT_GT(workspace.feedback.preview().typing->caret.top.y, 0);
  tap(Key::escape);
  EXPECT_FALSE(workspace.feedback.preview().typing);
  tap('z', ctrl);
  EXPECT_EQ(drawing().size(), 1);
  EXPECT_FALSE(can_undo());
  choose("redo");
  EXPECT_EQ(wordings(), U"vl é\ns|");
}

TEST_P(TypingText, MovesTheCaretSelectsAndUsesTheClipboard) {
  write(U"one two\nxe\u0301");
  tap(Key::backspace);
  tap(Key::up);
  tap(Key::del);
  EXPECT_EQ(wordings(), U"oe two\nx|");
  tap(Key::end);
  tap(Key::left, {.shift = true, .control = true});
  tap('x', ctrl);
  tap(Key::home);
  tap('v', ctrl);
  EXPECT_EQ(wordings(), U"twooe \nx|");
  tap('a', ctrl);
  clipboard = "a\tb\r\nc\x01";
  tap('v', ctrl);
  EXPECT_EQ(wordings(), U"a b\nc|");
}

TEST_P(TypingText, EndsWithAClickElsewhereAndStartsAgainWithAClickInTheText) {
  write(U"HH");
  click({0, 100});
  EXPECT_FALSE(editor.tool().is_typing());
  click({19, -4});
  write(U"-");
  editor.use_tool("line-tool");
  EXPECT_EQ(wordings(), U"H-H|");
  choose("undo");
  EXPECT_EQ(wordings(), U"HH|");
}

TEST_P(TypingText, GoesOnThroughAChangeOfFontOrOfWindow) {
  write(U"a");
  run_with(command_with_id("font"), editor, {std::string("Hershey Script")});
  editor.input.handle(FocusLost{});
  write(U"b");
  run_with(command_with_id("font"), editor, {std::string("serif")});
  write(U"c");
  EXPECT_EQ(wordings(), U"abc|");
  EXPECT_EQ(format_of_text(texts().at(0).content).font, "serif");
}

TEST_P(TypingText, StartsWithADoubleClickAndReturnsToTheSelectTool) {
  write(U"Hall");
  editor.use_tool("select-tool");
  double_click({10, -10});
  write(U"Den");
  tap(Key::escape);
  EXPECT_EQ(wordings(), U"Den|");
  EXPECT_EQ(editor.tool_type().id, "select-tool");
  double_click({4, -10});
  tap(Key::backspace);
  EXPECT_EQ(drawing().size(), 1);
  write(U"X");
  EXPECT_EQ(wordings(), U"X|");
  choose("undo");
  EXPECT_EQ(wordings(), U"Den|");
}

TEST_P(TypingText, RefusesOnlyALetterThatASingleStrokeFontLacks) {
  write(U"a漢");
  const bool is_refused = is_lettering(texts().at(0).content);
  EXPECT_EQ(workspace.notice.is_error(), is_refused);
  write(U"b");
  EXPECT_EQ(wordings(), is_refused ? U"ab|" : U"a漢b|");
}

INSTANTIATE_TEST_SUITE_P(Fonts, TypingText, testing::Values("Liberation Sans", "Hershey Sans"));

}  // namespace
}  // namespace linepick::test

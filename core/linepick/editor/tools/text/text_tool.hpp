// The Text tool. A click starts a new text, or puts the caret in the one that is there. Typing goes
// on until Esc, a click elsewhere, or any command but those for the font.
//
// Unlike other tools, it shows no preview of its edit. Every keystroke goes into the drawing, so
// the text is painted as it will stay, and nothing typed is lost whatever happens next. To keep
// that one undo step, each keystroke first takes back the edit of the one before.
#pragma once

#include <linepick/edit/text/placed_text.hpp>
#include <linepick/editor/tools/text/text_buffer.hpp>
#include <linepick/editor/tools/tool.hpp>

namespace linepick {

class Editor;

class TextTool : public Tool {
 public:
  static constexpr std::string_view id = "text-tool";

  explicit TextTool(Editor& editor);

  // Starts typing over all of the text's letters, and goes back to that tool afterwards.
  void edit(PlacedText text, std::string_view next_tool);

  void press(const Pointer& pointer) override;
  void move(const Pointer& pointer) override;
  void release(const Pointer& pointer) override;
  bool key_down(const KeyDown& key) override;
  bool is_typing() const override { return typing_.has_value(); }
  void type(std::u32string_view letters) override;
  bool cancel() override;
  bool advance(double seconds) override;
  std::string hint() const override;
  Cursor cursor() const override { return Cursor::text; }

 private:
  struct Typing {
    // The text as it was before the first keystroke. If it has no ids, it is a new one.
    PlacedText original{};
    TextBuffer buffer{};
    Content shown{};
    std::vector<Caret> carets{};  // for each place in the buffer, in the text's own coordinates
    Version version{};            // of the drawing, after the last keystroke
    bool has_an_edit = false;     // the latest undo step is this one's
    std::string_view next_tool{};
  };

  void begin(PlacedText text);
  void finish();
  // Follows a change of font or the like, and stops typing after any other change to the drawing.
  void catch_up();
  Content content_for(std::u32string_view wording) const;
  void show(Content content);
  void show_caret();
  void commit(TextBuffer changed);

  std::size_t place_nearest_to(Point own) const;
  std::size_t place_under(const Pointer& pointer) const;
  std::optional<std::size_t> place_for_key(const KeyDown& key) const;
  bool use_clipboard(Key key);

  Editor& editor_;
  std::optional<Typing> typing_;
  bool is_dragging_ = false;
  std::optional<Pointer> last_press_;  // for detecting a double click
};

}  // namespace linepick

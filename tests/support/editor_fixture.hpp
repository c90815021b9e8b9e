// A test fixture with an editor that has no window, and a simulated pointer and keyboard. Positions
// are given in the drawing's coordinates.
#pragma once

#include <thread>

#include <linepick/editor/commands/run_in_window.hpp>

#include "support/drawings.hpp"

namespace linepick::test {

inline constexpr Modifiers shift{.shift = true};
inline constexpr Modifiers ctrl{.control = true};
inline constexpr Modifiers alt{.alt = true};

class EditorFixture : public testing::Test {
 protected:
  // Opens the drawing at zoom 1, centred on the origin.
  void open(Drawing opened) {
    workspace.open(Document(std::move(opened)));
    workspace.camera.centre = {0, 0};
    workspace.camera.zoom = 1;
    editor.update();
  }

  Pointer pointer(Point place, Modifiers held) {
    return {workspace.camera.to_screen(place), held, clock += pause};
  }

  void hover(Point place, Modifiers held = {}) {
    editor.input.handle(PointerMove{pointer(place, held)});
  }
  void press(Point place, Modifiers held = {}) {
    editor.input.handle(PointerDown{pointer(place, held)});
  }
  void release(Point place, Modifiers held = {}) {
    editor.input.handle(PointerUp{pointer(place, held)});
  }

  void click(Point place, Modifiers held = {}) {
    press(place, held);
    release(place, held);
  }

  void double_click(Point place, Modifiers held = {}) {
    clock += 1;
    const double usual = std::exchange(pause, 0.05);
    click(place, held);
    click(place, held);
    pause = usual;
  }

  void drag(Point from, Point to, Modifiers held = {}) {
    press(from);
    hover(to, held);
    release(to, held);
  }

  void tap(Key key, Modifiers held = {}) {
    editor.input.handle(KeyDown{key, held});
    editor.input.handle(KeyUp{key, held});
  }
  void tap(char32_t character, Modifiers held = {}) { tap(key_for(character), held); }
  void choose(std::string_view command) { run(command_with_id(command), editor); }

  // Types the text into every field of the open form. Returns whether the form accepted it.
  bool enter(const std::string& text) {
    std::ranges::fill(editor.dialogs.arguments->texts, text);
    return submit_form(editor);
  }

  void answer(std::string_view command, const std::string& text) {
    choose(command);
    ASSERT_TRUE(enter(text));
  }

  void type(std::string_view text) {
    for (const char character : text) tap(static_cast<char32_t>(character));
  }

  void let_the_checker_finish() {
    for (editor.update(); editor.checker.working() || editor.background_edit.working();
         editor.update())
      std::this_thread::yield();
  }

  const Drawing& drawing() const { return workspace.drawing(); }
  const Segment& line(SegmentId id) const { return drawing()[id]; }
  std::vector<Point> ends(SegmentId id) const { return {line(id).a, line(id).b}; }
  std::vector<SegmentId> selected() const {
    return {workspace.selection.ids().begin(), workspace.selection.ids().end()};
  }
  bool can_undo() const { return workspace.document().history().next_undo() != nullptr; }

  std::string clipboard;
  Editor editor{{.clipboard = [this] { return clipboard; },
                 .set_clipboard = [this](const std::string& text) { clipboard = text; }}};
  Workspace& workspace = editor.workspace;
  double clock = 0;
  double pause = 1;
};

}  // namespace linepick::test

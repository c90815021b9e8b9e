// Sends each input event to the part of the editor that it is for. A pointer event goes to the
// view's navigation first, and then to the active tool. A key goes to the tool first, and then to
// the command that has it as a shortcut.
#pragma once

#include <optional>

#include <linepick/editor/input/events.hpp>
#include <linepick/editor/input/view_navigator.hpp>
#include <linepick/editor/tools/tool.hpp>

namespace linepick {

class Editor;

class InputRouter {
 public:
  InputRouter(Editor& editor, Workspace& workspace)
      : editor_(editor), workspace_(workspace), navigator_(workspace.camera) {}

  void handle(const Event& event);
  // Tells the tool where the pointer is again, since the view or the drawing may have changed.
  void refresh_hover();

  // True while a dialog is open or a file is being opened. Most events are then ignored.
  bool is_blocked() const;
  // True while a file is being opened and no dialog is open.
  bool waits_for_file() const;

  // Absent while the pointer is off the canvas.
  const std::optional<Pointer>& pointer() const { return pointer_; }
  // True during a drag that began on the canvas, which gets the pointer's events wherever it goes.
  bool holds_pointer() const { return left_held_ || navigator_.is_panning(); }
  Cursor cursor() const;

 private:
  void on(const PointerDown& down);
  void on(const PointerUp& up);
  void on(const PointerMove& move);
  void on(const PointerLeft& left);
  void on(const Wheel& wheel);
  void on(const KeyDown& key);
  void on(const KeyUp& key);
  void on(const TextInput& input);
  void on(const FocusLost& lost);
  void track(const Pointer& pointer);

  Editor& editor_;
  Workspace& workspace_;
  ViewNavigator navigator_;
  std::optional<Pointer> pointer_;
  bool left_held_ = false;  // true while the tool has had a press, but not yet its release
};

}  // namespace linepick

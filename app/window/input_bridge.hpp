// Deals the window's events out between the editor and ImGui's widgets.
//
// The editor gets every event, in order. ImGui only looks at its input once a frame, so it is given
// one change of a button or key at a time, and the rest of the queue waits for the next frame.
#pragma once

#include <linepick/editor/editor.hpp>

#include "window/raw_input.hpp"

namespace linepick {

class InputBridge {
 public:
  explicit InputBridge(Editor& editor) : editor_(editor) {}

  // Call before each ImGui frame. `canvas` is in the window's points.
  void dispatch(RawInput& input, const Box& canvas);

  bool pointer_on_canvas() const { return on_canvas_; }

 private:
  enum class AfterEvent { take_next, wait_a_frame, retry_next_frame };

  AfterEvent handle(const Event& event);
  AfterEvent handle(const TypedCharacter& typed);
  AfterEvent handle(const DroppedFile& dropped);
  AfterEvent handle(const CloseRequested& close);

  AfterEvent handle(const PointerDown& down);
  AfterEvent handle(const PointerUp& up);
  AfterEvent handle(const PointerMove& move);
  AfterEvent handle(const PointerLeft& left);
  AfterEvent handle(const Wheel& wheel);
  AfterEvent handle(const KeyDown& key);
  AfterEvent handle(const KeyUp& key);
  AfterEvent handle(const FocusLost& lost);

  // Decides whose the pointer is, and tells the other that it has gone.
  void update_pointer(const Pointer& pointer);
  // A dialog, a menu or a slider may let go of it over the canvas, with no move to say so.
  void return_pointer_to_canvas();
  void update_modifiers(Modifiers modifiers);
  template <class PointerEvent>
  AfterEvent to_editor(PointerEvent event);
  bool is_typing() const;
  bool widgets_have_keyboard() const;
  bool widgets_have_pointer() const;

  Editor& editor_;
  Box canvas_;
  std::optional<Pointer> pointer_;  // while it is in the window
  bool on_canvas_ = false;
  std::array<bool, 3> widget_buttons_{};  // those that went down on a widget
  int frames_to_wait_ = 0;
  bool key_opened_a_dialog_ = false;  // and is still down, so its letter is not for the dialog
};

}  // namespace linepick

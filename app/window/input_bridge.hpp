// Routes the window's events either to the editor or to ImGui's widgets, in order.
//
// The editor can take any number of events in a frame. ImGui polls its input once a frame, and
// would miss a press and release that came together. So it is given one change of a button or key
// at a time, and the rest of the queue waits for the next frame.
#pragma once

#include <array>
#include <optional>

#include <linepick/editor/editor.hpp>

#include "window/raw_input.hpp"

namespace linepick {

class InputBridge {
 public:
  explicit InputBridge(Editor& editor) : editor_(editor) {}

  // Takes events from the front of the queue. Call this before each ImGui frame. `canvas` is in
  // points from the window's corner.
  void dispatch(RawInput& input, const Box& canvas);

  bool pointer_on_canvas() const { return on_canvas_; }

 private:
  enum class AfterEvent {
    take_next,
    wait_a_frame,     // ImGui must see this event before it is given another
    retry_next_frame  // the event has not been handled, and stays in the queue
  };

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
  AfterEvent handle(const TextInput& input);
  AfterEvent handle(const FocusLost& lost);

  // Decides whether the canvas or the widgets have the pointer, and tells the other that it has
  // left.
  void update_pointer(const Pointer& pointer);
  // A dialog, menu or slider may release the pointer while it is over the canvas. No event reports
  // that, so this synthesises a move event.
  void return_pointer_to_canvas();
  void update_modifiers(Modifiers modifiers);
  // Passes the event on, with its position relative to the canvas.
  template <class PointerEvent>
  AfterEvent to_editor(PointerEvent event);

  // Returns whether the editor has opened a dialog that ImGui has not shown yet.
  bool is_dialog_pending() const;
  bool is_button_held_on_widget() const;
  bool is_typing() const;
  bool widgets_have_keyboard() const;
  bool widgets_have_pointer() const;

  Editor& editor_;
  Box canvas_;
  std::optional<Pointer> pointer_;  // absent while it is outside the window
  bool on_canvas_ = false;
  std::array<bool, 3> widget_buttons_{};  // the buttons that were pressed on a widget and are held
  int frames_to_wait_ = 0;
  // True while the key that opened a dialog is held, so that its letter is not typed into it.
  bool key_opened_a_dialog_ = false;
};

}  // namespace linepick

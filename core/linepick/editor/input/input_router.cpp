#include <linepick/editor/input/input_router.hpp>

#include <linepick/editor/commands/run_in_window.hpp>
#include <linepick/editor/editor.hpp>
#include <linepick/editor/workspace/notice.hpp>

namespace linepick {

bool InputRouter::is_blocked() const {
  return editor_.dialogs.any() || editor_.file_jobs.opening();
}

bool InputRouter::waits_for_file() const {
  return !editor_.dialogs.any() && editor_.file_jobs.opening();
}

Cursor InputRouter::cursor() const {
  return navigator_.shows_hand() ? Cursor::hand : editor_.tool().cursor();
}

void InputRouter::handle(const Event& event) {
  if (is_blocked()) {
    editor_.cancel_gesture();
    // A release must always get through, or its key or button would stay held.
    const bool is_a_release = std::holds_alternative<PointerUp>(event) ||
                              std::holds_alternative<KeyUp>(event) ||
                              std::holds_alternative<FocusLost>(event);
    // The user may need to zoom in to see the preview of a command's form.
    const bool zooms_behind_form =
        editor_.dialogs.arguments && std::holds_alternative<Wheel>(event);
    if (!is_a_release && !zooms_behind_form) return;
  }
  if (!try_or_report(workspace_.notice,
                     [&] { std::visit([this](const auto& what) { on(what); }, event); }))
    editor_.cancel_gesture();
}

void InputRouter::refresh_hover() {
  if (pointer_ && !is_blocked() && workspace_.feedback.choices().empty())
    editor_.tool().move(*pointer_);
}

void InputRouter::track(const Pointer& pointer) {
  if (pointer_) navigator_.move(pointer.at - pointer_->at);
  pointer_ = pointer;
}

void InputRouter::on(const PointerDown& down) {
  track(down);
  workspace_.notice.clear();
  if (navigator_.press(down.button)) return;
  if (down.button == Button::left) {
    left_held_ = true;
    editor_.tool().press(down);
  } else {
    editor_.tool().right_click(down);
  }
}

void InputRouter::on(const PointerUp& up) {
  track(up);
  if (navigator_.release(up.button)) return;
  if (up.button == Button::left && std::exchange(left_held_, false)) editor_.tool().release(up);
}

void InputRouter::on(const PointerMove& move) {
  track(move);
  editor_.tool().move(move);
}

void InputRouter::on(const PointerLeft& /*left*/) {
  if (holds_pointer()) return;
  pointer_.reset();
  workspace_.feedback.pointer_left();
}

void InputRouter::on(const Wheel& wheel) {
  track(wheel);
  navigator_.zoom(wheel);
}

void InputRouter::on(const KeyDown& key) {
  if (pointer_) pointer_->modifiers = key.modifiers;
  if (key.key == Key::modifier) return;
  workspace_.notice.clear();
  if (key.key == Key::escape && !editor_.tool().is_typing()) {
    // Esc clears the selection only if there is no gesture to cancel and no walk to stop.
    if (!editor_.cancel_gesture() && !workspace_.walk.is_following()) workspace_.selection.clear();
    workspace_.walk.stop();
  } else if (!editor_.tool().key_down(key)) {
    if (key.key == Key::space_bar) navigator_.hold_space(true);
    if (const Command* command = find_command_for_key(key)) run(*command, editor_, key.repeat);
  }
}

void InputRouter::on(const KeyUp& key) {
  if (pointer_) pointer_->modifiers = key.modifiers;
  if (key.key == Key::space_bar) navigator_.hold_space(false);
  editor_.tool().key_up(key);
}

void InputRouter::on(const TextInput& input) {
  editor_.tool().type({&input.character, 1});
}

void InputRouter::on(const FocusLost& /*lost*/) {
  // Someone who fetches a word from another window expects to go on typing, and not to run
  // shortcuts.
  if (!editor_.tool().is_typing() || left_held_) editor_.cancel_gesture();
  navigator_.release_all();
  left_held_ = false;
  if (pointer_) pointer_->modifiers = {};
}

}  // namespace linepick

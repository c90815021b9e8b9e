#include "window/input_bridge.hpp"

#include <linepick/editor/commands/command.hpp>
#include <linepick/io/text/text.hpp>

#include "ui/text/text_support.hpp"
#include "window/imgui_compat.hpp"

namespace linepick {
namespace {

// A dialog takes this many frames to open and give its text field the keyboard.
constexpr int frames_for_a_dialog = 3;
// ImGui takes this position to mean that there is no pointer.
const ImVec2 nowhere{-FLT_MAX, -FLT_MAX};

}  // namespace

void InputBridge::dispatch(RawInput& input, const Box& canvas) {
  canvas_ = canvas;
  // Events wait while a dialog opens, or it would miss what is typed ahead for it.
  if (is_dialog_pending()) frames_to_wait_ = frames_for_a_dialog;
  frames_to_wait_ = std::max(frames_to_wait_ - 1, 0);
  if (frames_to_wait_ > 0) return;

  return_pointer_to_canvas();
  for (AfterEvent next = AfterEvent::take_next; next == AfterEvent::take_next && !input.empty();) {
    next = std::visit([this](const auto& event) { return handle(event); }, input.front());
    if (next != AfterEvent::retry_next_frame) input.pop_front();
    if (is_dialog_pending()) {
      frames_to_wait_ = frames_for_a_dialog + 1;  // this frame is counted by the next call
      return;
    }
  }
}

bool InputBridge::is_dialog_pending() const {
  return editor_.dialogs.any() && !compat::any_popup_open();
}

bool InputBridge::is_button_held_on_widget() const {
  return widget_buttons_ != std::array<bool, 3>{};
}

// A widget that stays active with no button held on it is a text field.
bool InputBridge::is_typing() const {
  return ImGui::IsAnyItemActive() && !is_button_held_on_widget();
}

bool InputBridge::widgets_have_keyboard() const {
  return is_typing() || compat::any_popup_open();
}

bool InputBridge::widgets_have_pointer() const {
  return is_button_held_on_widget() || compat::any_popup_open();
}

void InputBridge::update_pointer(const Pointer& pointer) {
  pointer_ = pointer;
  on_canvas_ =
      editor_.input.holds_pointer() || (!widgets_have_pointer() && canvas_.contains(pointer.at));
  compat::feed_modifiers(pointer.modifiers);
  compat::feed_position(
      on_canvas_ ? nowhere
                 : ImVec2(static_cast<float>(pointer.at.x), static_cast<float>(pointer.at.y)));
  if (!on_canvas_) editor_.input.handle(PointerLeft{});
}

void InputBridge::return_pointer_to_canvas() {
  if (pointer_ && !on_canvas_ && !widgets_have_pointer() && canvas_.contains(pointer_->at))
    handle(PointerMove{*pointer_});
}

void InputBridge::update_modifiers(Modifiers modifiers) {
  compat::feed_modifiers(modifiers);
  if (pointer_) pointer_->modifiers = modifiers;
}

template <class PointerEvent>
InputBridge::AfterEvent InputBridge::to_editor(PointerEvent event) {
  event.at = event.at - canvas_.min;
  editor_.input.handle(event);
  return AfterEvent::take_next;
}

InputBridge::AfterEvent InputBridge::handle(const Event& event) {
  return std::visit([this](const auto& plain) { return handle(plain); }, event);
}

InputBridge::AfterEvent InputBridge::handle(const PointerDown& down) {
  update_pointer(down);
  // The text in a field is meant for the current selection, so it must be applied before the click
  // changes that.
  if (on_canvas_ && is_typing()) {
    compat::clear_active_widget();
    return AfterEvent::retry_next_frame;
  }
  if (on_canvas_) {
    to_editor(down);
    // A right-click may list the lines under the pointer, and that popup needs a frame to open.
    return editor_.workspace.feedback.choices().empty() ? AfterEvent::take_next
                                                        : AfterEvent::wait_a_frame;
  }
  widget_buttons_[static_cast<std::size_t>(down.button)] = true;
  compat::feed_button(down.button, true);
  return AfterEvent::wait_a_frame;
}

InputBridge::AfterEvent InputBridge::handle(const PointerUp& up) {
  update_pointer(up);
  const bool was_pressed_on_widget =
      std::exchange(widget_buttons_[static_cast<std::size_t>(up.button)], false);
  if (!was_pressed_on_widget) return to_editor(up);
  compat::feed_button(up.button, false);
  return AfterEvent::wait_a_frame;
}

InputBridge::AfterEvent InputBridge::handle(const PointerMove& move) {
  update_pointer(move);
  return on_canvas_ ? to_editor(move) : AfterEvent::take_next;
}

InputBridge::AfterEvent InputBridge::handle(const PointerLeft& left) {
  pointer_.reset();
  if (!is_button_held_on_widget()) compat::feed_position(nowhere);
  editor_.input.handle(left);
  return AfterEvent::take_next;
}

InputBridge::AfterEvent InputBridge::handle(const Wheel& wheel) {
  update_pointer(wheel);
  const auto& form = editor_.dialogs.arguments;
  // The wheel still zooms the canvas while a modal dialog is previewing its command there.
  const bool zooms_preview =
      form && form->command->action.can_propose() && canvas_.contains(wheel.at);
  if (on_canvas_ || zooms_preview) return to_editor(wheel);
  compat::feed_wheel(static_cast<float>(wheel.steps));
  return AfterEvent::take_next;
}

InputBridge::AfterEvent InputBridge::handle(const KeyDown& key) {
  update_modifiers(key.modifiers);
  if (!key.repeat) key_opened_a_dialog_ = false;
  if (widgets_have_keyboard())
    return compat::feed_key(key.key, true) ? AfterEvent::wait_a_frame : AfterEvent::take_next;
  if (key.key == Key::escape) compat::clear_active_widget();
  editor_.input.handle(key);
  key_opened_a_dialog_ = editor_.dialogs.any();
  return AfterEvent::take_next;
}

InputBridge::AfterEvent InputBridge::handle(const KeyUp& key) {
  update_modifiers(key.modifiers);
  if (key.key != Key::modifier) key_opened_a_dialog_ = false;
  editor_.input.handle(key);
  const bool used = compat::feed_key(key.key, false) && widgets_have_keyboard();
  return used ? AfterEvent::wait_a_frame : AfterEvent::take_next;
}

InputBridge::AfterEvent InputBridge::handle(const TextInput& input) {
  editor_.input.handle(input);
  return AfterEvent::take_next;
}

InputBridge::AfterEvent InputBridge::handle(const FocusLost& lost) {
  key_opened_a_dialog_ = false;
  if (!is_typing()) compat::clear_active_widget();
  editor_.input.handle(lost);
  return AfterEvent::take_next;
}

// A shortcut that is a symbol, such as [ or ], is matched by the character typed and not by the
// key, because its key and modifiers differ between keyboard layouts.
InputBridge::AfterEvent InputBridge::handle(const TypedCharacter& typed) {
  if (key_opened_a_dialog_) return AfterEvent::take_next;
  if (widgets_have_keyboard()) {
    ImGui::GetIO().AddInputCharactersUTF8(
        ui::TextSupport::current().placeholders.encode(to_utf8(typed.character)).c_str());
    return AfterEvent::wait_a_frame;
  }
  if (editor_.tool().is_typing()) return handle(TextInput{typed.character});
  const bool is_symbol = typed.character > ' ' && typed.character < 127 &&
                         !is_letter(static_cast<char>(typed.character));
  if (is_symbol) editor_.input.handle(KeyDown{key_for(typed.character), {}, typed.repeat});
  return AfterEvent::take_next;
}

InputBridge::AfterEvent InputBridge::handle(const DroppedFile& dropped) {
  if (!editor_.input.is_blocked()) editor_.open_or_place(dropped.path);
  return AfterEvent::take_next;
}

InputBridge::AfterEvent InputBridge::handle(const CloseRequested& /*close*/) {
  editor_.dialogs = {};
  editor_.opener.quit();
  return AfterEvent::take_next;
}

}  // namespace linepick

#include "window/input_bridge.hpp"

#include <linepick/editor/commands/command.hpp>
#include <linepick/io/text/text.hpp>

#include "ui/text/text_support.hpp"
#include "window/imgui_compat.hpp"

namespace linepick {
namespace {

// A dialog takes this long to open and give its text field the keyboard.
constexpr int frames_for_a_dialog = 3;
const ImVec2 nowhere{-FLT_MAX, -FLT_MAX};

}  // namespace

void InputBridge::deal(RawInput& input, const Box& canvas) {
  canvas_ = canvas;
  // A dialog that has been asked for, but is not up yet, must not miss what is typed for it.
  if (editor_.dialogs.any() && !compat::any_popup_open()) frames_to_wait_ = frames_for_a_dialog;
  frames_to_wait_ = std::max(frames_to_wait_ - 1, 0);
  if (frames_to_wait_ > 0) return;

  return_pointer_to_canvas();
  for (Next next = Next::go_on; next == Next::go_on && !input.empty();) {
    next = std::visit([this](const auto& event) { return on(event); }, input.front());
    if (next != Next::again_next_frame) input.pop_front();
    if (editor_.dialogs.any() && !compat::any_popup_open()) {
      frames_to_wait_ = frames_for_a_dialog + 1;
      return;
    }
  }
}

bool InputBridge::typing() const {
  return ImGui::IsAnyItemActive() && widget_buttons_ == std::array<bool, 3>{};
}

bool InputBridge::widgets_have_keyboard() const {
  return typing() || compat::any_popup_open();
}

bool InputBridge::widgets_have_pointer() const {
  return widget_buttons_ != std::array<bool, 3>{} || compat::any_popup_open();
}

void InputBridge::place(const Pointer& pointer) {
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
    on(PointerMove{*pointer_});
}

void InputBridge::hold(Modifiers modifiers) {
  compat::feed_modifiers(modifiers);
  if (pointer_) pointer_->modifiers = modifiers;
}

template <class PointerEvent>
InputBridge::Next InputBridge::to_editor(PointerEvent event) {
  event.at = event.at - canvas_.min;
  editor_.input.handle(event);
  return Next::go_on;
}

InputBridge::Next InputBridge::on(const Event& event) {
  return std::visit([this](const auto& plain) { return on(plain); }, event);
}

InputBridge::Next InputBridge::on(const PointerDown& down) {
  place(down);
  // What is being typed is meant for the selection as it is now, so it goes in first.
  if (on_canvas_ && typing()) {
    compat::release_widget();
    return Next::again_next_frame;
  }
  if (on_canvas_) {
    to_editor(down);
    return editor_.space.feedback.choices().empty() ? Next::go_on : Next::wait_a_frame;
  }
  widget_buttons_[static_cast<std::size_t>(down.button)] = true;
  compat::feed_button(down.button, true);
  return Next::wait_a_frame;
}

InputBridge::Next InputBridge::on(const PointerUp& up) {
  place(up);
  if (!std::exchange(widget_buttons_[static_cast<std::size_t>(up.button)], false))
    return to_editor(up);
  compat::feed_button(up.button, false);
  return Next::wait_a_frame;
}

InputBridge::Next InputBridge::on(const PointerMove& move) {
  place(move);
  return on_canvas_ ? to_editor(move) : Next::go_on;
}

InputBridge::Next InputBridge::on(const PointerLeft& left) {
  pointer_.reset();
  if (widget_buttons_ == std::array<bool, 3>{}) compat::feed_position(nowhere);
  editor_.input.handle(left);
  return Next::go_on;
}

InputBridge::Next InputBridge::on(const Wheel& wheel) {
  place(wheel);
  const auto& form = editor_.dialogs.arguments;
  const bool looks_closer =
      form && form->command->operation.can_propose() && canvas_.contains(wheel.at);
  if (on_canvas_ || looks_closer) return to_editor(wheel);
  compat::feed_wheel(static_cast<float>(wheel.steps));
  return Next::go_on;
}

InputBridge::Next InputBridge::on(const KeyDown& key) {
  hold(key.modifiers);
  key_opened_a_dialog_ = key_opened_a_dialog_ && key.repeat;
  if (widgets_have_keyboard())
    return compat::feed_key(key.key, true) ? Next::wait_a_frame : Next::go_on;
  if (key.key == Key::escape) compat::release_widget();
  editor_.input.handle(key);
  key_opened_a_dialog_ = editor_.dialogs.any();
  return Next::go_on;
}

InputBridge::Next InputBridge::on(const KeyUp& key) {
  hold(key.modifiers);
  if (key.key != Key::modifier) key_opened_a_dialog_ = false;
  editor_.input.handle(key);
  const bool used = compat::feed_key(key.key, false) && widgets_have_keyboard();
  return used ? Next::wait_a_frame : Next::go_on;
}

InputBridge::Next InputBridge::on(const FocusLost& lost) {
  key_opened_a_dialog_ = false;
  if (!typing()) compat::release_widget();
  editor_.input.handle(lost);
  return Next::go_on;
}

// Signs such as [ and ] are taken as typed, wherever the layout puts them and whatever it takes.
InputBridge::Next InputBridge::on(const Typed& typed) {
  if (key_opened_a_dialog_) return Next::go_on;
  if (widgets_have_keyboard()) {
    ImGui::GetIO().AddInputCharactersUTF8(
        ui::TextSupport::current().placeholders.for_a_field(to_utf8(typed.character)).c_str());
    return Next::wait_a_frame;
  }
  const bool sign = typed.character > ' ' && typed.character < 127 &&
                    !is_letter(static_cast<char>(typed.character));
  if (sign) editor_.input.handle(KeyDown{key_for(typed.character), {}, typed.repeat});
  return Next::go_on;
}

InputBridge::Next InputBridge::on(const Dropped& dropped) {
  if (!editor_.input.is_blocked()) editor_.open_or_place(dropped.path);
  return Next::go_on;
}

InputBridge::Next InputBridge::on(const CloseRequested& /*close*/) {
  editor_.dialogs = {};
  editor_.opener.quit();
  return Next::go_on;
}

}  // namespace linepick

#include <linepick/editor/editor.hpp>

#include <linepick/backdrop/raster/codecs.hpp>
#include <linepick/editor/commands/running.hpp>
#include <linepick/editor/refusal.hpp>
#include <linepick/io/text/text.hpp>

namespace linepick {

bool Editor::takes_input() const {
  return !dialogs.any() && !files.opening();
}

void Editor::handle(const Event& event) {
  // Letting go must always be heard, or a key or a button would stick.
  const bool lets_go = std::holds_alternative<PointerUp>(event) ||
                       std::holds_alternative<KeyUp>(event) ||
                       std::holds_alternative<FocusLost>(event);
  if (!takes_input()) cancel_gesture();
  // What a form is proposing may be too fine to see without zooming.
  const bool looks_closer = dialogs.arguments && std::holds_alternative<Wheel>(event);
  if (!takes_input() && !lets_go && !looks_closer) return;
  if (!or_refuse(space.notice, [&] { std::visit([this](const auto& what) { on(what); }, event); }))
    cancel_gesture();
}

void Editor::update(double seconds) {
  files.poll();
  recovery.update(seconds);
  preferences_.update();
  slow_edit.poll();
  const bool reopened = std::exchange(generation_, space.generation()) != space.generation();
  if (reopened || !takes_input()) cancel_gesture();
  point_the_tool();
  // They have one column between them.
  if (checker.shown) plot.shown = false;
  plot.update(seconds);
  if (space.token()) space.walk.advance(seconds, space.token()->radius, space.camera);
  in_motion_ = tool().advance(seconds) || plot.is_playing() || space.walk.is_following();
  update_ways();
  checker.update();
}

void Editor::update_ways() {
  clearance.update();
  route.update();
  floor.update();
}

void Editor::ask_picture_distance() {
  run(command_with_id("picture-distance"), *this);
}

void Editor::use_tool(ToolKind kind) {
  cancel_gesture();
  space.feedback.light({});
  tool_kind_ = kind;
  // What is typed for it may come before the next update.
  point_the_tool();
}

void Editor::place_picture(const std::filesystem::path& file) {
  run_with(command_with_id("picture"), *this, {file.string()});
  use_tool(ToolKind::picture);
}

void Editor::open_or_place(const std::filesystem::path& file) {
  if (std::ranges::count(picture_extensions, to_lower(file.extension().string())) == 0)
    return files.open(file);
  place_picture(file);
}

void Editor::point_the_tool() {
  if (pointer_ && takes_input() && space.feedback.choices().empty()) tool().move(*pointer_);
}

bool Editor::cancel_gesture() {
  const bool styling = space.feedback.preview().uniform || space.feedback.preview().token_radius;
  const bool in_tool = tool().cancel();
  space.feedback.drop_preview();
  return styling || in_tool;
}

void Editor::track(const Pointer& pointer) {
  if (panning_with_ && pointer_) space.camera.pan(pointer.at - pointer_->at);
  pointer_ = pointer;
}

void Editor::on(const PointerDown& down) {
  track(down);
  space.notice.clear();
  if (down.button == Button::middle || (down.button == Button::left && space_held_)) {
    panning_with_ = down.button;
  } else if (down.button == Button::left) {
    left_held_ = true;
    tool().press(down);
  } else {
    tool().right_click(down);
  }
}

void Editor::on(const PointerUp& up) {
  track(up);
  if (panning_with_ == up.button) {
    panning_with_.reset();
  } else if (up.button == Button::left && std::exchange(left_held_, false)) {
    tool().release(up);
  }
}

void Editor::on(const PointerMove& move) {
  track(move);
  tool().move(move);
}

void Editor::on(const PointerLeft& /*left*/) {
  if (holds_pointer()) return;
  pointer_.reset();
  space.feedback.pointer_left();
}

void Editor::on(const Wheel& wheel) {
  track(wheel);
  space.camera.zoom_at(wheel.at, std::pow(1.25, wheel.steps));
}

void Editor::on(const KeyDown& key) {
  if (pointer_) pointer_->modifiers = key.modifiers;
  if (key.key == Key::modifier) return;
  space.notice.clear();
  if (key.key == Key::escape) {
    if (!cancel_gesture() && !space.walk.is_following()) space.selection.clear();
    space.walk.stop();
  } else if (!tool().key_down(key)) {
    space_held_ = space_held_ || key.key == Key::space;
    if (const Command* command = command_for(key)) run(*command, *this, key.repeat);
  }
}

void Editor::on(const KeyUp& key) {
  if (pointer_) pointer_->modifiers = key.modifiers;
  if (key.key == Key::space) space_held_ = false;
  tool().key_up(key);
}

void Editor::on(const FocusLost& /*lost*/) {
  cancel_gesture();
  panning_with_.reset();
  left_held_ = space_held_ = false;
  if (pointer_) pointer_->modifiers = {};
}

}  // namespace linepick

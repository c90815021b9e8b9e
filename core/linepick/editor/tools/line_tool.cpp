#include <linepick/editor/tools/line_tool.hpp>

#include <linepick/edit/adding.hpp>
#include <linepick/editor/commands/table.hpp>
#include <linepick/editor/quantity.hpp>
#include <linepick/io/text.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {

void LineTool::press(const Pointer& pointer) {
  if (auto* chain = std::get_if<Chaining>(&*state_)) {
    chain->pressed = true;
  } else {
    space().pen.check_can_draw();
    space().selection.clear();
    *state_ = Pressed{pointer.at, aim_at(space(), place_of(pointer), pointer.modifiers).point};
  }
}

// Where the path began, if the pointer is back there and the path has enough corners to close.
std::optional<Point> LineTool::closing_point(const Pointer& pointer) const {
  const auto* chain = std::get_if<Chaining>(&*state_);
  if (chain == nullptr || chain->last == no_segment) return std::nullopt;
  const auto path = space().drawing().ids_in(path_of(space().drawing(), chain->last));
  const Point start = space().drawing()[path.front()].a;
  if (path.size() < 2 || distance(start, place_of(pointer)) > space().tolerance())
    return std::nullopt;
  return start;
}

Aim LineTool::end_for(Point from, const Pointer& pointer) const {
  if (const auto start = closing_point(pointer))
    return {*start, detail::Snap{*start, detail::SnapKind::end}};
  return aim_at(space(), place_of(pointer), pointer.modifiers, from);
}

// Shift cannot be held while typing, so steps of 15 degrees are the rule here, unless the pointer
// is on some point.
std::optional<Point> LineTool::typed_end(const Chaining& chain) const {
  std::string_view angle_text = chain.typed;
  const auto span = parse_length(detail::take_until(angle_text, '<'), space().properties().unit);
  if (!span) return std::nullopt;
  const auto towards = [&](Point direction) {
    return without_rounding(space(), chain.from, chain.from + direction * *span);
  };
  if (!angle_text.empty()) {
    const auto angle = parse_quantity(angle_text);
    return angle ? std::optional(towards(seen_direction(space().camera, *angle))) : std::nullopt;
  }

  const Aim aim = end_for(chain.from, pointer_);
  const double degrees = degrees_of(aim.point - chain.from);
  const bool as_aimed =
      pointer_.modifiers.control || (aim.snap && aim.snap->kind < detail::SnapKind::line);
  return towards(direction_at(as_aimed ? degrees : stepped(degrees)));
}

void LineTool::show(Point from, const Aim& to, const std::string& typed) {
  const std::string measure = format_length(distance(from, to.point), space().properties().unit) +
                              "   " +
                              format_number(seen_angle(space().camera, to.point - from), 3) + "°";
  space().feedback.show({.reshaped = {{no_segment,
                                       {from, to.point, space().pen.style()},
                                       nullptr,
                                       space().pen.look().detail}},
                         .snap = to.snap,
                         .label = typed.empty() ? measure : typed + "|\n" + measure});
}

void LineTool::move(const Pointer& pointer) {
  pointer_ = pointer;
  if (auto* pressed = std::get_if<Pressed>(&*state_)) {
    pressed->dragged |= distance(pointer.at, pressed->screen) >= drag_threshold;
    if (pressed->dragged) show(pressed->from, end_for(pressed->from, pointer), "");
  } else if (const auto* chain = std::get_if<Chaining>(&*state_)) {
    const auto typed = typed_end(*chain);
    show(chain->from, typed ? Aim{*typed} : end_for(chain->from, pointer), chain->typed);
  } else {
    space().feedback.mark_snap(aim_at(space(), place_of(pointer), pointer.modifiers).snap);
  }
}

void LineTool::release(const Pointer& pointer) {
  move(pointer);
  if (const auto* pressed = std::get_if<Pressed>(&*state_)) {
    const Pressed ended = *pressed;
    *state_ = Chaining{ended.from};
    if (!ended.dragged) return;
    extend({ended.from}, end_for(ended.from, pointer).point);
    cancel();
  } else if (const auto* chain = std::get_if<Chaining>(&*state_);
             chain != nullptr && chain->pressed) {
    // A second click in the same place ends the path.
    if (distance(space().camera.to_screen(chain->from), pointer.at) < drag_threshold) {
      cancel();
    } else {
      extend(Chaining(*chain), typed_end(*chain).value_or(end_for(chain->from, pointer).point));
    }
  }
}

void LineTool::extend(const Chaining& chain, Point to) {
  space().feedback.drop_preview();
  if (to == chain.from) return;
  const Pen& pen = space().pen;
  pen.check_can_draw();
  const Drawing& drawing = space().drawing();
  const SegmentId id = drawing.id_limit();
  const bool drawn = space().submit(
      chain.last == no_segment ? add_line(drawing, pen.layer_id(), chain.from, to, pen.look())
                               : extend_path(drawing, chain.last, to, pen.style()));
  const bool goes_on = drawn && !drawing[id].joined_b;
  *state_ = Idle{};
  if (goes_on) *state_ = Chaining{to, id};
}

// Takes back the last corner, and goes on from the one before.
bool LineTool::step_back(const Chaining& chain) {
  const Edit* const latest = space().document().history().next_undo();
  if (chain.last == no_segment || latest == nullptr || latest->name != "Draw") return false;
  const Chaining before{space().drawing()[chain.last].a,
                        neighbour(space().drawing(), chain.last, End::a)};
  space().undo();
  *state_ = before;
  move(pointer_);
  return true;
}

bool LineTool::key_down(const KeyDown& key) {
  auto* chain = std::get_if<Chaining>(&*state_);
  if (chain == nullptr) return false;
  if (key.modifiers.control)
    return command_for(key) == &command_with_id("undo") && step_back(*chain);
  std::string& typed = chain->typed;
  const char character = key.key < key_for(127) ? static_cast<char>(key.key) : '\0';

  if (key.key == Key::enter) {
    if (typed.empty()) return cancel();
    const auto end = typed_end(*chain);
    if (!end)
      space().notice.refuse(
          "that is not a length. Try 250, 3mm, 1/8in, or 40<30 for an angle too.");
    if (end) extend(Chaining(*chain), *end);
    if (end) space().camera.bring_into_view(*end);
  } else if (key.key == Key::backspace) {
    if (!typed.empty()) typed.pop_back();
  } else if (detail::is_digit(character) || character == '.' || character == ',' ||
             (character != '\0' && !typed.empty())) {
    typed += character;
  } else {
    return false;
  }
  move(pointer_);
  return true;
}

bool LineTool::cancel() {
  space().feedback.drop_preview();
  return !std::holds_alternative<Idle>(std::exchange(*state_, Idle{}));
}

std::string LineTool::hint() const {
  if (!space().pen.layer().editable())
    return "The layer for new lines is hidden or locked. Choose another in the sidebar.";
  if (std::holds_alternative<Chaining>(*state_)) {
    return "Click the next corner, or type a length and Enter. The first corner closes; Esc ends "
           "the path.";
  }
  return "Drag to draw one line, or click corner by corner. Shift holds the angle; Ctrl suspends "
         "snapping.";
}

}  // namespace linepick

#include <linepick/editor/tools/line_tool.hpp>

#include <linepick/edit/shapes.hpp>
#include <linepick/editor/commands/table.hpp>
#include <linepick/editor/measuring.hpp>
#include <linepick/editor/quantity.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {

void LineTool::press(const Pointer& pointer) {
  if (auto* chain = std::get_if<Chaining>(&*state_)) {
    chain->pressed = true;
  } else {
    space().pen.check_can_draw();
    space().selection.clear();
    typing_.clear();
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
  if (const auto start = closing_point(pointer)) return {*start, Snap{*start, SnapKind::end}};
  return aim_at(space(), place_of(pointer), pointer.modifiers, from);
}

std::optional<Point> LineTool::typed_start() const {
  return typed_point(space(), typing_.text(),
                     aim_at(space(), place_of(pointer_), pointer_.modifiers).point);
}

std::optional<Point> LineTool::typed_end(const Chaining& chain) const {
  if (const auto point = typed_point(space(), typing_.text(), chain.from)) return point;
  std::string_view text = typing_.text();
  if (text.ends_with('<')) text.remove_suffix(1);
  const auto span = parse_length(text, space().properties().unit);
  if (!span) return std::nullopt;
  return typed_way(space(), chain.from, end_for(chain.from, pointer_), pointer_.modifiers, *span);
}

void LineTool::show(Point from, const Aim& to) {
  const FullStyle& look = space().pen.look();
  typing_.show(space(),
               {.reshaped = {{no_segment, {from, to.point, look.style}, nullptr, look.detail}},
                .snap = to.snap,
                .label = length_and_angle(space(), to.point - from)});
}

void LineTool::move(const Pointer& pointer) {
  pointer_ = pointer;
  if (auto* pressed = std::get_if<Pressed>(&*state_)) {
    pressed->dragged |= distance(pointer.at, pressed->screen) >= drag_threshold;
    if (pressed->dragged) show(pressed->from, end_for(pressed->from, pointer));
  } else if (const auto* chain = std::get_if<Chaining>(&*state_)) {
    const auto typed = typed_end(*chain);
    show(chain->from, typed ? Aim{*typed} : end_for(chain->from, pointer));
  } else {
    typing_.show(space(), {.snap = aim_at(space(), place_of(pointer), pointer.modifiers).snap,
                           .marked = typed_start()});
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
  typing_.clear();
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

void LineTool::enter() {
  const auto* const chain = std::get_if<Chaining>(&*state_);
  const auto point = chain != nullptr ? typed_end(*chain) : typed_start();
  if (!point) {
    return typing_.complain(space(), chain == nullptr
                                         ? about_typed_points
                                         : "that is not a length or a point. Try 250, 3mm, 40<30 "
                                           "for an angle too, 10 20, or @5 0");
  }
  if (chain != nullptr) {
    extend(Chaining(*chain), *point);
  } else {
    space().pen.check_can_draw();
    space().selection.clear();
    typing_.clear();
    *state_ = Chaining{*point};
  }
  space().camera.bring_into_view(*point);
}

bool LineTool::key_down(const KeyDown& key) {
  if (std::holds_alternative<Pressed>(*state_)) return false;
  const auto* const chain = std::get_if<Chaining>(&*state_);
  if (chain != nullptr && key.modifiers.control)
    return command_for(key) == &command_with_id("undo") && step_back(*chain);
  const Typing::Effect effect = typing_.take(key);
  if (effect == Typing::Effect::none)
    return chain != nullptr && (key.key == Key::enter ? cancel() : key.key == Key::backspace);
  if (effect == Typing::Effect::entered) enter();
  move(pointer_);
  return true;
}

bool LineTool::cancel() {
  space().feedback.drop_preview();
  const bool was_typing = typing_.clear();
  return !std::holds_alternative<Idle>(std::exchange(*state_, Idle{})) || was_typing;
}

std::string LineTool::hint() const {
  if (!space().pen.layer().editable())
    return "The layer for new lines is hidden or locked. Choose another in the sidebar.";
  if (std::holds_alternative<Chaining>(*state_)) {
    return "Click the next corner, or type a length, x y or @dx dy. The first corner closes; Esc "
           "ends.";
  }
  return "Drag a line, click corner by corner, or type x y. Shift holds the angle; Ctrl suspends "
         "snapping.";
}

}  // namespace linepick

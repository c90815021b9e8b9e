#include <linepick/editor/tools/drawing/line_tool.hpp>

#include <linepick/edit/shapes.hpp>
#include <linepick/editor/commands/table.hpp>
#include <linepick/editor/quantities/measuring.hpp>
#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {

void LineTool::prepare_to_draw() {
  workspace().pen.check_can_draw();
  workspace().selection.clear();
  typed_.clear();
}

void LineTool::press(const Pointer& pointer) {
  if (auto* chain = std::get_if<Chaining>(&*state_)) {
    chain->pressed = true;
  } else {
    prepare_to_draw();
    *state_ =
        Pressed{pointer.at, snap_point(workspace(), place_of(pointer), pointer.modifiers).point};
  }
}

// Returns the path's start if the pointer is on it, and the path has enough segments to be closed.
std::optional<Point> LineTool::closing_point(const Pointer& pointer) const {
  const auto* chain = std::get_if<Chaining>(&*state_);
  if (chain == nullptr || chain->last == no_segment) return std::nullopt;
  const auto path = workspace().drawing().ids_in(path_of(workspace().drawing(), chain->last));
  const Point start = workspace().drawing()[path.front()].a;
  if (path.size() < 2 || distance(start, place_of(pointer)) > workspace().tolerance())
    return std::nullopt;
  return start;
}

SnappedPoint LineTool::end_for(Point from, const Pointer& pointer) const {
  if (const auto start = closing_point(pointer)) return {*start, Snap{*start, SnapKind::end}};
  return snap_point(workspace(), place_of(pointer), pointer.modifiers, from);
}

std::optional<Point> LineTool::typed_start() const {
  return parse_typed_point(workspace(), typed_.text(),
                           snap_point(workspace(), place_of(pointer_), pointer_.modifiers).point);
}

// Reads the typed text as a point, or else as a length towards the pointer. A length that ends in
// "<" is accepted too, so that the preview stays while the angle is yet to be typed.
std::optional<Point> LineTool::typed_end(const Chaining& chain) const {
  if (const auto point = parse_typed_point(workspace(), typed_.text(), chain.from)) return point;
  std::string_view text = typed_.text();
  if (text.ends_with('<')) text.remove_suffix(1);
  const auto length = parse_length(text, workspace().properties().unit);
  if (!length) return std::nullopt;
  return point_at_typed_length(workspace(), chain.from, end_for(chain.from, pointer_),
                               pointer_.modifiers, *length);
}

void LineTool::show(Point from, const SnappedPoint& to) {
  const FullStyle& full_style = workspace().pen.full_style();
  const Line new_line{.segment = {from, to.point, full_style.style}, .stroke = full_style.detail};
  typed_.show(workspace(), {.reshaped = {new_line},
                            .snap = to.snap,
                            .label = format_length_and_angle(workspace(), to.point - from)});
}

void LineTool::move(const Pointer& pointer) {
  pointer_ = pointer;
  if (auto* pressed = std::get_if<Pressed>(&*state_)) {
    pressed->dragged |= distance(pointer.at, pressed->screen) >= drag_threshold;
    if (pressed->dragged) show(pressed->from, end_for(pressed->from, pointer));
  } else if (const auto* chain = std::get_if<Chaining>(&*state_)) {
    const auto typed = typed_end(*chain);
    show(chain->from, typed ? SnappedPoint{*typed} : end_for(chain->from, pointer));
  } else {
    typed_.show(workspace(),
                {.snap = snap_point(workspace(), place_of(pointer), pointer.modifiers).snap,
                 .reference_point = typed_start()});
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
    if (distance(workspace().camera.to_screen(chain->from), pointer.at) < drag_threshold) {
      cancel();
    } else {
      extend(Chaining(*chain), typed_end(*chain).value_or(end_for(chain->from, pointer).point));
    }
  }
}

// Adds a segment, and waits for the next unless this one has closed the path. `chain` must be a
// copy of the state, since the edit resets `state_`.
void LineTool::extend(const Chaining& chain, Point to) {
  workspace().feedback.drop_preview();
  typed_.clear();
  if (to == chain.from) return;
  const Pen& pen = workspace().pen;
  pen.check_can_draw();
  const Drawing& drawing = workspace().drawing();
  const SegmentId new_id = drawing.id_limit();
  const bool drawn = workspace().submit(
      chain.last == no_segment ? add_line(drawing, pen.layer_id(), chain.from, to, pen.full_style())
                               : extend_path(drawing, chain.last, to, pen.style()));
  const bool continues = drawn && !drawing[new_id].joined_b;
  *state_ = Idle{};
  if (continues) *state_ = Chaining{to, new_id};
}

// Undoes the last segment, and continues the path from the corner before. The ordinary Undo command
// would end the path. Returns false if there is no such segment to undo.
bool LineTool::undo_last_corner(const Chaining& chain) {
  const Edit* const latest = workspace().document().history().next_undo();
  if (chain.last == no_segment || latest == nullptr || latest->name != "Draw") return false;
  const Chaining before{workspace().drawing()[chain.last].a,
                        neighbour(workspace().drawing(), chain.last, End::a)};
  workspace().undo();
  *state_ = before;
  move(pointer_);
  return true;
}

void LineTool::commit_typed_point() {
  const auto* const chain = std::get_if<Chaining>(&*state_);
  const auto point = chain != nullptr ? typed_end(*chain) : typed_start();
  if (!point) {
    return typed_.reject(workspace(), chain == nullptr
                                          ? not_a_point_message
                                          : "that is not a length or a point. Try 250, 3mm, 40<30 "
                                            "for an angle too, 10 20, or @5 0");
  }
  if (chain != nullptr) {
    extend(Chaining(*chain), *point);
  } else {
    prepare_to_draw();
    *state_ = Chaining{*point};
  }
  workspace().camera.bring_into_view(*point);
}

bool LineTool::key_down(const KeyDown& key) {
  if (std::holds_alternative<Pressed>(*state_)) return false;
  const auto* const chain = std::get_if<Chaining>(&*state_);
  if (chain != nullptr && key.modifiers.control)
    return find_command_for_key(key) == &command_with_id("undo") && undo_last_corner(*chain);
  const TypedInput::Effect effect = typed_.handle_key(key);
  // With nothing typed, Enter ends the path. Backspace is swallowed, so that it does not run
  // Delete.
  if (effect == TypedInput::Effect::none) {
    if (chain == nullptr) return false;
    return key.key == Key::enter ? cancel() : key.key == Key::backspace;
  }
  if (effect == TypedInput::Effect::entered) commit_typed_point();
  move(pointer_);
  return true;
}

bool LineTool::cancel() {
  workspace().feedback.drop_preview();
  const bool was_typing = typed_.clear();
  return !std::holds_alternative<Idle>(std::exchange(*state_, Idle{})) || was_typing;
}

std::string LineTool::hint() const {
  if (!workspace().pen.layer().editable())
    return "The layer for new lines is hidden or locked. Choose another in the sidebar.";
  if (std::holds_alternative<Chaining>(*state_)) {
    return "Click the next corner, or type a length, x y or @dx dy. The first corner closes; Esc "
           "ends.";
  }
  return "Drag a line, click corner by corner, or type x y. Shift holds the angle; Ctrl suspends "
         "snapping.";
}

}  // namespace linepick

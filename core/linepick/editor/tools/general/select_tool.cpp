#include <linepick/editor/tools/general/select_tool.hpp>

#include <unordered_set>

#include <linepick/editor/actions/workspace_edits.hpp>
#include <linepick/editor/quantities/measuring.hpp>
#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/editor/tools/general/handles.hpp>
#include <linepick/editor/tools/shared/snapping.hpp>
#include <linepick/geometry/curves/fitting.hpp>
#include <linepick/io/patch/file_coordinate_mapper.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/query/picking/true_lines.hpp>

namespace linepick {
namespace {

constexpr double handle_radius = 6;  // in screen points

bool has_an_end_in(const Drawing& drawing, std::span<const SegmentEnd> sorted, SegmentId id) {
  const auto segments = segments_of_line(drawing, id);
  return std::ranges::binary_search(sorted, segments.front(), {}, &SegmentEnd::id) ||
         std::ranges::binary_search(sorted, segments.back(), {}, &SegmentEnd::id);
}

// Returns the points of a line that can snap while it is dragged: its ends, and an arc's centre.
std::vector<Point> snapping_points(const Drawing& drawing, SegmentId id) {
  const Line line = extract_line(drawing, id);
  std::vector<Point> points;
  if (!is_a_loop(drawing, id)) points = {line.segment.a, line.segment.b};
  if (const auto arc = line.curve ? find_intended_arc(*line.curve) : std::nullopt)
    points.push_back(arc->centre());
  return points;
}

}  // namespace

std::optional<Handle> SelectTool::handle_at(Point place) const {
  std::optional<Handle> nearest;
  double reach = handle_radius / workspace().camera.zoom;
  for (const Handle& handle : find_handles(workspace()).all) {
    const double away = distance(handle.grip.place, place);
    if (away > reach) continue;
    nearest = handle;
    reach = away;
  }
  return nearest;
}

std::vector<Hit> SelectTool::choices_at(Point place) const {
  const Drawing& drawing = workspace().drawing();
  std::vector<Hit> hits = pick_all_lines(workspace().document(), place, workspace().pick_options(),
                                         workspace().shown());
  std::unordered_set<SegmentId> seen;
  std::erase_if(hits, [&](const Hit& hit) {
    // A path's number is its first segment's id plus 1, and 0 means that there is no path.
    const std::uint32_t path = workspace().settings.pick_paths ? drawing[hit.id].path : 0;
    return !seen.insert(path != 0 ? path - 1 : first_segment_of_line(drawing, hit.id)).second;
  });
  return hits;
}

SegmentId SelectTool::next_choice_at(Point place) const {
  const std::vector<Hit> hits = choices_at(place);
  if (hits.empty()) return no_segment;
  const auto current = std::ranges::find_if(
      hits, [&](const Hit& hit) { return workspace().selection.contains(hit.id); });
  const bool has_next = hits.end() - current > 1;
  return has_next ? std::next(current)->id : hits.front().id;
}

SelectTool::PointerTarget SelectTool::target_at(const Pointer& pointer) const {
  const Point place = place_of(pointer);
  if (pointer.modifiers.alt) return {next_choice_at(place)};
  if (const auto handle = handle_at(place)) return {handle->id, handle->grip};
  const auto hit = workspace().pick(place);
  return {hit ? hit->id : no_segment};
}

void SelectTool::press(const Pointer& pointer) {
  const Point place = place_of(pointer);
  const PointerTarget target = target_at(pointer);
  Selection& selection = workspace().selection;
  const bool was_selected = selection.contains(target.id);
  Pressed pressed{pointer, place, target, was_selected, target.id};
  if (target.id != no_segment && !was_selected) {
    // If a selected line is also within the tolerance, a drag should move that one. So the nearer
    // line is selected only if this press turns out to be a click.
    PickOptions selected = workspace().pick_options();
    selected.accept = [&](SegmentId id) { return selection.contains(id); };
    const auto nearest_selected =
        pick_line(workspace().document(), place, selected, workspace().shown());
    if (pointer.modifiers.shift) {
      selection.add(workspace().lines_picked_with(target.id));
    } else if (nearest_selected && !pointer.modifiers.alt) {
      pressed.dragged_line = nearest_selected->id;
    } else {
      selection.set(workspace().lines_picked_with(target.id));
    }
  }
  *state_ = pressed;
  selection_at_press_ = selection.lines().revision();
}

void SelectTool::move(const Pointer& pointer) {
  // A drag's state was computed for the selection at the press, and is wrong for any other.
  if (workspace().selection.lines().revision() != selection_at_press_) cancel();
  std::visit([&](const auto& state) { update(state, pointer); }, *state_);
}

void SelectTool::update(const Idle& /*idle*/, const Pointer& pointer) {
  const PointerTarget target = target_at(pointer);
  over_handle_ = target.grip;
  if (target.id == no_segment) return workspace().feedback.set_hover({});
  const HoverSettings now{workspace().camera.zoom, workspace().settings.pick_paths};
  const bool is_still_hovered = std::exchange(hover_made_for_, now) == now &&
                                workspace().feedback.hover().contains(target.id);
  // A distinguishable line is picked alone, even if it is part of the run that is being hovered.
  if (!is_still_hovered ||
      (!now.pick_paths && workspace().apparent_lines().is_distinguishable(target.id)))
    workspace().feedback.set_hover(workspace().lines_picked_with(target.id));
}

void SelectTool::update(const Pressed& pressed, const Pointer& pointer) {
  if (distance(pointer.at, pressed.pointer.at) < drag_threshold) return;
  begin_drag(Pressed(pressed));  // a copy, since `begin_drag` replaces the state
  move(pointer);
}

void SelectTool::select_rest_of_shapes(SegmentId dragged_line) {
  Selection& selection = workspace().selection;
  std::vector<SegmentId> rest =
      workspace().apparent_lines().rest_of_shapes(selection.lines(), dragged_line);
  if (!rest.empty()) selection.add(std::move(rest));
  selection_at_press_ = selection.lines().revision();
}

void SelectTool::begin_drag(const Pressed& pressed) {
  workspace().feedback.set_hover({});
  const Drawing& drawing = workspace().drawing();
  const bool keep_joints = workspace().settings.keep_joints;
  const auto& [id, grip] = pressed.target;
  if (id == no_segment) {
    *state_ = DraggingBox{pressed.place};
  } else if (grip && grip->is_an_end()) {
    const auto segments = segments_of_line(drawing, id);
    const SegmentEnd end = grip->kind == Grip::Kind::end_a ? SegmentEnd{segments.front(), End::a}
                                                           : SegmentEnd{segments.back(), End::b};
    *state_ = DraggingEnd{pressed.place, end,
                          ends_following_end(workspace().document(), workspace().selection.lines(),
                                             end, keep_joints)};
  } else if (grip && grip->is_a_width()) {
    *state_ = DraggingWidth{pressed.place, grip->kind == Grip::Kind::width_a ? End::a : End::b};
  } else if (grip && grip->kind != Grip::Kind::centre) {
    *state_ = DraggingGrip{pressed.place, {id, *grip}};
  } else {
    // A line is being dragged, or else a curve's centre handle, which then is the point that snaps.
    select_rest_of_shapes(pressed.dragged_line);
    *state_ = DraggingLines{
        pressed.place,
        grip ? std::vector{grip->place} : snapping_points(drawing, pressed.dragged_line),
        ends_following_lines(workspace().document(), workspace().selection.lines(), keep_joints)};
  }
}

void SelectTool::update(const DraggingLines& dragging, const Pointer& pointer) {
  const Drawing& drawing = workspace().drawing();

  const auto is_stationary = [&](SegmentId id) {
    return !workspace().selection.contains(id) && !has_an_end_in(drawing, dragging.following, id);
  };
  const auto [change, snap] =
      snap_move(workspace(), dragging.snap_points, place_of(pointer) - dragging.grabbed,
                pointer.modifiers, is_stationary);
  workspace().feedback.show({.uniform_change = change,
                             .reshaped = with_t_junctions_kept(
                                 workspace().document(), workspace().selection.lines(),
                                 with_ends_moved(drawing, dragging.following, change.motion()),
                                 workspace().settings.keep_joints),
                             .snap = snap,
                             .label = format_length_and_angle(workspace(), change.offset) + '\n' +
                                      format_offset(change.offset)});
}

void SelectTool::update(const DraggingEnd& dragging, const Pointer& pointer) {
  const Drawing& drawing = workspace().drawing();
  const Segment line = extract_line(drawing, dragging.handle.id).segment;
  const Point end = line.at(dragging.handle.end);

  const SnappedPoint snapped =
      snap_point(workspace(), end + (place_of(pointer) - dragging.grabbed), pointer.modifiers,
                 line.at(opposite(dragging.handle.end)),
                 [&](SegmentId id) { return !has_an_end_in(drawing, dragging.moving, id); });
  Segment ends = line;
  ends.at(dragging.handle.end) = snapped.point;
  const bool is_straight = curve_at(drawing, dragging.handle.id) == nullptr;
  workspace().feedback.show(
      {.reshaped = with_t_junctions_kept(
           workspace().document(), /*moved=*/{},
           with_ends_moved(drawing, dragging.moving, Motion::of_point(end, snapped.point)),
           workspace().settings.keep_joints),
       .snap = snapped.snap,
       .label = (is_straight ? format_length_and_angle(workspace(), ends.b - ends.a) + '\n' : "") +
                format_offset(snapped.point - end)});
}

void SelectTool::update(const DraggingGrip& dragging, const Pointer& pointer) {
  const Drawing& drawing = workspace().drawing();
  const Unit unit = workspace().properties().unit;
  const auto& [id, grip] = dragging.handle;
  const Line line = extract_line(drawing, id);
  const SnappedPoint snapped = snap_point(
      workspace(), grip.place + (place_of(pointer) - dragging.grabbed), pointer.modifiers,
      /*base=*/{}, [&](SegmentId other) { return curve_at(drawing, other) != line.curve.get(); });
  const Line shaped = with_shape(line, with_grip_at(*line.curve, grip, snapped.point), unit);
  const Arc* const arc = shaped.curve ? shaped.curve->circular_arc() : nullptr;
  workspace().feedback.show(
      {.reshaped =
           with_joined_lines(workspace().document(), {shaped}, workspace().settings.keep_joints),
       .snap = snapped.snap,
       .label = arc != nullptr ? format_length(2 * arc->radii().x, unit) + " across"
                               : format_offset(snapped.point - grip.place)});
}

// The edge of the stroke moves as far as the pointer does, in steps that give a round width.
void SelectTool::update(const DraggingWidth& dragging, const Pointer& pointer) {
  Ends<double> widths = workspace().selection.summary().end_widths;
  const double moved =
      dot(place_of(pointer) - dragging.grabbed, width_axis(workspace(), dragging.end).direction);
  const double step = round_step(1 / workspace().camera.zoom);
  const double steps = std::round(std::max(widths[dragging.end] + 2 * moved, 0.0) / step);
  const double width = without_float_noise(steps * step);
  widths[dragging.end] = width;
  if (pointer.modifiers.shift) widths = {width, width};
  preview_taper(workspace(), widths, format_length(width, workspace().properties().unit) + " wide");
}

void SelectTool::update(const DraggingBox& dragging, const Pointer& pointer) {
  const Point place = place_of(pointer);
  workspace().feedback.show({.area = AreaPreview{.box = Box::around(dragging.corner, place),
                                                 .encloses = place.x >= dragging.corner.x},
                             .label = format_size(workspace(), place - dragging.corner)});
}

void SelectTool::release(const Pointer& pointer) {
  move(pointer);
  const auto ended = std::exchange(*state_, Idle{});
  if (const auto* pressed = std::get_if<Pressed>(&ended)) click(*pressed);
  if (std::holds_alternative<DraggingLines>(ended)) workspace().submit_preview("Move");
  if (std::holds_alternative<DraggingEnd>(ended)) workspace().submit_preview("Move End");
  if (std::holds_alternative<DraggingGrip>(ended)) workspace().submit_preview("Reshape");
  if (std::holds_alternative<DraggingWidth>(ended)) submit_style_preview(workspace());
  if (std::holds_alternative<DraggingBox>(ended)) select_area(pointer);
}

// A click selects what looks like one line, and a double click its whole paths. With Shift they are
// added, or removed if they were selected. But the first click of a double click has already
// selected its line, so Shift+double-click adds a path of several lines and does not remove it.
void SelectTool::click(const Pressed& pressed) {
  const Modifiers modifiers = pressed.pointer.modifiers;
  const bool is_double =
      last_click_ && is_double_click(*last_click_, pressed.pointer) && !modifiers.alt;
  last_click_ = pressed.pointer;

  Selection& selection = workspace().selection;
  // A width handle may stand off its own line and over another, which a click should then select.
  const bool is_on_a_width = pressed.target.grip && pressed.target.grip->is_a_width();
  const auto hit = is_on_a_width ? workspace().pick(pressed.place) : std::nullopt;
  const SegmentId id = hit ? hit->id : pressed.target.id;
  if (id == no_segment) {
    if (!modifiers.shift) selection.clear();
    return;
  }
  const std::vector<SegmentId> run = workspace().lines_picked_with(id);
  const std::vector<SegmentId> taken = is_double ? whole_paths(workspace().drawing(), run) : run;
  if (!modifiers.shift) {
    selection.set(taken);
  } else if (pressed.was_selected && selection.contains(id) &&
             (!is_double || taken.size() == segments_of_line(workspace().drawing(), id).size())) {
    selection.remove(taken);
  } else {
    selection.add(taken);
  }
}

// When whole paths are being picked, an enclosing box takes only the paths that are wholly inside
// it, and a touching box takes all of any path that it touches.
void SelectTool::select_area(const Pointer& pointer) {
  const AreaPreview area = *workspace().feedback.take_preview().area;
  const Drawing& drawing = workspace().drawing();
  auto ids = area.encloses
                 ? lines_enclosed_by(workspace().document(), area.box)
                 : lines_touched_by(workspace().document(), area.box, workspace().shown());
  if (workspace().settings.pick_paths) {
    const IdSet found(ids);
    const auto inside = [&](SegmentId id) { return found.contains(id); };
    for (const IndexRange path : paths_of(drawing, std::exchange(ids, {}))) {
      const auto members = drawing.ids_in(path);
      if (area.encloses && !std::ranges::all_of(members, inside)) continue;
      ids.insert(ids.end(), members.begin(), members.end());
    }
  }
  pointer.modifiers.shift ? workspace().selection.add(std::move(ids))
                          : workspace().selection.set(std::move(ids));
}

void SelectTool::right_click(const Pointer& pointer) {
  if (!cancel()) workspace().feedback.set_choices(choices_at(place_of(pointer)));
}

bool SelectTool::key_down(const KeyDown& key) {
  const Point direction = arrow_direction(key.key);
  if (direction == Point{} || key.modifiers.control || !std::holds_alternative<Idle>(*state_))
    return false;
  if (!key.repeat && !workspace().selection.empty())
    select_rest_of_shapes(workspace().selection.ids().front());
  const double step = workspace().nudge_step() * (key.modifiers.shift ? 10 : 1);
  transform_selection(workspace(),
                      Transform::translation(workspace().camera.flipped(direction) * step), "Nudge",
                      key.repeat ? UndoStep::same_as_last : UndoStep::own);
  if (!workspace().selection.empty() && !workspace().notice.is_error())
    workspace().notice.say("Nudged by " + format_length(step, workspace().properties().unit, 6));
  return true;
}

bool SelectTool::cancel() {
  if (std::holds_alternative<Idle>(std::exchange(*state_, Idle{}))) return false;
  workspace().feedback.drop_preview();
  return true;
}

std::string SelectTool::hint() const {
  if (std::holds_alternative<DraggingBox>(*state_)) {
    return "Rightwards takes the lines inside; leftwards, all that it touches. Shift adds.";
  }
  if (std::holds_alternative<DraggingLines>(*state_) ||
      std::holds_alternative<DraggingEnd>(*state_)) {
    return "Shift holds the angle. Ctrl suspends snapping. Esc cancels.";
  }
  if (std::holds_alternative<DraggingGrip>(*state_)) return "Ctrl suspends snapping. Esc cancels.";
  if (std::holds_alternative<DraggingWidth>(*state_) ||
      (over_handle_ && over_handle_->is_a_width()))
    return "Drag to set the thickness at this end. Shift sets both ends alike.";
  if (workspace().selection.empty()) {
    return "Click a line, or drag over an area. Right-click lists the lines under the pointer.";
  }
  if (workspace().selection.summary().lines > 1)
    return "Drag the selection to move it. Shift+click adds. [ and ] change the thickness.";
  if (workspace().selection.summary().curves > 0)
    return "Drag the curve or one of its handles. Shift+click adds. [ and ] change the thickness.";
  return "Drag the line or one of its ends. Shift+click adds. [ and ] change the thickness.";
}

Cursor SelectTool::cursor() const {
  if (std::holds_alternative<DraggingLines>(*state_)) return Cursor::hand;
  return over_handle_ ? Cursor::crosshair : Cursor::arrow;
}

}  // namespace linepick

#include <linepick/editor/tools/general/select_tool.hpp>

#include <unordered_set>

#include <linepick/editor/actions/workspace_edits.hpp>
#include <linepick/editor/editor.hpp>
#include <linepick/editor/quantities/measuring.hpp>
#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/editor/tools/general/handles.hpp>
#include <linepick/editor/tools/shared/snapping.hpp>
#include <linepick/editor/workspace/click_targets.hpp>
#include <linepick/geometry/curves/fitting.hpp>
#include <linepick/io/patch/file_coordinate_mapper.hpp>
#include <linepick/model/paths.hpp>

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

// The pointer is no more exact than this, and a picture's round coordinates then stay short in its
// file.
Point rounded_within_a_pixel(Point offset, const Camera& camera) {
  const double step = round_step(camera.pixel() / 2.5);
  return {without_float_noise(std::round(offset.x / step) * step),
          without_float_noise(std::round(offset.y / step) * step)};
}

}  // namespace

SelectTool::SelectTool(Editor& editor) : Tool(editor.workspace), editor_(editor) {}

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

std::vector<ObjectHit> SelectTool::choices_at(Point place) const {
  const Drawing& drawing = workspace().drawing();
  std::vector<ObjectHit> hits = pick_all_objects(workspace().document(), place,
                                                 workspace().pick_options(), workspace().shown());
  const bool picks_lines = workspace().settings.pick == Pick::line;
  std::unordered_set<SegmentId> seen;
  std::erase_if(hits, [&](const ObjectHit& hit) {
    const SegmentId first = picks_lines ? first_segment_of_line(drawing, hit.id)
                                        : first_of_path(drawing[hit.id], hit.id);
    return !hit.is_fill && !seen.insert(first).second;
  });
  return hits;
}

// Selecting a fill selects its outline too, so the cycle goes on from a selected fill if there is
// one. It passes over choices that would select the same again.
ObjectHit SelectTool::next_choice_at(Point place) const {
  const std::vector<ObjectHit> hits = choices_at(place);
  if (hits.empty()) return {};
  const auto is_selected = [&](const ObjectHit& hit) { return has_selected(workspace(), hit); };
  auto current = std::ranges::find_if(
      hits, [&](const ObjectHit& hit) { return hit.is_fill && is_selected(hit); });
  if (current == hits.end()) current = std::ranges::find_if(hits, is_selected);
  if (current == hits.end()) return hits.front();
  const IdSet taken(taken_by_click(workspace(), *current));
  const auto next = std::find_if(current + 1, hits.end(), [&](const ObjectHit& hit) {
    return !taken.contains(hit.id) || taken_by_click(workspace(), hit).size() != taken.size();
  });
  return next != hits.end() ? *next : hits.front();
}

SelectTool::PointerTarget SelectTool::target_at(const Pointer& pointer) const {
  const Point place = place_of(pointer);
  if (const auto handle = pointer.modifiers.alt ? std::nullopt : handle_at(place))
    return {.id = handle->id, .grip = handle->grip};
  const ObjectHit hit = pointer.modifiers.alt
                            ? next_choice_at(place)
                            : pick_object(workspace().document(), place, workspace().pick_options(),
                                          workspace().shown())
                                  .value_or(ObjectHit{});
  return {hit.id, hit.is_fill};
}

void SelectTool::press(const Pointer& pointer) {
  const Point place = place_of(pointer);
  const PointerTarget target = target_at(pointer);
  Selection& selection = workspace().selection;
  const bool was_selected = has_selected(workspace(), target.hit());
  Pressed pressed{pointer, place, target, was_selected, target.id};
  if (target.id != no_segment && !was_selected) {
    // If a selected line is also within the tolerance, a drag should move that one. So the nearer
    // line is selected only if this press turns out to be a click. That also lets a line be dragged
    // from under a fill, once Alt+click has selected it.
    PickOptions selected = workspace().pick_options();
    selected.accept = [&](SegmentId id) { return selection.contains(id); };
    const auto nearest_selected =
        pick_line(workspace().document(), place, selected, workspace().shown());
    if (pointer.modifiers.shift) {
      // From inside a fill, this may yet become a selection by area.
      if (!target.is_fill) selection.add(taken_by_click(workspace(), target.hit()));
    } else if (nearest_selected && !pointer.modifiers.alt) {
      pressed.dragged_line = nearest_selected->id;
    } else {
      selection.set(taken_by_click(workspace(), target.hit()));
    }
  }
  *state_ = pressed;
  selection_at_press_ = selection.segments().revision();
}

void SelectTool::move(const Pointer& pointer) {
  // A drag's state was computed for the selection at the press, and is wrong for any other.
  if (workspace().selection.segments().revision() != selection_at_press_) cancel();
  std::visit([&](const auto& state) { update(state, pointer); }, *state_);
}

void SelectTool::update(const Idle& /*idle*/, const Pointer& pointer) {
  const PointerTarget target = target_at(pointer);
  over_handle_ = target.grip;
  if (target.id == no_segment) return workspace().feedback.set_hover({});
  HoverSettings now{workspace().camera.zoom, workspace().settings.pick};
  if (target.is_fill || now.pick == Pick::object)
    now.source = {first_of_path(workspace().drawing()[target.id], target.id), target.is_fill};
  const bool is_still_hovered = std::exchange(hover_made_for_, now) == now &&
                                workspace().feedback.hover().contains(target.id);
  // A distinguishable line is picked alone, even if it is part of the run that is being hovered.
  if (!is_still_hovered || (now.pick == Pick::line && !target.is_fill &&
                            workspace().apparent_lines().is_distinguishable(target.id)))
    workspace().feedback.set_hover(taken_by_click(workspace(), target.hit()));
}

void SelectTool::update(const Pressed& pressed, const Pointer& pointer) {
  if (distance(pointer.at, pressed.pointer.at) < drag_threshold) return;
  begin_drag(Pressed(pressed));  // a copy, since `begin_drag` replaces the state
  move(pointer);
}

void SelectTool::select_rest_of_shapes(SegmentId dragged_line) {
  if (is_boundary(workspace().drawing(), dragged_line)) return;
  Selection& selection = workspace().selection;
  std::vector<SegmentId> rest =
      workspace().apparent_lines().rest_of_shapes(selection.segments(), dragged_line);
  if (!rest.empty()) selection.add(std::move(rest));
  selection_at_press_ = selection.segments().revision();
}

void SelectTool::begin_drag(const Pressed& pressed) {
  workspace().feedback.set_hover({});
  const Drawing& drawing = workspace().drawing();
  const bool keep_joints = workspace().settings.keep_joints;
  const auto& [id, is_fill, grip] = pressed.target;
  if (id == no_segment || (is_fill && pressed.pointer.modifiers.shift && !pressed.was_selected)) {
    *state_ = DraggingBox{pressed.place};
  } else if (grip && grip->is_an_end()) {
    const auto segments = segments_of_line(drawing, id);
    const SegmentEnd end = grip->kind == Grip::Kind::end_a ? SegmentEnd{segments.front(), End::a}
                                                           : SegmentEnd{segments.back(), End::b};
    *state_ = DraggingEnd{pressed.place, end,
                          ends_following_end(workspace().document(),
                                             workspace().selection.segments(), end, keep_joints)};
  } else if (grip && grip->is_a_width()) {
    *state_ = DraggingWidth{pressed.place, grip->kind == Grip::Kind::width_a ? End::a : End::b};
  } else if (grip && grip->kind != Grip::Kind::centre) {
    *state_ = DraggingGrip{pressed.place, {id, *grip}};
  } else {
    begin_moving(pressed);
  }
}

// A line or a fill is being dragged, or else a curve's centre handle, which then is the point that
// snaps. A fill that was not selected before brings its group along, so that a picture made of
// several shapes is not pulled apart by someone who only means to move it.
void SelectTool::begin_moving(const Pressed& pressed) {
  const Document& document = workspace().document();
  Selection& selection = workspace().selection;
  const auto& [id, is_fill, grip] = pressed.target;
  const bool holds_a_fill = is_fill && pressed.dragged_line == id;
  SegmentId held = pressed.dragged_line;
  if (holds_a_fill) {
    held = std::ranges::min(run_of(document.drawing(), id), {}, [&](SegmentId edge) {
      return distance_to_segment(document.drawing()[edge], pressed.place);
    });
    if (!pressed.was_selected && !pressed.pointer.modifiers.alt)
      selection.set(whole_object_of(document, id));
    selection_at_press_ = selection.segments().revision();
  } else {
    select_rest_of_shapes(held);
  }
  // Lines that merely touch a whole object do not follow it.
  const bool keep_joints = workspace().settings.keep_joints && !holds_a_fill &&
                           workspace().settings.pick != Pick::object &&
                           !selection.summary().has_whole_group;
  *state_ = DraggingLines{
      pressed.place, grip ? std::vector{grip->place} : snapping_points(document.drawing(), held),
      ends_following_lines(document, selection.segments(), keep_joints), keep_joints, holds_a_fill};
}

void SelectTool::update(const DraggingLines& dragging, const Pointer& pointer) {
  const Drawing& drawing = workspace().drawing();

  const auto is_stationary = [&](SegmentId id) {
    return !workspace().selection.contains(id) && !has_an_end_in(drawing, dragging.following, id);
  };
  Point offset = place_of(pointer) - dragging.grabbed;
  if (dragging.holds_a_fill) offset = rounded_within_a_pixel(offset, workspace().camera);
  const auto [change, snap] =
      snap_move(workspace(), dragging.snap_points, offset, pointer.modifiers, is_stationary);
  workspace().feedback.show(
      {.uniform_change = change,
       .reshaped = with_t_junctions_kept(
           workspace().document(), workspace().selection.segments(),
           with_ends_moved(drawing, dragging.following, change.motion()), dragging.keep_joints),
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

// A click selects what `taken_by_click` says, and a double click one level more. With Shift they
// are added, or removed if they were selected. But the first click of a double click has already
// selected its line, so Shift+double-click adds anything larger and does not remove it.
void SelectTool::click(const Pressed& pressed) {
  const Modifiers modifiers = pressed.pointer.modifiers;
  const bool is_double =
      last_click_ && is_double_click(*last_click_, pressed.pointer) && !modifiers.alt;
  last_click_ = pressed.pointer;

  Selection& selection = workspace().selection;
  // A width handle may stand off its own line and over another, which a click should then select.
  const bool is_on_a_width = pressed.target.grip && pressed.target.grip->is_a_width();
  const auto line = is_on_a_width ? workspace().pick(pressed.place) : std::nullopt;
  const ObjectHit hit = line ? ObjectHit{line->id} : pressed.target.hit();
  const bool may_be_on_text =
      hit.id == no_segment || !texts_among(workspace().document(), std::span(&hit.id, 1)).empty();
  if (is_double && !modifiers.shift && may_be_on_text && editor_.edit_text_at(pressed.place))
    return;
  IdSet& level = *last_level_;
  if (!level.contains(hit.id) || (!is_double && !std::ranges::equal(level.ids(), selection.ids())))
    level.set({});
  if (hit.id == no_segment) {
    if (!modifiers.shift) selection.clear();
    return;
  }

  std::vector<SegmentId> taken = taken_by_click(workspace(), hit);
  const std::size_t single_count = taken.size();
  if (is_double) {
    taken = one_level_up(workspace().document(), hit.id, level.empty() ? taken : level.ids());
    level.set(taken);
  }
  if (!modifiers.shift) {
    selection.set(std::move(taken));
  } else if (pressed.was_selected && selection.contains(hit.id) && taken.size() == single_count) {
    selection.remove(std::move(taken));
  } else {
    selection.add(std::move(taken));
  }
}

void SelectTool::select_area(const Pointer& pointer) {
  std::vector<SegmentId> ids =
      taken_by_area(workspace(), *workspace().feedback.take_preview().area);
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
  const bool is_over_a_fill =
      hover_made_for_.source.is_fill && !workspace().feedback.hover().empty();
  if (is_over_a_fill && !workspace().selection.contains(hover_made_for_.source.id)) {
    const Content* const content = content_of(workspace().drawing(), hover_made_for_.source.id);
    if (content != nullptr && content->text)
      return "Click selects this text. A double-click edits it. A drag moves it with its group.";
    return "Click selects this " + std::string(content != nullptr ? kind_of(*content) : "shape") +
           ". A drag moves it with its group. Shift+drag selects an area.";
  }
  if (workspace().selection.texts().size() == 1 &&
      workspace().selection.texts()[0].ids.size() == workspace().selection.size())
    return "Drag the text to move it. A double-click edits it.";
  if (workspace().selection.summary().fills.count +
          workspace().selection.summary().content.total() >
      0)
    return "Drag the selection to move it. Double-click goes up to the group or the part.";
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

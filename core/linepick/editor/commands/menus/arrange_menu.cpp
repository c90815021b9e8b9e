// The Arrange menu: moving, rotating, scaling and flipping the selection, grouping it, and changing
// its place in the paint order. The anchor is the point of the selection's box that the user has
// chosen to stay fixed.
#include <linepick/edit/arranging/grouping.hpp>
#include <linepick/edit/arranging/stacking.hpp>
#include <linepick/editor/actions/anchor.hpp>
#include <linepick/editor/actions/workspace_edits.hpp>
#include <linepick/editor/commands/menus/menus.hpp>
#include <linepick/query/picking/whole_objects.hpp>

namespace linepick::menu_definitions {
namespace {

void move_by(const Call& call, double x, double y) {
  transform_selection(call.workspace, Transform::translation({x, y}), "Move");
}

// With no anchor, this returns the corner with the lowest coordinates.
Point anchor_or_corner(const Workspace& workspace) {
  const Box box = workspace.selection.summary().centre_line_bounds;
  return anchor_in(workspace, box).value_or(box.min);
}

void move_to(const Call& call, double x, double y) {
  const Point from = anchor_or_corner(call.workspace);
  move_by(call, x - from.x, y - from.y);
}

// With no anchor, the centre of the box stays fixed.
void transform_about_anchor(const Call& call, const Transform& transform, std::string name) {
  const Box box = call.workspace.selection.summary().centre_line_bounds;
  const Point fixed_point = anchor_in(call.workspace, box).value_or(box.centre());
  transform_selection(call.workspace, transform.about(fixed_point), std::move(name));
}

void rotate_by(const Call& call, double degrees) {
  transform_about_anchor(call, Transform::rotation(to_drawing_angle(call.workspace, degrees)),
                         "Rotate");
}

void scale_by(const Call& call, double factor) {
  transform_about_anchor(call, Transform::scaling(factor, factor), "Scale");
}

void resize_to(const Call& call, double width, double height) {
  const Point now = call.workspace.selection.summary().centre_line_bounds.size();
  if (width == 0 && height == 0) throw Error("the width and the height cannot both be 0");
  if (width > 0 && now.x == 0) throw Error("the selection has no width to scale, so give 0");
  if (height > 0 && now.y == 0) throw Error("the selection has no height to scale, so give 0");
  const bool in_proportion = width == 0 || height == 0;
  resize_selection(call.workspace, {width, height}, in_proportion);
}

template <double Point::* Along>
double current_position(Editor& editor) {
  return anchor_or_corner(editor.workspace).*Along;
}

template <double Point::* Along>
double current_size(Editor& editor) {
  return editor.workspace.selection.summary().centre_line_bounds.size().*Along;
}

double current_length(Editor& editor) {
  return editor.workspace.selection.summary().length;
}

// A number past the end of `anchor_names` means no anchor.
void choose_anchor(const Call& call, int number) {
  const auto index = static_cast<std::size_t>(number);
  call.workspace.options.anchor =
      index < anchor_names.size() ? std::optional(anchor_at_index(index)) : std::nullopt;
}

CommandAction flipping(double scale_x, double scale_y) {
  return [=](const Call& call) {
    transform_about_anchor(call, Transform::scaling(scale_x, scale_y), "Flip");
  };
}

CommandAction restacking_one_step(StackDirection direction) {
  return [=](const Call& call) {
    call.workspace.submit(
        restack_one_step(call.workspace.document(), call.workspace.selection.ids(), direction));
  };
}

CommandAction restacking_all_the_way(StackDirection direction) {
  return [=](const Call& call) {
    call.workspace.submit(
        restack_all_the_way(call.workspace.drawing(), call.workspace.selection.ids(), direction));
  };
}

void group_selection(const Call& call) {
  Workspace& workspace = call.workspace;
  const ObjectId group = object_id_limit(workspace.drawing());
  Edit edit = make_group(workspace.document(), workspace.selection.segments());
  const bool changes_layers = std::ranges::any_of(edit.segments, [&](const SegmentChange& change) {
    return change.segment.layer != workspace.drawing()[change.id].layer;
  });
  if (!workspace.submit(std::move(edit))) return;
  workspace.selection.set(segments_of_object(workspace.document(), group));
  const Layer& layer = workspace.drawing().layer_of(workspace.selection.ids().front());
  workspace.notice.say("Grouped " + describe_selection(workspace) +
                       (changes_layers ? ". They are now all on the layer " + layer.name : ""));
}

void ungroup_selection(const Call& call) {
  Workspace& workspace = call.workspace;
  Edit edit = dissolve_groups(workspace.document(), workspace.selection.segments());
  const std::size_t count = edit.objects.size();
  if (workspace.submit(std::move(edit)))
    workspace.notice.say("Ungrouped " + format_count(count, "group"));
}

}  // namespace

// clang-format off
Menu arrange_menu() {
  // If everything is selected, these warn that the file's text and pictures will stay behind.
  const CommandTraits unlisted{.in_menu = false};
  return {"Arrange", {{
    {"move", "Move By", {shift('m')}, Needs::selection,
     {move_by, takes::length("DX", "In x"), takes::length("DY", "In y")},
     "Moves the selection, as a drag would: its neighbours in a path stretch to follow."},
    {"move-to", "Move To", {}, Needs::selection,
     {move_to, takes::length("X", "x").prefilled_with(current_position<&Point::x>),
      takes::length("Y", "y").prefilled_with(current_position<&Point::y>)},
     "Moves the selection so that its least x and y, or its anchor, are these.", unlisted},
    {"rotate", "Rotate", {ctrl('r')}, Needs::selection, {rotate_by, takes::degrees()},
     "Turns the selection about its middle or anchor, counter-clockwise as it is seen."},
    {"rotate-right", "Rotate Right", {plain('r')}, Needs::selection,
     [](const Call& call) { rotate_by(call, -90); }, "Gives the selection a quarter turn clockwise."},
    {"rotate-left", "Rotate Left", {shift('r')}, Needs::selection,
     [](const Call& call) { rotate_by(call, 90); }, "Gives the selection a quarter turn counter-clockwise."},
    {"scale", "Scale", {ctrl('e')}, Needs::selection, {scale_by, takes::factor()},
     "Scales the selection about its middle or anchor, by 2, 1/3 or 150%, say. Its thickness stays."},
    {"resize", "Resize", {}, Needs::selection,
     {resize_to, takes::size("W", "Width").prefilled_with(current_size<&Point::x>),
      takes::size("H", "Height").prefilled_with(current_size<&Point::y>)},
     "Scales the selection from its least corner or anchor to this size. A side of 0 keeps the proportions.",
     unlisted},
    {"length", "Set Length", {}, Needs::selection,
     {[](const Call& call, double length) { set_length(call.workspace, length); },
      takes::size("L", "Length").prefilled_with(current_length)},
     "Makes one straight line this long, from its start or anchor.", unlisted},
    {"angle", "Set Angle", {}, Needs::selection,
     {[](const Call& call, double degrees) { set_angle(call.workspace, degrees); }, takes::degrees()},
     "Turns one straight line to this angle as it is seen, about its start or anchor.", unlisted},
    {"anchor", "Anchor", {}, Needs::nothing, {choose_anchor, takes::anchor()},
     "Sets which point of the selection stays when it is sized, turned, scaled or flipped."},
    toggle("keep-proportions", "Keep Proportions", {shift('p')}, &Settings::keep_proportions,
           "Whether a width or a height typed in the sidebar sets the other too."),
    {"flip-horizontal", "Flip Left to Right", {shift('h')}, Needs::selection, flipping(-1, 1),
     "Mirrors the selection, so that left and right change places."},
    {"flip-vertical", "Flip Upside Down", {shift('v')}, Needs::selection, flipping(1, -1),
     "Mirrors the selection, so that top and bottom change places."},
  }, {
    {"raise", "Raise", {plain(Key::page_up)}, Needs::selection,
     restacking_one_step(StackDirection::up),
     "Paints the selection over the next path, shape or group that is in the way."},
    {"lower", "Lower", {plain(Key::page_down)}, Needs::selection,
     restacking_one_step(StackDirection::down),
     "Paints the selection under the next path, shape or group that is in the way."},
    {"raise-to-top", "Raise to Top", {shift(Key::page_up)}, Needs::selection,
     restacking_all_the_way(StackDirection::up), "Paints the selection last in its layer, or in the group that it is a part of."},
    {"lower-to-bottom", "Lower to Bottom", {shift(Key::page_down)}, Needs::selection,
     restacking_all_the_way(StackDirection::down), "Paints the selection first in its layer, or in the group that it is a part of."},
  }, {
    {"group", "Group", {ctrl_shift('u')}, Needs::selection, group_selection,
     "Makes a group of the selected paths, shapes and groups, on the layer of the topmost."},
    {"ungroup", "Ungroup", {ctrl('u')}, Needs::selection, ungroup_selection,
     "Dissolves the outermost selected groups. Groups inside them remain."},
  }}};
}
// clang-format on

}  // namespace linepick::menu_definitions

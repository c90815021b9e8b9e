// The Layer menu. Most of its commands work on the current layer, which is the one that new lines
// go on. Each flag of a layer has a toggle for the window, and a pair of steps (commands for
// `linepick edit`) that set and clear it. A layer is a *wall* if its lines stop the token, the
// circle that the user walks among the lines. It is *output* if it is sent to a plotter or a
// cutter.
#include <fmt/core.h>

#include <linepick/edit/arranging/copying.hpp>
#include <linepick/edit/layering.hpp>
#include <linepick/edit/styling/styling.hpp>
#include <linepick/editor/actions/raising_notes.hpp>
#include <linepick/editor/actions/workspace_edits.hpp>
#include <linepick/editor/commands/menus/menus.hpp>
#include <linepick/editor/commands/run_in_window.hpp>
#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/editor/workspace/layer_names.hpp>
#include <linepick/io/text/css_color.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/objects/frames.hpp>

namespace linepick::menu_definitions {
namespace {

void choose_layer(const Call& call, const NamedLayers& named) {
  call.workspace.pen.choose_layer_and_style(named.back());
  if (named.size() > 1)
    call.workspace.notice.say(
        fmt::format("This is the top one of {} with that name", named.size()));
}

void add_and_choose_layer(const Call& call) {
  Workspace& workspace = call.workspace;
  if (workspace.submit(add_layer(workspace.drawing())))
    workspace.pen.choose_layer(workspace.properties().layers.size() - 1);
}

template <class Value>
void set_in_layer(const Call& call, Value Layer::* member, const Value& value) {
  Workspace& workspace = call.workspace;
  Layer layer = workspace.pen.layer();
  layer.*member = value;
  workspace.submit(change_layer(workspace.drawing(), workspace.pen.layer_id(), layer));
}

void rename_layer(const Call& call, const std::string& name) {
  set_in_layer(call, &Layer::name, name);
}

std::string current_layer_name(Editor& editor) {
  return editor.workspace.pen.layer().name;
}

CommandAction setting(bool Layer::* flag, bool value) {
  return [=](const Call& call) { set_in_layer(call, flag, value); };
}

CommandAction toggling(bool Layer::* flag) {
  return [=](const Call& call) { set_in_layer(call, flag, !(call.workspace.pen.layer().*flag)); };
}

bool is_current_layer_a_wall(const Editor& editor) {
  return editor.workspace.drawing().layer(editor.workspace.pen.layer_id()).is_a_wall;
}

void set_layer_wall(const Call& call, bool is_a_wall) {
  call.workspace.submit(
      set_wall(call.workspace.drawing(), call.workspace.pen.layer_id(), is_a_wall));
}

bool is_current_layer_output(const Editor& editor) {
  return linepick::is_output(editor.workspace.drawing(), editor.workspace.pen.layer_id());
}

void set_layer_output(const Call& call, bool is_output) {
  call.workspace.submit(
      set_output(call.workspace.drawing(), call.workspace.pen.layer_id(), is_output));
}

void delete_current_layer(const Call& call) {
  Workspace& workspace = call.workspace;
  const LayerId id = workspace.pen.layer_id();
  const Drawing& drawing = workspace.drawing();
  const bool has_text = !frames_among(drawing, drawing.ids_in(drawing.layer_range(id))).empty();
  const std::string done = fmt::format("Deleted {} and its {}{}", workspace.pen.layer().name,
                                       format_count(count_lines(workspace.drawing(), id), "line"),
                                       has_text ? ", with its text, dimensions or pictures" : "");
  if (!workspace.submit(delete_layer(workspace.drawing(), id))) return;
  workspace.pen.choose_layer_and_style(id > 0 ? id - 1U : 0);
  workspace.notice.say(done);
}

CommandAction moving_layer(StackDirection direction) {
  return [=](const Call& call) {
    Workspace& workspace = call.workspace;
    LayerMove move = move_layer(workspace.drawing(), workspace.pen.layer_id(), direction);
    if (workspace.submit(std::move(move.edit))) workspace.pen.choose_layer(move.new_id);
  };
}

void move_lines_to(const Call& call, const NamedLayers& named) {
  Workspace& workspace = call.workspace;
  const LayerId layer = named.back();
  const auto count = static_cast<std::size_t>(
      std::ranges::count_if(workspace.selection.line_ids(), [&](SegmentId id) {
        return workspace.drawing()[id].layer != layer && starts_line(workspace.drawing(), id);
      }));
  if (!workspace.submit(move_to_layer(workspace.drawing(), workspace.selection.ids(), layer)))
    return;
  workspace.notice.say(fmt::format(
      "Moved {} to {}", count > 0 ? format_count(count, "line") : describe_selection(workspace),
      workspace.properties().layers[layer].name));
}

// Restyles the lines of the current layer and of its unlocked sublayers. New lines go on that
// layer, so their style changes too.
void restyle_layer(const Call& call, std::string name, const StyleChange& change) {
  Workspace& workspace = call.workspace;
  if (workspace.pen.layer().locked) throw Error("that layer is locked");
  const Drawing& drawing = workspace.drawing();
  std::vector<SegmentId> ids;
  for (std::size_t id = workspace.pen.layer_id(), end = end_of_sublayers(drawing, id); id < end;
       ++id) {
    if (!drawing.properties().layers[id].locked)
      std::ranges::copy(drawing.ids_in(drawing.layer_range(static_cast<LayerId>(id))),
                        std::back_inserter(ids));
  }
  workspace.submit(restyle(drawing, lines_among(drawing, ids), std::move(name), change));
  FullStyle stroke = workspace.pen.full_style();
  change(stroke);
  workspace.pen.set_full_style(stroke);
}

void set_layer_color(const Call& call, Color color) {
  restyle_layer(call, "Layer Colour", [&](FullStyle& stroke) { stroke.style.color = color; });
}

void set_layer_thickness(const Call& call, double width) {
  restyle_layer(call, "Layer Thickness",
                [&](FullStyle& stroke) { stroke.set_widths({width, width}); });
}

void set_layer_pen(const Call& call, const NamedLayers& named, double width, Color color) {
  if (named.size() > 1) throw Error("several layers have that name");
  call.workspace.pen.choose_layer_and_style(named.back());
  restyle_layer(call, "Layer Pen", [&](FullStyle& stroke) {
    stroke.set_widths({width, width});
    stroke.style.color = color;
  });
}

void solo_layer(const Call& call) {
  call.workspace.submit(show_only_layer(call.workspace.drawing(), call.workspace.pen.layer_id()));
}

// The layer of shapes that the file itself hides stays hidden, since the user did not hide it.
void show_all_layers(const Call& call) {
  Workspace& workspace = call.workspace;
  Edit edit = show_only_layer(workspace.drawing(), std::nullopt);
  if (const auto hidden_shapes =
          layer_of_hidden_shapes(workspace.source().get(), workspace.drawing()))
    edit.properties->layers[*hidden_shapes].visible = false;
  workspace.submit(std::move(edit));
}

ProposedEdit split_colors(const Workspace& workspace) {
  const Drawing& drawing = workspace.drawing();
  auto [edit, held] =
      split_by_color(drawing, workspace.selection.ids(), hex_with_alpha, fill_order_for(workspace));
  const std::size_t made = edit.properties->layers.size() - drawing.properties().layers.size();
  const bool some_stay =
      std::ranges::any_of(layers_of(drawing, workspace.selection.ids()),
                          [&](LayerId layer) { return is_special_layer(drawing, layer); });
  std::string message = "Made " + format_count(made, "layer");
  if (some_stay)
    message +=
        ". Doors, windows, and layers that are no walls or are not sent to the machine stay as "
        "they are";
  return {std::move(edit), message + note_on_covered_paths(held)};
}

}  // namespace

// clang-format off
Menu layer_menu() {
  return {"Layer", {{
    {"current-layer", "Choose Current Layer", {}, Needs::nothing, {choose_layer, takes::layer()},
     "Sets the layer that takes new lines, and that the Layer commands work on. It selects nothing.",
     unlisted()},
    {"add-layer", "Add Layer", {ctrl_shift('n')}, Needs::nothing, add_and_choose_layer,
     "Adds a layer on top, which becomes the current layer."},
    {"rename-layer", "Rename Layer", {plain(Key::f2)}, Needs::nothing,
     {rename_layer, takes::name().prefilled_with(current_layer_name)},
     "Renames the current layer. A number at the start chooses its HPGL pen, and a % keeps it from the machine."},
    {"delete-layer", "Delete Layer", {ctrl_shift(Key::del)}, Needs::nothing, delete_current_layer,
     "Deletes the current layer and its lines, but not its sublayers."},
  }, {
    {"raise-layer", "Raise Layer", {ctrl(Key::page_up)}, Needs::nothing,
     moving_layer(StackDirection::up), "Puts the current layer over the next one."},
    {"lower-layer", "Lower Layer", {ctrl(Key::page_down)}, Needs::nothing,
     moving_layer(StackDirection::down), "Puts the current layer under the next one."},
    {"hide-or-show-layer", "Hide or Show Layer", {ctrl('h')}, Needs::nothing,
     toggling(&Layer::visible), "Hidden lines are not drawn, picked or collided with.", window_only()},
    {"hide-layer", "Hide Layer", {}, Needs::nothing, setting(&Layer::visible, false),
     "Hides the current layer.", unlisted()},
    {"show-layer", "Show Layer", {}, Needs::nothing, setting(&Layer::visible, true),
     "Shows the current layer.", unlisted()},
    {"solo-layer", "Solo Layer", {ctrl_shift('h')}, Needs::nothing, solo_layer,
     "Shows the current layer, and hides the others."},
    {"show-all-layers", "Show All Layers", {}, Needs::nothing, show_all_layers, "Shows every layer again."},
    {"lock-or-unlock-layer", "Lock or Unlock Layer", {ctrl('l')}, Needs::nothing,
     toggling(&Layer::locked), "Locked lines are not picked, but are still walls.", window_only()},
    {"lock-layer", "Lock Layer", {}, Needs::nothing, setting(&Layer::locked, true),
     "Locks the current layer.", unlisted()},
    {"unlock-layer", "Unlock Layer", {}, Needs::nothing, setting(&Layer::locked, false),
     "Unlocks the current layer.", unlisted()},
    {"output-or-no-output", "Layer Is Sent to the Machine", {}, Needs::nothing,
     [](const Call& call) { set_layer_output(call, !is_current_layer_output(call.editor)); },
     "Turns the layer's output on or off. Notes and construction lines can show, and yet not be cut or plotted.",
     {.is_step = false, .checked = is_current_layer_output}},
    {"no-output", "Keep Layer from the Machine", {}, Needs::nothing, [](const Call& call) { set_layer_output(call, false); },
     "Leaves the current layer out of every file for a machine.", unlisted()},
    {"output", "Send Layer to the Machine", {}, Needs::nothing, [](const Call& call) { set_layer_output(call, true); },
     "Puts the current layer into files for a machine.", unlisted()},
    {"wall-or-no-wall", "Layer Is a Wall", {}, Needs::nothing,
     [](const Call& call) { set_layer_wall(call, !is_current_layer_a_wall(call.editor)); },
     "Whether its lines stop the token. Door swings and labels can show, and yet be no walls.",
     {.is_step = false, .checked = is_current_layer_a_wall}},
    {"no-wall", "Make Layer No Wall", {}, Needs::nothing, [](const Call& call) { set_layer_wall(call, false); },
     "Lets the token pass through the current layer's lines.", unlisted()},
    {"wall", "Make Layer a Wall", {}, Needs::nothing, [](const Call& call) { set_layer_wall(call, true); },
     "Makes the current layer's lines stop the token again.", unlisted()},
  }, {
    {"layer-color", "Layer Colour", {}, Needs::nothing, {set_layer_color, takes::color()},
     "Gives every line of the current layer this colour."},
    {"layer-thickness", "Layer Thickness", {}, Needs::nothing,
     {set_layer_thickness, takes::size("W", "Thickness").with_example("0.3")},
     "Gives every line of the current layer this thickness."},
    {"pen", "Give a Layer a Pen", {}, Needs::nothing,
     {set_layer_pen, takes::layer().taking_commas(false), takes::size("W", "Thickness").with_example("0.3"), takes::color()},
     "Does both to that layer, and makes it the current one.", unlisted()},
    {"split-by-color", "Split by Colour", {}, Needs::selection_or_all, split_colors,
     "Moves the lines onto new layers, one for each colour and named after it."},
  }, {
    {"select-current-layer", "Select Layer's Lines", {}, Needs::nothing,
     [](const Call& call) { run_with(command_with_id("select-layer"), call.editor, {NamedLayers{call.workspace.pen.layer_id()}}); },
     "Selects all the lines of the current layer.", window_only()},
    {"move-to-current-layer", "Move Selection to Layer", {plain('m')}, Needs::selection,
     [](const Call& call) { move_lines_to(call, {call.workspace.pen.layer_id()}); },
     "Puts the selected lines on top of the current layer."},
    {"move-to-layer", "Move Selection to Named Layer", {}, Needs::selection,
     {move_lines_to, takes::layer()}, "Puts the selected lines on top of that layer.", unlisted()},
  }}};
}
// clang-format on

}  // namespace linepick::menu_definitions

// The Select menu: selecting by point, area, layer, connection or likeness, and what a click picks.
#include <bit>
#include <unordered_set>

#include <linepick/editor/commands/menus/menus.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/query/picking/true_lines.hpp>

namespace linepick::menu_definitions {
namespace {

void invert_selection(const Call& call) {
  std::vector<SegmentId> ids = editable_ids(call.workspace.drawing());
  std::erase_if(ids, [&](SegmentId id) { return call.workspace.selection.contains(id); });
  call.workspace.selection.set(std::move(ids));
}

void select_connected(const Call& call) {
  call.workspace.selection.set(
      connected_to(call.workspace.document(), call.workspace.selection.ids()));
}

// Selects every editable line that has the same key as some selected line.
CommandAction selecting_same(std::uint32_t (*key_of)(const Segment&)) {
  return [=](const Call& call) {
    const Drawing& drawing = call.workspace.drawing();
    std::unordered_set<std::uint32_t> wanted;
    for (const SegmentId id : call.workspace.selection.ids()) wanted.insert(key_of(drawing[id]));
    std::vector<SegmentId> ids = editable_ids(drawing);
    std::erase_if(ids, [&](SegmentId id) { return !wanted.contains(key_of(drawing[id])); });
    call.workspace.selection.set(std::move(ids));
  };
}

// Adding 0 turns -0 into 0, so that equal widths have equal bits.
std::uint32_t thickness_key_of(const Segment& line) {
  return std::bit_cast<std::uint32_t>(rounded_width(line) + 0.F);
}

std::uint32_t color_key_of(const Segment& line) {
  return std::bit_cast<std::uint32_t>(line.style.color);
}

std::uint32_t layer_key_of(const Segment& line) {
  return line.layer;
}

std::vector<SegmentId> clicked_at(const Call& call, Point place) {
  const SegmentId id = call.line_at(place);
  if (call.workspace.settings.pick_paths)
    return whole_paths(call.workspace.drawing(), std::span(&id, 1));
  return {id};
}

void select_at(const Call& call, double x, double y) {
  call.workspace.selection.set(clicked_at(call, {x, y}));
}

void select_also_at(const Call& call, double x, double y) {
  call.workspace.selection.add(clicked_at(call, {x, y}));
}

void select_path_at(const Call& call, double x, double y) {
  call.workspace.selection.set(whole_paths(call.workspace.drawing(), clicked_at(call, {x, y})));
}

void select_area(const Call& call, double x, double y, double width, double height) {
  call.workspace.selection.set(
      lines_enclosed_by(call.workspace.document(), {{x, y}, {x + width, y + height}}));
}

void select_layer(const Call& call, const NamedLayers& named) {
  const Drawing& drawing = call.workspace.drawing();
  std::vector<SegmentId> ids;
  for (const LayerId layer : named) {
    const auto last = static_cast<LayerId>(end_of_sublayers(drawing, layer) - 1);
    const auto lines =
        drawing.ids_in({drawing.layer_range(layer).first, drawing.layer_range(last).last});
    ids.insert(ids.end(), lines.begin(), lines.end());
  }
  if (std::ranges::none_of(ids, [&](SegmentId id) { return is_editable(drawing, id); })) {
    throw Error(ids.empty() ? "that layer is empty" : "that layer is hidden or locked");
  }
  call.workspace.selection.set(std::move(ids));
  call.workspace.pen.choose_layer_and_style(named.back());
}

}  // namespace

// clang-format off
Menu select_menu() {
  const CommandTraits selects{.selects = true};
  const CommandTraits selects_unlisted{.in_menu = false, .selects = true};
  const auto x = takes::length("X", "x");
  const auto y = takes::length("Y", "y");
  return {"Select", {{
    {"select-all", "Select All", {ctrl('a')}, Needs::nothing,
     [](const Call& call) { call.workspace.selection.set_all(); },
     "Selects every line that is neither hidden nor locked.", selects},
    {"select-none", "Select None", {ctrl_shift('a')}, Needs::selection,
     [](const Call& call) { call.workspace.selection.clear(); },
     "Lets go of the selection.", window_only()},
    {"select-inverse", "Invert Selection", {ctrl('i')}, Needs::nothing, invert_selection,
     "Selects the other lines instead.", selects},
    {"select", "Select at Point", {}, Needs::nothing, {select_at, x, y},
     "Selects the line that a click there would take.", selects_unlisted},
    {"select-also", "Select Also at Point", {}, Needs::nothing, {select_also_at, x, y},
     "Adds the line there to the selection.", selects_unlisted},
    {"select-path", "Select Path at Point", {}, Needs::nothing, {select_path_at, x, y},
     "Selects the whole path that a double-click there would take.", selects_unlisted},
    {"select-area", "Select Area", {}, Needs::nothing,
     {select_area, takes::length("X", "Least x"), takes::length("Y", "Least y"),
      takes::size("W", "Width"), takes::size("H", "Height")},
     "Selects the lines that are wholly inside a rectangle.", selects_unlisted},
    {"select-layer", "Select Layer", {}, Needs::nothing, {select_layer, takes::layer()},
     "Selects the lines of a layer and its sublayers, and makes it the current layer.", selects_unlisted},
  }, {
    {"select-connected", "Select Connected", {plain('c')}, Needs::selection, select_connected,
     "Adds whatever can be reached from end to shared end.", selects},
    {"select-same-thickness", "Select Same Thickness", {shift('t')}, Needs::selection,
     selecting_same(thickness_key_of), "Adds every line as wide as a selected one.", selects},
    {"select-same-color", "Select Same Colour", {shift('c')}, Needs::selection,
     selecting_same(color_key_of), "Adds every line of the colour of a selected one.", selects},
    {"select-same-layer", "Select Same Layer", {shift('l')}, Needs::selection,
     selecting_same(layer_key_of), "Adds every line on the layer of a selected one.", selects},
  }, {
    toggle("pick-paths", "Pick Whole Paths", {}, &Settings::pick_paths,
           "Whether a click takes a whole path, and not one line."),
    toggle("pick-within-ends", "Pick Within Ends Only", {}, &Settings::within_ends,
           "Whether a line is picked only from beside it.", {.is_step = true}),
  }}};
}
// clang-format on

}  // namespace linepick::menu_definitions

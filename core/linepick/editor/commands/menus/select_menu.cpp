// The Select menu: selecting by point, area, layer, connection or likeness, and what a click picks.
#include <bit>
#include <unordered_set>

#include <linepick/edit/arranging/parts.hpp>
#include <linepick/edit/arranging/same_size.hpp>
#include <linepick/editor/commands/menus/menus.hpp>
#include <linepick/editor/workspace/click_targets.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/query/picking/whole_objects.hpp>

namespace linepick::menu_definitions {
namespace {

void invert_selection(const Call& call) {
  std::vector<SegmentId> ids = editable_segments(call.workspace.drawing());
  std::erase_if(ids, [&](SegmentId id) { return call.workspace.selection.contains(id); });
  call.workspace.selection.set(std::move(ids));
}

void select_connected(const Call& call) {
  call.workspace.selection.add(
      connected_to(call.workspace.document(), call.workspace.selection.line_ids()));
}

// Adds every candidate that has the same key as some selected one.
CommandAction selecting_same(std::uint32_t (*key_of)(const Segment&),
                             std::vector<SegmentId> (*candidates)(const Drawing&)) {
  return [=](const Call& call) {
    const Drawing& drawing = call.workspace.drawing();
    std::vector<SegmentId> ids = candidates(drawing);
    std::unordered_set<std::uint32_t> wanted;
    for (const SegmentId id : ids) {
      if (call.workspace.selection.contains(id)) wanted.insert(key_of(drawing[id]));
    }
    std::erase_if(ids, [&](SegmentId id) { return !wanted.contains(key_of(drawing[id])); });
    call.workspace.selection.add(std::move(ids));
  };
}

std::vector<SegmentId> editable_lines_and_fills(const Drawing& drawing) {
  std::vector<SegmentId> ids = editable_segments(drawing);
  if (has_content(drawing))
    std::erase_if(ids, [&](SegmentId id) { return content_of(drawing, id) != nullptr; });
  return ids;
}

// Selects the shapes whose fills pass the test, with their lines.
template <class Test>
void select_fills(const Call& call, Test passes) {
  const Drawing& drawing = call.workspace.drawing();
  std::vector<SegmentId> ids = editable_segments(drawing);
  std::erase_if(ids, [&](SegmentId id) {
    const Object& shape = object_of(drawing, id);
    return !shape.is_filled_shape() || !passes(*shape.fill);
  });
  if (ids.empty()) throw Error("there is no fill that can be selected");
  call.workspace.selection.set(std::move(ids));
}

void select_filled(const Call& call) {
  select_fills(call, [](const Fill& /*fill*/) { return true; });
}

void select_same_fill(const Call& call) {
  const Drawing& drawing = call.workspace.drawing();
  std::unordered_set<std::uint32_t> wanted;
  for (const ObjectId shape : shapes_of(drawing, call.workspace.selection.ids())) {
    if (const Object& object = object_with_id(drawing, shape); object.is_filled_shape())
      wanted.insert(std::bit_cast<std::uint32_t>(object.fill->color));
  }
  if (wanted.empty()) throw Error("no fill is selected");
  select_fills(call, [&](const Fill& fill) {
    return wanted.contains(std::bit_cast<std::uint32_t>(fill.color));
  });
}

void select_same_size(const Call& call) {
  call.workspace.selection.set(
      segments_of_same_size(call.workspace.drawing(), call.workspace.selection.segments()));
}

void select_parts(const Call& call) {
  call.workspace.selection.add(parts_of(call.workspace.drawing(), call.workspace.selection.ids()));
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
  if (call.workspace.settings.pick != Pick::line)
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

void select_object_at(const Call& call, double x, double y) {
  const auto hit = pick_object(call.workspace.document(), {x, y}, call.pick_options());
  if (!hit) throw Error("no line or fill can be picked at that point");
  call.workspace.selection.set(whole_object_of(call.workspace.document(), hit->id));
}

void select_part_at(const Call& call, double x, double y) {
  const Drawing& drawing = call.workspace.drawing();
  const auto hit = pick_visible_line(call.workspace.document(), {x, y}, call.pick_options());
  std::vector<SegmentId> part =
      hit ? parts_of(drawing, std::span(&hit->id, 1)) : part_around(drawing, {x, y});
  if (part.empty()) throw Error("that point is neither on a line nor inside a closed outline");
  call.workspace.selection.set(std::move(part));
}

void select_area(const Call& call, double x, double y, double width, double height) {
  const Box area{{x, y}, {x + width, y + height}};
  call.workspace.selection.set(lines_enclosed_by(call.workspace.document(), area));
  call.workspace.selection.add(boundaries_enclosed_by(call.workspace.document(), area));
}

// Makes the row of a command that turns a way of picking on, or else back to picking lines.
Command picking(std::string_view id, std::string_view label, Pick pick, std::string_view help) {
  const auto flip = [=](const Call& call) {
    Pick& now = call.workspace.settings.pick;
    now = now == pick ? Pick::line : pick;
  };
  const auto is_chosen = [=](const Editor& editor) {
    return editor.workspace.settings.pick == pick;
  };
  return {id,
          label,
          {},
          Needs::nothing,
          flip,
          help,
          {.is_step = false, .keeps_gesture = true, .checked = is_chosen}};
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
     "Selects every line and fill that is neither hidden nor locked.", selects},
    {"select-none", "Select None", {ctrl_shift('a')}, Needs::selection,
     [](const Call& call) { call.workspace.selection.clear(); },
     "Lets go of the selection.", window_only()},
    {"select-inverse", "Invert Selection", {ctrl('i')}, Needs::nothing, invert_selection,
     "Selects the other lines and fills instead.", selects},
    {"select", "Select at Point", {}, Needs::nothing, {select_at, x, y},
     "Selects the line there, even if a fill hides it.", selects_unlisted},
    {"select-also", "Select Also at Point", {}, Needs::nothing, {select_also_at, x, y},
     "Adds the line there to the selection.", selects_unlisted},
    {"select-path", "Select Path at Point", {}, Needs::nothing, {select_path_at, x, y},
     "Selects the whole path of the line there.", selects_unlisted},
    {"select-object", "Select Object at Point", {}, Needs::nothing, {select_object_at, x, y},
     "Selects the group, shape or part that a click there would take, with Pick on Object.", selects_unlisted},
    {"select-part", "Select Part at Point", {}, Needs::nothing, {select_part_at, x, y},
     "Selects the closed outline at or around the point, with all that lies inside it.", selects_unlisted},
    {"select-filled", "Select Filled", {shift('f')}, Needs::nothing, select_filled,
     "Selects every shape that has a fill.", selects},
    {"select-area", "Select Area", {}, Needs::nothing,
     {select_area, takes::length("X", "Least x"), takes::length("Y", "Least y"),
      takes::size("W", "Width"), takes::size("H", "Height")},
     "Selects the lines and fills that are wholly inside a rectangle.", selects_unlisted},
    {"select-layer", "Select Layer", {}, Needs::nothing, {select_layer, takes::layer()},
     "Selects the lines and fills of a layer and its sublayers, and makes it the current layer.", selects_unlisted},
  }, {
    {"select-connected", "Select Connected", {plain('c')}, Needs::lines, select_connected,
     "Adds whatever can be reached from end to shared end.", selects},
    {"select-parts", "Select Parts", {shift('a')}, Needs::selection, select_parts,
     "Adds the closed outlines that the selection is on or in, with all that lies inside them.", selects},
    {"select-same-size", "Select Same Size", {shift('s')}, Needs::selection, select_same_size,
     "Adds every outline as large as a selected one, such as all holes of one diameter, or every line as long.", selects},
    {"select-same-thickness", "Select Same Thickness", {shift('t')}, Needs::lines,
     selecting_same(thickness_key_of, editable_ids), "Adds every line as wide as a selected one.", selects},
    {"select-same-color", "Select Same Colour", {shift('c')}, Needs::selection,
     selecting_same(color_key_of, editable_lines_and_fills), "Adds every line of the colour of a selected one.", selects},
    {"select-same-fill", "Select Same Fill", {}, Needs::selection, select_same_fill,
     "Selects every shape whose fill has the colour of a selected one.", selects},
    {"select-same-layer", "Select Same Layer", {shift('l')}, Needs::selection,
     selecting_same(layer_key_of, editable_segments), "Adds every line and fill on the layer of a selected one.", selects},
  }, {
    picking("pick-paths", "Pick Whole Paths", Pick::path,
            "Whether a click takes a whole path, and not one line."),
    picking("pick-objects", "Pick Whole Objects", Pick::object,
            "Whether a click takes the outermost group, or else the shape, the part or the path."),
    toggle("pick-within-ends", "Pick Within Ends Only", {}, &Settings::within_ends,
           "Whether a line is picked only from beside it.", {.is_step = true}),
  }}};
}
// clang-format on

}  // namespace linepick::menu_definitions

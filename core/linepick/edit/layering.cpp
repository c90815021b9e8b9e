#include <linepick/edit/layering.hpp>

#include <algorithm>
#include <numeric>

#include <linepick/editor/quantity.hpp>
#include <linepick/model/details.hpp>

namespace linepick {
namespace {

std::vector<std::size_t> layer_ids(const Workspace& space) {
  std::vector<std::size_t> ids(space.properties().layers.size());
  std::iota(ids.begin(), ids.end(), 0);
  return ids;
}

// Leaves just these layers, in this order, with their lines renumbered to suit.
Edit rearranged(const Drawing& drawing, const detail::Details& details,
                std::span<const std::size_t> order, std::string name) {
  Edit edit{.name = std::move(name), .properties = drawing.properties()};
  auto new_details = std::make_shared<detail::Details>(details);
  edit.properties->layers.clear();
  new_details->layers.clear();
  for (std::size_t to = 0; to < order.size(); ++to) {
    edit.properties->layers.push_back(drawing.properties().layers[order[to]]);
    new_details->set_layer(to, details.layer(order[to]));
    if (order[to] == to) continue;
    for (const SegmentId id :
         drawing.ids_in(drawing.layer_stretch(static_cast<LayerId>(order[to])))) {
      edit.set(id, drawing[id]);
      edit.segments.back().layer = static_cast<LayerId>(to);
    }
  }
  edit.details = std::move(new_details);
  return edit;
}

const char* name_of_change(const Layer& before, const Layer& after) {
  if (before.visible != after.visible) return after.visible ? "Show Layer" : "Hide Layer";
  if (before.locked != after.locked) return after.locked ? "Lock Layer" : "Unlock Layer";
  return "Rename Layer";
}

}  // namespace

void add_layer(Workspace& space) {
  Edit edit{.name = "Add Layer", .properties = space.properties()};
  std::vector<Layer>& layers = edit.properties->layers;
  std::string name;
  for (std::size_t number = layers.size() + 1;
       name.empty() || std::ranges::count(layers, name, &Layer::name) > 0; ++number) {
    name = "Layer " + std::to_string(number);
  }
  layers.push_back({name});
  if (space.submit(std::move(edit)))
    space.pen_layer = static_cast<LayerId>(space.properties().layers.size() - 1);
}

void change_layer(Workspace& space, LayerId id, const Layer& changed) {
  Edit edit{.name = name_of_change(space.properties().layers[id], changed),
            .properties = space.properties()};
  const detail::Details& details = space.drawing().details();
  std::vector<Layer>& layers = edit.properties->layers;
  const Layer before = std::exchange(layers[id], changed);
  for (std::size_t inner = id + 1U, end = details.family_end(id); inner < end; ++inner) {
    if (changed.visible != before.visible) layers[inner].visible = changed.visible;
    if (changed.locked != before.locked) layers[inner].locked = changed.locked;
  }
  for (auto outer = details.parent_of(id); outer; outer = details.parent_of(*outer)) {
    if (changed.visible && !before.visible) layers[*outer].visible = true;
    if (!changed.locked && before.locked) layers[*outer].locked = false;
  }
  space.submit(std::move(edit));
}

void move_layer(Workspace& space, LayerId id, StackDirection way) {
  const detail::Details& details = space.drawing().details();
  std::vector<std::size_t> order = layer_ids(space);
  const std::size_t depth = details.layer(id).depth;
  std::size_t lower = id;
  if (way == StackDirection::down) {
    if (id == 0) return;
    while (details.layer(--lower).depth > depth) {
    }
  }
  const std::size_t upper = details.family_end(lower);
  if (upper == order.size() || details.layer(lower).depth != depth ||
      details.layer(upper).depth != depth)
    return;
  const auto at = [&](std::size_t place) {
    return order.begin() + static_cast<std::ptrdiff_t>(place);
  };
  std::rotate(at(lower), at(upper), at(details.family_end(upper)));
  if (space.submit(rearranged(space.drawing(), details, order, "Reorder Layers")))
    space.pen_layer =
        static_cast<LayerId>(std::ranges::find(order, space.pen_layer) - order.begin());
}

void delete_layer(Workspace& space, LayerId id) {
  const std::size_t count = space.properties().layers.size();
  if (count == 1 || space.properties().layers[id].locked) {
    space.notice = count == 1 ? "A drawing needs one layer" : "That layer is locked";
    return;
  }
  detail::Details details = space.drawing().details();
  for (std::size_t inner = id + 1U, end = details.family_end(id); inner < end; ++inner)
    --details.layers[inner].depth;
  std::vector<std::size_t> order = layer_ids(space);
  std::erase(order, id);
  Edit edit = rearranged(space.drawing(), details, order, "Delete Layer");
  const auto lines = space.drawing().ids_in(space.drawing().layer_stretch(id));
  for (const SegmentId line : lines) edit.set(line, absent_segment);
  space.notice = "Deleted " + space.properties().layers[id].name + " and its " +
                 format_count(lines.size(), "line");
  if (space.pen_layer >= id && space.pen_layer > 0) --space.pen_layer;
  space.submit(std::move(edit));
}

void move_selection_to_layer(Workspace& space, LayerId id) {
  if (space.properties().layers[id].locked) {
    space.notice = "That layer is locked";
    return;
  }
  const Drawing& drawing = space.drawing();
  std::vector<SegmentId> ids;
  std::ranges::copy_if(space.selection.ids(), std::back_inserter(ids),
                       [&](SegmentId line) { return drawing[line].layer != id; });

  PathEdit edit(drawing, "Move to Layer");
  take_out(edit, drawing, ids);
  for (Chain& chain : chains_of(drawing, ids)) edit.put_on_top(id, std::move(chain));
  if (space.submit(std::move(edit).finish()))
    space.notice =
        "Moved " + format_count(ids.size(), "line") + " to " + space.properties().layers[id].name;
}

}  // namespace linepick

#include <linepick/edit/layering.hpp>

#include <algorithm>
#include <numeric>

#include <linepick/edit/path_edit.hpp>
#include <linepick/model/details.hpp>
#include <linepick/model/error.hpp>

namespace linepick {
namespace {

std::vector<std::size_t> layer_ids(const Drawing& drawing) {
  std::vector<std::size_t> ids(drawing.properties().layers.size());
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

void refuse_if_locked(const Drawing& drawing, LayerId id) {
  if (drawing.properties().layers[id].locked) throw Error("that layer is locked");
}

}  // namespace

Edit add_layer(const Drawing& drawing) {
  Edit edit{.name = "Add Layer", .properties = drawing.properties()};
  std::vector<Layer>& layers = edit.properties->layers;
  std::string name;
  for (std::size_t number = layers.size() + 1;
       name.empty() || std::ranges::count(layers, name, &Layer::name) > 0; ++number) {
    name = "Layer " + std::to_string(number);
  }
  layers.push_back({name});
  return edit;
}

Edit change_layer(const Drawing& drawing, LayerId id, const Layer& changed) {
  Edit edit{.name = name_of_change(drawing.properties().layers[id], changed),
            .properties = drawing.properties()};
  const detail::Details& details = drawing.details();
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
  return edit;
}

Edit delete_layer(const Drawing& drawing, LayerId id) {
  if (drawing.properties().layers.size() == 1) throw Error("a drawing needs one layer");
  refuse_if_locked(drawing, id);
  detail::Details details = drawing.details();
  for (std::size_t inner = id + 1U, end = details.family_end(id); inner < end; ++inner)
    --details.layers[inner].depth;
  std::vector<std::size_t> order = layer_ids(drawing);
  std::erase(order, id);
  Edit edit = rearranged(drawing, details, order, "Delete Layer");
  for (const SegmentId line : drawing.ids_in(drawing.layer_stretch(id)))
    edit.set(line, absent_segment);
  return edit;
}

LayerMove move_layer(const Drawing& drawing, LayerId id, StackDirection way) {
  const detail::Details& details = drawing.details();
  std::vector<std::size_t> order = layer_ids(drawing);
  const std::size_t depth = details.layer(id).depth;
  std::size_t lower = id;
  if (way == StackDirection::down) {
    if (id == 0) return {{}, id};
    while (details.layer(--lower).depth > depth) {
    }
  }
  const std::size_t upper = details.family_end(lower);
  if (upper == order.size() || details.layer(lower).depth != depth ||
      details.layer(upper).depth != depth)
    return {{}, id};
  const auto at = [&](std::size_t place) {
    return order.begin() + static_cast<std::ptrdiff_t>(place);
  };
  std::rotate(at(lower), at(upper), at(details.family_end(upper)));
  return {rearranged(drawing, details, order, "Reorder Layers"),
          static_cast<LayerId>(std::ranges::find(order, id) - order.begin())};
}

Edit move_to_layer(const Drawing& drawing, std::span<const SegmentId> ids, LayerId layer) {
  refuse_if_locked(drawing, layer);
  std::vector<SegmentId> moving;
  std::ranges::copy_if(ids, std::back_inserter(moving),
                       [&](SegmentId line) { return drawing[line].layer != layer; });

  PathEdit edit(drawing, "Move to Layer");
  take_out(edit, drawing, moving);
  for (Chain& chain : chains_of(drawing, moving)) edit.put_on_top(layer, std::move(chain));
  return std::move(edit).finish();
}

}  // namespace linepick

#include <linepick/edit/layering.hpp>

#include <algorithm>
#include <bit>
#include <numeric>
#include <ranges>
#include <unordered_map>

#include <linepick/edit/builders/path_edit.hpp>
#include <linepick/model/editing/edit.hpp>
#include <linepick/model/error.hpp>
#include <linepick/model/id_set.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/setup/map_layers.hpp>

namespace linepick {
namespace {

std::vector<std::size_t> layer_ids(const Drawing& drawing) {
  std::vector<std::size_t> ids(drawing.properties().layers.size());
  std::iota(ids.begin(), ids.end(), 0);
  return ids;
}

// These return the ids of a layer's descendants. The second includes the layer's own id.
auto sublayers_of(const Drawing& drawing, std::size_t id) {
  return std::views::iota(id + 1, end_of_sublayers(drawing, id));
}
auto layer_and_sublayers(const Drawing& drawing, std::size_t id) {
  return std::views::iota(id, end_of_sublayers(drawing, id));
}

// Returns the edit that keeps only these layers, in this order, and updates their lines' layer ids.
Edit rearrange_layers(const Drawing& drawing, std::span<const std::size_t> order,
                      std::string name) {
  Edit edit{.name = std::move(name), .properties = drawing.properties()};
  edit.properties->layers.clear();
  for (std::size_t to = 0; to < order.size(); ++to) {
    edit.properties->layers.push_back(drawing.layer(order[to]));
    if (order[to] == to) continue;
    for (const SegmentId id : drawing.ids_in(drawing.layer_range(static_cast<LayerId>(order[to]))))
      edit.set(id, drawing[id]).layer = static_cast<LayerId>(to);
  }
  return edit;
}

const char* name_of_change(const Layer& before, const Layer& after) {
  if (before.visible != after.visible) return after.visible ? "Show Layer" : "Hide Layer";
  if (before.locked != after.locked) return after.locked ? "Lock Layer" : "Unlock Layer";
  return "Rename Layer";
}

void refuse_if_locked(const Drawing& drawing, LayerId id) {
  if (drawing.layer(id).locked) throw Error("that layer is locked");
}

// Finds or adds the layer for each colour.
class ColorLayers {
 public:
  ColorLayers(const Drawing& drawing, const std::function<std::string(Color)>& name_for)
      : properties(drawing.properties()), name_for_(name_for) {
    for (std::size_t id = 0; id < properties.layers.size(); ++id) {
      if (properties.layers[id].editable() && !is_special_layer(drawing, id))
        by_name_[properties.layers[id].name] = id;
    }
  }

  LayerId layer_for(Color color) {
    const auto [known, is_new] = by_color_.try_emplace(std::bit_cast<std::uint32_t>(color));
    if (is_new) {
      const auto [same, is_a_new_name] =
          by_name_.try_emplace(name_for_(color), properties.layers.size());
      if (is_a_new_name) properties.layers.push_back({same->first});
      check_layer_count(properties.layers.size());
      known->second = static_cast<LayerId>(same->second);
    }
    return known->second;
  }

  Properties properties;

 private:
  const std::function<std::string(Color)>& name_for_;
  std::unordered_map<std::uint32_t, LayerId> by_color_;
  std::unordered_map<std::string, std::size_t> by_name_;
};

Edit move_to_color_layers(const Drawing& drawing, std::span<const SegmentId> ids,
                          ColorLayers& layers) {
  const auto color_of = [](const Line& line) { return line.segment.style.color; };
  PathEdit paths(drawing, "Split by Colour");
  paths.remove_lines(ids);
  for (const Chain& chain : chains_of(drawing, ids)) {
    for (auto first = chain.begin(); first != chain.end();) {
      const auto last = std::find_if(
          first, chain.end(), [&](const Line& line) { return color_of(line) != color_of(*first); });
      paths.put_on_top(layers.layer_for(color_of(*first)), {first, last});
      first = last;
    }
  }
  Edit edit = std::move(paths).finish();
  edit.properties = layers.properties;
  return edit;
}

// Moves only the lines that can go without passing through a fill, and leaves behind the fills that
// must keep their places.
ColorSplit split_among_fills(const Drawing& drawing, const IdSet& chosen, ColorLayers& layers,
                             FillOrder fill_order) {
  const RaisingPlan plan(drawing, paths_of(drawing, chosen.ids()), RaisingPlan::Scope::all_layers,
                         fill_order);
  const ShapeIndex shapes(drawing);
  std::size_t held = plan.covered_paths().size();
  std::vector<SegmentId> moving;
  std::vector<SegmentId> leaves_fills_of;
  for (const IndexRange path : plan.free_paths()) {
    const SegmentIds ids = drawing.ids_in(path);
    const LayerId own_layer = drawing[ids.front()].layer;
    LayerId lowest = own_layer;
    const std::size_t first = moving.size();
    for (const SegmentId id : ids) {
      if (!chosen.contains(id)) continue;
      moving.push_back(id);
      lowest = std::min(lowest, layers.layer_for(drawing[id].style.color));
    }
    if (lowest < own_layer && is_stroked(drawing, ids.front()) &&
        lies_over_a_fill_above(drawing, shapes, path, lowest)) {
      moving.resize(first);
      ++held;
    } else if (plan.has_pinned_fill(path) || lowest < own_layer ||
               moving.size() - first < ids.size()) {
      leaves_fills_of.push_back(ids.front());
    }
  }
  Drawing after = with_fills_detached(drawing, std::move(leaves_fills_of));
  Edit moves = move_to_color_layers(after, moving, layers);
  after.exchange(moves);
  Edit edit = edit_between(drawing, after, "Split by Colour");
  edit.properties = after.properties();
  return {std::move(edit), held};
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
  Edit edit{.name = name_of_change(drawing.layer(id), changed), .properties = drawing.properties()};
  std::vector<Layer>& layers = edit.properties->layers;
  const Layer before = std::exchange(layers[id], changed);
  for (const std::size_t inner : sublayers_of(drawing, id)) {
    if (changed.visible != before.visible) layers[inner].visible = changed.visible;
    if (changed.locked != before.locked) layers[inner].locked = changed.locked;
  }
  for (auto outer = parent_layer(drawing, id); outer; outer = parent_layer(drawing, *outer)) {
    if (changed.visible && !before.visible) layers[*outer].visible = true;
    if (!changed.locked && before.locked) layers[*outer].locked = false;
  }
  if (changed.name != before.name) layers[id].source.is_unnamed = false;
  return edit;
}

Edit set_wall(const Drawing& drawing, LayerId id, bool is_a_wall) {
  Edit edit{.name = is_a_wall ? "Make Wall" : "Make No Wall", .properties = drawing.properties()};
  for (const std::size_t layer : layer_and_sublayers(drawing, id))
    edit.properties->layers[layer].is_a_wall = is_a_wall;
  return edit;
}

Edit set_output(const Drawing& drawing, LayerId id, bool is_sent) {
  if (is_output(drawing, id) == is_sent) return {};
  Edit edit{.name = is_sent ? "Send to Machine" : "Keep from Machine",
            .properties = drawing.properties()};
  std::vector<Layer>& layers = edit.properties->layers;
  // A sublayer with no flag of its own follows its parent.
  for (const std::size_t layer : layer_and_sublayers(drawing, id)) layers[layer].output.reset();
  if (default_output_of(drawing, id) != is_sent) layers[id].output = is_sent;
  return edit;
}

Edit delete_layer(const Drawing& drawing, LayerId id) {
  if (drawing.properties().layers.size() == 1) throw Error("a drawing needs one layer");
  refuse_if_locked(drawing, id);
  std::vector<std::size_t> order = layer_ids(drawing);
  std::erase(order, id);
  Edit edit = rearrange_layers(drawing, order, "Delete Layer");
  // The sublayers move up a level. One that was not sent to a machine may have inherited that from
  // the deleted layer, so it gets a flag of its own.
  for (const std::size_t inner : sublayers_of(drawing, id)) {
    Layer& sublayer = edit.properties->layers[inner - 1];
    --sublayer.depth;
    if (!is_output(drawing, inner)) sublayer.output = false;
  }
  for (const SegmentId line : drawing.ids_in(drawing.layer_range(id)))
    edit.set(line, deleted_segment);
  return edit;
}

LayerMove move_layer(const Drawing& drawing, LayerId id, StackDirection direction) {
  std::vector<std::size_t> order = layer_ids(drawing);
  const std::size_t depth = drawing.layer(id).depth;
  // `lower` and `upper` are the two siblings to swap. Each is followed by its sublayers.
  std::size_t lower = id;
  if (direction == StackDirection::down) {
    if (id == 0) return {{}, id};
    --lower;
    while (drawing.layer(lower).depth > depth) --lower;
  }
  const std::size_t upper = end_of_sublayers(drawing, lower);
  if (upper == order.size() || drawing.layer(lower).depth != depth ||
      drawing.layer(upper).depth != depth)
    return {{}, id};
  const auto at = [&](std::size_t place) {
    return order.begin() + static_cast<std::ptrdiff_t>(place);
  };
  std::rotate(at(lower), at(upper), at(end_of_sublayers(drawing, upper)));
  return {rearrange_layers(drawing, order, "Reorder Layers"),
          static_cast<LayerId>(std::ranges::find(order, id) - order.begin())};
}

Edit move_to_layer(const Drawing& drawing, std::span<const SegmentId> ids, LayerId layer) {
  refuse_if_locked(drawing, layer);
  std::vector<SegmentId> moving = lines_among(drawing, ids);
  for (const IndexRange fill : fills_that_go_with(drawing, ids)) {
    if (shape_at(drawing, fill).has_boundary)
      std::ranges::copy(drawing.ids_in(fill), std::back_inserter(moving));
  }
  return transfer_lines(drawing, moving, layer, "Move to Layer");
}

Edit transfer_lines(const Drawing& drawing, std::span<const SegmentId> ids, LayerId layer,
                    std::string name, const std::function<void(Line&)>& change) {
  std::vector<SegmentId> moving;
  std::ranges::copy_if(ids, std::back_inserter(moving),
                       [&](SegmentId line) { return drawing[line].layer != layer; });

  PathEdit edit(drawing, std::move(name));
  edit.remove_lines(moving);
  for_each_chain(drawing, moving, [&](Chain chain) {
    if (change) std::ranges::for_each(chain, change);
    edit.put_on_top(layer, std::move(chain));
  });
  return std::move(edit).finish();
}

Edit show_only_layer(const Drawing& drawing, std::optional<LayerId> id) {
  Edit edit{.name = id ? "Solo Layer" : "Show All Layers", .properties = drawing.properties()};
  std::vector<Layer>& layers = edit.properties->layers;
  for (Layer& layer : layers) layer.visible = !id;
  if (!id) return edit;
  for (const std::size_t inner : layer_and_sublayers(drawing, *id)) layers[inner].visible = true;
  for (auto outer = parent_layer(drawing, *id); outer; outer = parent_layer(drawing, *outer))
    layers[*outer].visible = true;
  return edit;
}

bool is_special_layer(const Drawing& drawing, std::size_t layer) {
  return !is_output(drawing, layer) || !drawing.layer(layer).is_a_wall ||
         holds_portals(map_layer_of(drawing.layer(layer)));
}

ColorSplit split_by_color(const Drawing& drawing, std::span<const SegmentId> selected,
                          const std::function<std::string(Color)>& name_for, FillOrder fill_order) {
  std::vector<bool> stays(drawing.properties().layers.size());
  for (std::size_t layer = 0; layer < stays.size(); ++layer)
    stays[layer] = is_special_layer(drawing, layer);
  std::vector<SegmentId> ids = lines_among(drawing, selected);
  std::erase_if(ids, [&](SegmentId id) { return stays[drawing[id].layer]; });
  ColorLayers layers(drawing, name_for);
  if (!has_shapes(drawing) || fill_order == FillOrder::may_change)
    return {move_to_color_layers(drawing, ids, layers)};
  return split_among_fills(drawing, IdSet(ids), layers, fill_order);
}

}  // namespace linepick

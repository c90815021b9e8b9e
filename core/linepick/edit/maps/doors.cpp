#include <linepick/edit/maps/doors.hpp>

#include <algorithm>

#include <linepick/edit/layering.hpp>
#include <linepick/model/error.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/setup/map_layers.hpp>

namespace linepick {

bool is_door_or_window(const Drawing& drawing, SegmentId id) {
  return holds_portals(map_layer_of(drawing.layer_of(id)));
}

bool is_a_shut_door(const Drawing& drawing, SegmentId id) {
  return map_layer_of(drawing.layer_of(id)) == MapLayer::doors;
}

Edit make_doors(const Drawing& drawing, std::span<const SegmentId> ids, bool open) {
  const MapLayer map_layer = open ? MapLayer::open_doors : MapLayer::doors;
  Properties properties = drawing.properties();
  if (!find_map_layer(properties, map_layer))
    properties.layers.push_back({std::string(name_of(map_layer))});
  check_layer_count(properties.layers.size());
  const LayerId layer = *find_map_layer(properties, map_layer);
  if (!properties.layers[layer].editable())
    throw Error("the layer " + properties.layers[layer].name + " is hidden or locked");

  // A line in the default colour of any map layer takes its new layer's. Other colours stay.
  const auto recolor = [&](Line& line) {
    Color& color = line.segment.style.color;
    if (std::ranges::count(all_map_layers, color, color_of) > 0) color = color_of(map_layer);
  };
  Edit edit = transfer_lines(drawing, ids, layer, open ? "Open Door" : "Shut Door", recolor);
  properties.layers[layer].is_a_wall = !open;
  edit.properties = std::move(properties);
  return edit;
}

}  // namespace linepick

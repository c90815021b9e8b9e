// The standard layers of a tabletop map, which is a floor plan for a role-playing game. They are
// recognised by name, so a layer of any drawing that is called "Doors", for example, holds doors.
#pragma once

#include <algorithm>

#include <linepick/model/drawing.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick {

// They are listed in the order that a map stacks them, bottom first.
enum class MapLayer : std::uint8_t { walls, objects, doors, open_doors, windows };

inline constexpr std::array all_map_layers{MapLayer::walls, MapLayer::objects, MapLayer::doors,
                                           MapLayer::open_doors, MapLayer::windows};

constexpr std::string_view name_of(MapLayer layer) {
  constexpr std::array names{"Walls", "Objects", "Doors", "Open Doors", "Windows"};
  return names[static_cast<std::size_t>(layer)];
}

// A map file stores no colours for its lines. These stand out from most pictures and each other.
constexpr Color color_of(MapLayer layer) {
  constexpr std::array<Color, 5> colors{{{0xc2, 0x18, 0x5b},
                                         {0x00, 0x79, 0x8c},
                                         {0xb4, 0x5f, 0x00},
                                         {0x2e, 0x9e, 0x44},
                                         {0x3d, 0x6f, 0xe0}}};
  return colors[static_cast<std::size_t>(layer)];
}

constexpr bool holds_doors(std::optional<MapLayer> layer) {
  return layer == MapLayer::doors || layer == MapLayer::open_doors;
}

// "Portal" is Universal VTT's word for a door or a window. Each is one straight line.
constexpr bool holds_portals(std::optional<MapLayer> layer) {
  return holds_doors(layer) || layer == MapLayer::windows;
}

// Returns the standard layer that has this layer's name, ignoring letter case.
inline std::optional<MapLayer> map_layer_of(const Layer& layer) {
  for (const MapLayer kind : all_map_layers) {
    if (is_layer_name(layer.name, name_of(kind))) return kind;
  }
  return std::nullopt;
}

// Returns the lowest layer that has the standard layer's name.
inline std::optional<LayerId> find_map_layer(const Properties& properties, MapLayer kind) {
  const auto found = std::ranges::find(properties.layers, kind, map_layer_of);
  if (found == properties.layers.end()) return std::nullopt;
  return static_cast<LayerId>(found - properties.layers.begin());
}

// Whether the segment is a door or a window of a map. Such a line must not be merged with its
// neighbour, because two doors would become one.
inline bool is_a_portal(const Drawing& drawing, SegmentId id) {
  return drawing.setup().is_a_map && holds_portals(map_layer_of(drawing.layer_of(id)));
}

inline bool has_door_layers(const Properties& properties) {
  return std::ranges::any_of(properties.layers, holds_doors, map_layer_of);
}

}  // namespace linepick

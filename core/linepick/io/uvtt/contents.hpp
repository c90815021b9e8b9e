// Interprets the JSON of a tabletop map (Universal VTT): its walls, its portals (doors and windows)
// and its resolution. Each entry keeps a pointer to its JSON value, so that a save can find and
// replace its bytes.
#pragma once

#include <linepick/io/uvtt/json_text.hpp>
#include <linepick/model/setup/map_layers.hpp>

namespace linepick::uvtt {

// The three lists that hold lines, in the order in which they are read: the walls, the outlines of
// objects, and the portals.
inline constexpr std::array line_lists{JsonKey::line_of_sight, JsonKey::objects_line_of_sight,
                                       JsonKey::portals};

// Doors, open doors and windows all share the list of portals.
constexpr JsonKey list_for(MapLayer layer) {
  if (holds_portals(layer)) return JsonKey::portals;
  return layer == MapLayer::walls ? JsonKey::line_of_sight : JsonKey::objects_line_of_sight;
}

// One element of a list in the file: a polyline of walls, or a portal.
struct SourceEntry {
  const JsonValue* value;
  MapLayer layer;
  std::vector<Point> points;  // empty if the entry is malformed
  SegmentId first;            // the id of its first line, or of the next entry's if it has none
};

// Returns a portal's `bounds`, which may be null, or a polyline's own array.
const JsonValue* point_list_of(const SourceEntry& entry);
// Returns the entries of all three lists, in the order of their segments' ids.
std::vector<SourceEntry> read_entries(const JsonText& json);

// Other programs take a portal that is not `closed` for a window. So an open door stays `closed`,
// and has this value under the key `linepick`.
inline constexpr std::string_view open_door_value = R"("open")";

inline constexpr double default_pixels_per_square = 100;
// The lighting settings that are written into a fresh file.
inline constexpr std::string_view default_environment =
    R"({"baked_lighting":true,"ambient_light":"ffffffff"})";

// The rectangle that the map's picture covers, in grid squares, and the picture's scale.
struct Resolution {
  Page rectangle;
  double pixels_per_square = 0;

  friend bool operator==(const Resolution&, const Resolution&) = default;
};

// Returns nothing if the map states no valid size.
std::optional<Resolution> read_resolution(const JsonValue& root);

}  // namespace linepick::uvtt

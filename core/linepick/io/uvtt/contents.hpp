// What a map's JSON says, and where.
#pragma once

#include <linepick/io/uvtt/json_text.hpp>
#include <linepick/model/setup/map_layers.hpp>

namespace linepick::uvtt {

// The three lists that hold lines, in the order in which they are read.
inline constexpr std::array line_lists{JsonKey::line_of_sight, JsonKey::objects_line_of_sight,
                                       JsonKey::portals};

constexpr JsonKey list_for(MapLayer layer) {
  return line_lists[std::min<std::size_t>(static_cast<std::size_t>(layer), 2)];
}

// A chain of walls, or a door.
struct SourceEntry {
  const JsonValue* value;
  MapLayer layer;
  std::vector<Point> points;  // none if it is faulty
  SegmentId first;            // the id of its first line, if it has any
};

// A door's `bounds`, or a chain itself. Null if there is none.
const JsonValue* point_list_of(const SourceEntry& entry);
// In the order of their ids.
std::vector<SourceEntry> read_entries(const JsonText& json);

// Other programs take a portal that is not `closed` for a window. So an opened door stays `closed`,
// and has this value under the key `linepick`.
inline constexpr std::string_view open_door_value = R"("open")";

inline constexpr double default_pixels_per_square = 100;
inline constexpr std::string_view default_environment =
    R"({"baked_lighting":true,"ambient_light":"ffffffff"})";

struct Resolution {
  Page place;
  double pixels_per_square = 0;

  friend bool operator==(const Resolution&, const Resolution&) = default;
};

// Absent if it gives no size.
std::optional<Resolution> read_resolution(const JsonValue& root);

}  // namespace linepick::uvtt

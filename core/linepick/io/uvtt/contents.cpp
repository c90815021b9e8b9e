#include <linepick/io/uvtt/contents.hpp>

#include <linepick/model/limits.hpp>

namespace linepick::uvtt {
namespace {

std::optional<double> read_member_number(const JsonValue& object, JsonKey key) {
  const JsonValue* const found = object.find(key);
  return found != nullptr ? found->number : std::nullopt;
}

// The parser stores a boolean as the number 1 or 0. A missing member counts as false.
bool is_member_true(const JsonValue& object, JsonKey key) {
  return read_member_number(object, key).value_or(0) != 0;
}

// Accepts {"x": 1, "y": 2}, and also [1, 2], which some scripts write.
std::optional<Point> read_point(const JsonValue* value) {
  // A value whose bytes end at 0 was cut short by damage to the file.
  if (value == nullptr || value->bytes.end == 0) return std::nullopt;
  auto x = read_member_number(*value, JsonKey::x);
  auto y = read_member_number(*value, JsonKey::y);
  if (const JsonValue* first = value->first_child;
      value->type == JsonValue::Type::array && first != nullptr && first->next_sibling != nullptr)
    std::tie(x, y) = std::pair{first->number, first->next_sibling->number};
  if (!x || !y) return std::nullopt;
  check_point({*x, *y});
  return Point{*x, *y};
}

MapLayer layer_of_portal(const JsonValue& portal, std::string_view text) {
  if (!is_member_true(portal, JsonKey::closed)) return MapLayer::windows;
  const JsonValue* const state = portal.find(JsonKey::linepick);
  const bool is_open =
      state != nullptr && state->bytes.end != 0 && state->bytes.of(text) == open_door_value;
  return is_open ? MapLayer::open_doors : MapLayer::doors;
}

MapLayer layer_of_entry(const JsonValue& entry, JsonKey list, std::string_view text) {
  if (list == JsonKey::portals) return layer_of_portal(entry, text);
  return list == JsonKey::line_of_sight ? MapLayer::walls : MapLayer::objects;
}

// Returns no points if any is malformed. If the text breaks off, it returns those before the break.
std::vector<Point> read_entry_points(const SourceEntry& entry) {
  const JsonValue* const list = point_list_of(entry);
  if (list == nullptr || list->type != JsonValue::Type::array) return {};
  std::vector<Point> points;
  for (const JsonValue* value = list->first_child; value != nullptr && value->bytes.end != 0;
       value = value->next_sibling) {
    const auto point = read_point(value);
    if (!point) return {};
    points.push_back(*point);
  }
  if (holds_portals(entry.layer) && points.size() != 2) points.clear();
  return points;
}

}  // namespace

const JsonValue* point_list_of(const SourceEntry& entry) {
  return holds_portals(entry.layer) ? entry.value->find(JsonKey::bounds) : entry.value;
}

std::vector<SourceEntry> read_entries(const JsonText& json) {
  const JsonValue& root = *json.root();
  std::vector<SourceEntry> entries;
  std::size_t lines = 0;
  for (const JsonKey key : line_lists) {
    const JsonValue* const list = root.find(key);
    if (list == nullptr || list->type != JsonValue::Type::array) continue;
    for (const JsonValue* value : list->children()) {
      SourceEntry entry{.value = value,
                        .layer = layer_of_entry(*value, key, json.text()),
                        .points = {},
                        .first = static_cast<SegmentId>(lines)};
      entry.points = read_entry_points(entry);
      lines += std::max<std::size_t>(entry.points.size(), 1) - 1;
      check_segment_count(static_cast<double>(lines));
      entries.push_back(std::move(entry));
    }
  }
  return entries;
}

std::optional<Resolution> read_resolution(const JsonValue& root) {
  const JsonValue* const stated = root.find(JsonKey::resolution);
  const auto size = stated != nullptr ? read_point(stated->find(JsonKey::map_size)) : std::nullopt;
  if (!size || std::min(size->x, size->y) <= 0) return std::nullopt;
  const double pixels = read_member_number(*stated, JsonKey::pixels_per_grid).value_or(0);
  return Resolution{{read_point(stated->find(JsonKey::map_origin)).value_or(Point{}), *size},
                    pixels > 0 && pixels < 1e6 ? pixels : default_pixels_per_square};
}

}  // namespace linepick::uvtt

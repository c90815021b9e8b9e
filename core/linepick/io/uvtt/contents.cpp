#include <linepick/io/uvtt/contents.hpp>

#include <linepick/model/limits.hpp>

namespace linepick::uvtt {
namespace {

std::optional<double> number_in(const Value& object, Key key) {
  const Value* const found = object.find(key);
  return found != nullptr ? found->number : std::nullopt;
}

// {"x": 1, "y": 2}, or [1, 2] as some scripts write it.
std::optional<Point> point_in(const Value* value) {
  if (value == nullptr || value->bytes.end == 0) return std::nullopt;
  auto x = number_in(*value, Key::x);
  auto y = number_in(*value, Key::y);
  if (const Value* first = value->first_child;
      value->kind == Value::Kind::array && first != nullptr && first->next_sibling != nullptr)
    std::tie(x, y) = std::pair{first->number, first->next_sibling->number};
  if (!x || !y) return std::nullopt;
  check_point({*x, *y});
  return Point{*x, *y};
}

MapLayer layer_of_portal(const Value& portal, std::string_view text) {
  if (number_in(portal, Key::closed).value_or(0) == 0) return MapLayer::windows;
  const Value* const state = portal.find(Key::linepick);
  const bool is_open =
      state != nullptr && state->bytes.end != 0 && state->bytes.of(text) == open_door_mark;
  return is_open ? MapLayer::open_doors : MapLayer::doors;
}

std::vector<Point> sound_points_of(const Item& item) {
  const Value* const list = points_in(item);
  if (list == nullptr || list->kind != Value::Kind::array) return {};
  std::vector<Point> points;
  for (const Value* value = list->first_child; value != nullptr && value->bytes.end != 0;
       value = value->next_sibling) {
    const auto point = point_in(value);
    if (!point) return {};
    points.push_back(*point);
  }
  if (holds_portals(item.layer) && points.size() != 2) points.clear();
  return points;
}

}  // namespace

const Value* points_in(const Item& item) {
  return holds_portals(item.layer) ? item.value->find(Key::bounds) : item.value;
}

std::vector<Item> items_in(const JsonText& json) {
  const Value& root = *json.root();
  std::vector<Item> items;
  std::size_t lines = 0;
  for (const MapLayer layer : {MapLayer::walls, MapLayer::objects, MapLayer::doors}) {
    const Value* const list = root.find(list_for(layer));
    if (list == nullptr || list->kind != Value::Kind::array) continue;
    for (const Value* value : list->items()) {
      Item item{value,
                layer == MapLayer::doors ? layer_of_portal(*value, json.text()) : layer,
                {},
                static_cast<SegmentId>(lines)};
      item.points = sound_points_of(item);
      lines += std::max<std::size_t>(item.points.size(), 1) - 1;
      check_segment_count(static_cast<double>(lines));
      items.push_back(std::move(item));
    }
  }
  return items;
}

std::optional<Resolution> resolution_in(const Value& root) {
  const Value* const stated = root.find(Key::resolution);
  const auto size = stated != nullptr ? point_in(stated->find(Key::map_size)) : std::nullopt;
  if (!size || std::min(size->x, size->y) <= 0) return std::nullopt;
  const double pixels = number_in(*stated, Key::pixels_per_grid).value_or(0);
  return Resolution{{point_in(stated->find(Key::map_origin)).value_or(Point{}), *size},
                    pixels > 0 && pixels < 1e6 ? pixels : usual_pixels_per_square};
}

}  // namespace linepick::uvtt

#include <linepick/io/uvtt/json_style.hpp>

#include <fmt/core.h>

#include <linepick/io/patch/file_coordinate_mapper.hpp>
#include <linepick/io/text/text.hpp>

namespace linepick::uvtt {

JsonStyle JsonStyle::of(const JsonText& json) {
  const JsonValue& root = *json.root();
  // This is the white space after the opening brace, the first key, and its colon.
  const std::string_view lead =
      ByteRange{root.bytes.begin + 1, root.first_child->bytes.begin}.of(json.text());
  const std::string_view space = lead.substr(0, lead.find('"'));
  const std::string colon = lead.ends_with(' ') ? ": " : ":";
  const std::size_t last_break = space.find_last_of("\r\n");
  if (last_break == std::string_view::npos) return {"", "", colon, colon == ":" ? "," : ", "};
  const bool has_cr_lf = space.find("\r\n") != std::string_view::npos;
  return {has_cr_lf ? "\r\n" : std::string(1, space[last_break]),
          std::string(space.substr(last_break + 1)), colon};
}

std::string JsonStyle::line_break_at(int depth) const {
  std::string text = line_end;
  while (depth-- > 0) text += indent;
  return text;
}

std::string JsonStyle::member(std::string_view name, std::string_view value) const {
  return fmt::format(R"("{}"{}{})", name, colon, value);
}

std::string JsonStyle::container(std::string_view brackets, std::span<const std::string> items,
                                 int depth) const {
  std::string text(1, brackets.front());
  const std::string inner = line_break_at(depth + 1);
  for (const std::string& item : items)
    text.append(text.size() > 1 ? comma : "").append(inner).append(item);
  return text.append(items.empty() ? "" : line_break_at(depth)) + brackets.back();
}

std::string JsonStyle::point(Point point, int depth) const {
  return container("{}",
                   std::array{member("x", number_text(point.x)), member("y", number_text(point.y))},
                   depth);
}

std::string JsonStyle::points(std::span<const Point> points, int depth) const {
  std::vector<std::string> items;
  for (const Point one : points) items.push_back(point(one, depth + 1));
  return container("[]", items, depth);
}

std::string JsonStyle::entry(const PlannedEntry& planned) const {
  if (!holds_portals(planned.layer)) return points(planned.points, entry_depth);
  const Point a = planned.points[0];
  const Point b = planned.points[1];
  std::vector members{member("position", point(portal_position(a, b), entry_depth + 1)),
                      member("bounds", points(planned.points, entry_depth + 1)),
                      member("rotation", rotation_text(a, b)),
                      member("closed", closed_text(planned.layer)),
                      member("freestanding", "false")};
  if (planned.layer == MapLayer::open_doors)
    members.push_back(member(name_of(JsonKey::linepick), open_door_value));
  return container("{}", members, entry_depth);
}

std::string JsonStyle::resolution(const Resolution& resolution) const {
  return container("{}",
                   std::array{member("map_origin", point(resolution.rectangle.corner, 2)),
                              member("map_size", point(resolution.rectangle.size, 2)),
                              member("pixels_per_grid", number_text(resolution.pixels_per_square))},
                   1);
}

std::string number_text(double value) {
  return fmt::format("{}", value + 0.0);
}

Point portal_position(Point a, Point b) {
  return without_float_noise(midpoint(a, b));
}

std::string rotation_text(Point a, Point b) {
  return format_decimal(std::atan2(b.y - a.y, b.x - a.x), 6);
}

std::string closed_text(MapLayer portal) {
  return holds_doors(portal) ? "true" : "false";
}

}  // namespace linepick::uvtt
